"""A network with one small hidden layer, which turns features into log-odds."""

from typing import Annotated

import numpy as np

from mooove.bots.weight_files import Layers
from mooove.core.compiled import rule
from mooove.core.structs import Row, struct
from mooove.solver.simd import LANES, Floats, aligned_zeros, larger, load, spread, store

INPUTS, UNITS = 64, 2 * LANES
SHAPES = ((INPUTS + 1, UNITS), (UNITS, 1))
"""The first layer's last row is its bias."""
_BIAS, _SECOND, _TERMS = range(INPUTS, INPUTS + 3)


@struct
class Inputs:
    count: int
    kept: int  # the first so many stay, while the rest are put again and again
    values: Annotated[Row[float], INPUTS]


def scorer_of(layers: Layers) -> Floats:
    """Both layers, and then room to work in."""
    rows = aligned_zeros(_TERMS + 1, UNITS)
    rows[:_SECOND], rows[_SECOND] = layers[0], layers[1].ravel()
    return rows


@rule(boundscheck=False)
def put(inputs: Inputs, value: float) -> None:
    inputs.values[inputs.count] = value
    inputs.count += 1


def _log_odds_in_loops(rows: Floats, inputs: Inputs) -> float:
    a, b, total = load(rows, _BIAS, 0), load(rows, _BIAS, LANES), 0.0
    for feature in range(inputs.count):
        value = spread(inputs.values[feature])
        a, b = a + value * load(rows, feature, 0), b + value * load(rows, feature, LANES)
    a, b = larger(a, spread(0.0)), larger(b, spread(0.0))
    store(rows, _TERMS, 0, a * load(rows, _SECOND, 0) + b * load(rows, _SECOND, LANES))
    for lane in range(LANES):
        total += rows[_TERMS, lane]
    return total


@rule(compile_as=_log_odds_in_loops, boundscheck=False)
def log_odds(rows: Floats, inputs: Inputs) -> float:
    sums = np.einsum("i,iu", inputs.values[: inputs.count], rows[: inputs.count]) + rows[_BIAS]
    return float(np.einsum("u,u", np.maximum(sums, 0), rows[_SECOND]))
