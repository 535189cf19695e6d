"""The network's sums, in arrays for Python and in vector loops for the compiler."""

from typing import Annotated, Any, NamedTuple

import numpy as np

from mooove.bots.long_cow.value.shapes import (
    DEPTH,
    FIRST_UNITS,
    INPUTS,
    OUTPUTS,
    SECOND_UNITS,
    STAGES,
)
from mooove.bots.weight_files import Layers
from mooove.core.compiled import rule
from mooove.core.structs import Row, struct
from mooove.games.long_cow.cards import split_first
from mooove.solver.simd import (
    LANES,
    Floats,
    aligned_zeros,
    larger,
    load,
    nonzero_bits,
    spread,
    store,
)

SLAB = 2 * LANES
"""Units whose sums stay in registers. The second layer is one slab, and the first several."""
_SLABS = FIRST_UNITS // SLAB
_BLOCK = 64
WIDTH = -(-(INPUTS + 1) // _BLOCK) * _BLOCK

# The rows of a stage's weights at which the later layers begin, and how many it has.
_SECOND = _SLABS * (INPUTS + 1)
_OUTPUT = _SECOND + FIRST_UNITS + 1
_ROWS = _OUTPUT + SECOND_UNITS + 1

# The rows of the units. Strengths are the inputs of the layer in hand.
INPUT_ROW, OUTPUT_ROW, _STRENGTHS, _LAST_INPUTS = range(4)
_FIRST_SUMS = _LAST_INPUTS + STAGES

_unsigned: Any = np.uint64
"""Such an index spares the compiler a test for one that counts from the end."""


@struct
class Nonzero:
    count: int
    places: Annotated[Row[int], WIDTH]


class Sums(NamedTuple):
    weights: Floats
    units: Floats
    nonzero: Nonzero

    @classmethod
    def blank(cls) -> "Sums":
        weights = aligned_zeros(STAGES * _ROWS, SLAB)
        return cls(weights, aligned_zeros(_FIRST_SUMS + STAGES, WIDTH), Nonzero())

    def load(self, layers: Layers) -> None:
        for stage in range(STAGES):
            first, second, output = layers[stage * DEPTH : (stage + 1) * DEPTH]
            own = _layers_of(self, stage)
            own[0][:] = first.reshape(INPUTS + 1, _SLABS, SLAB).swapaxes(0, 1)
            own[1][:], own[2][:, :OUTPUTS] = second, output
            self.units[_LAST_INPUTS + stage] = 0
            self.units[_FIRST_SUMS + stage, :FIRST_UNITS] = first[-1]


def _layers_of(sums: Sums, stage: int) -> tuple[Floats, Floats, Floats]:
    """Over the weights' own memory. The first is by slab."""
    rows = sums.weights[stage * _ROWS : (stage + 1) * _ROWS]
    return rows[:_SECOND].reshape(_SLABS, -1, SLAB), rows[_SECOND:_OUTPUT], rows[_OUTPUT:]


@rule(boundscheck=False, forceinline=True)
def _list_nonzero(units: Floats, length: int, nonzero: Nonzero) -> None:
    count = 0
    for block in range(0, length, _BLOCK):
        bits = 0
        for lane in range(0, min(_BLOCK, length), LANES):
            bits |= nonzero_bits(load(units, _STRENGTHS, block + lane)) << lane
        while bits:
            bit, bits = split_first(bits)
            nonzero.places[_unsigned(count)] = block + bit
            count += 1
    # Rows are added in pairs, so an odd one out gets the bias's, with no strength.
    nonzero.count, nonzero.places[count], units[_STRENGTHS, length] = count, length, 0


@rule(boundscheck=False, forceinline=True)
def _add_rows(sums: Sums, slab: int, row: int, column: int) -> None:
    """To these units, the slab's rows times their strengths."""
    weights, units, nonzero = sums
    a, b = load(units, row, column), load(units, row, column + LANES)
    c = d = spread(0.0)
    for at in range(0, nonzero.count, 2):
        i, j = nonzero.places[_unsigned(at)], nonzero.places[_unsigned(at + 1)]
        p, q = spread(units[_STRENGTHS, _unsigned(i)]), spread(units[_STRENGTHS, _unsigned(j)])
        a, b = a + p * load(weights, slab + i, 0), b + p * load(weights, slab + i, LANES)
        c, d = c + q * load(weights, slab + j, 0), d + q * load(weights, slab + j, LANES)
    store(units, row, column, a + c)
    store(units, row, column + LANES, b + d)


@rule(boundscheck=False, forceinline=True)
def _later_layer(sums: Sums, below: int, length: int, slab: int) -> None:
    weights, units, nonzero = sums
    for column in range(0, length, LANES):
        store(units, _STRENGTHS, column, larger(load(units, below, column), spread(0.0)))
    for column in range(0, SLAB, LANES):
        store(units, OUTPUT_ROW, column, load(weights, slab + length, column))
    _list_nonzero(units, length, nonzero)
    _add_rows(sums, slab, OUTPUT_ROW, 0)


def _work_out_in_loops(sums: Sums, stage: int) -> None:
    """One position differs little from the last, so the first layer adds only the changes."""
    units, top, last, first = sums.units, stage * _ROWS, _LAST_INPUTS + stage, _FIRST_SUMS + stage
    for column in range(0, WIDTH, LANES):
        inputs = load(units, INPUT_ROW, column)
        store(units, _STRENGTHS, column, inputs - load(units, last, column))
        store(units, last, column, inputs)
    _list_nonzero(units, INPUTS, sums.nonzero)
    for slab in range(_SLABS):
        _add_rows(sums, top + slab * (INPUTS + 1), first, slab * SLAB)
    _later_layer(sums, first, FIRST_UNITS, top + _SECOND)
    _later_layer(sums, OUTPUT_ROW, SECOND_UNITS, top + _OUTPUT)


@rule(compile_as=_work_out_in_loops, boundscheck=False)
def work_out(sums: Sums, stage: int) -> None:
    """From the units' `INPUT_ROW` to their `OUTPUT_ROW`."""
    (first, *later), inputs = _layers_of(sums, stage), sums.units[INPUT_ROW, :INPUTS]
    units = (np.einsum("i,siu->su", inputs, first[:, :-1]) + first[:, -1]).ravel()
    for layer in later:
        units = np.einsum("i,iu", np.maximum(units, 0), layer[:-1]) + layer[-1]
    sums.units[OUTPUT_ROW, :SLAB] = units
