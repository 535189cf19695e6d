"""A small neural network that estimates the mover's win chance between turns."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mooove.bots.cosmic_cows.shapes import UNITS, shapes_for
from mooove.core.compiled import can_compile, compiled, rule
from mooove.games.cosmic_cows.pulls import BEAMS
from mooove.solver.layout import Layout
from mooove.solver.positions import Positions
from mooove.solver.simd import LANES, Floats, aligned_zeros, load, spread, square_root, store

# Positions go through the layers a few at a time, so that their units stay in the nearest cache.
_BATCH = 8


@rule
def _bend(x: Floats) -> Floats:
    """A smooth ramp like SiLU, with no exponential: x (1 + x / sqrt(1 + x²))."""
    return x + x * x / square_root(spread(1.0) + x * x)


@rule
def _embed(positions: Positions, first: int, embedding: Floats, units: Floats) -> None:
    places = len(embedding) // BEAMS
    for row in range(_BATCH):
        position = min(first + row, len(positions) - 1)
        for column in range(0, units.shape[1], 2 * LANES):
            left = right = spread(0.0)
            for beam in range(BEAMS):
                place = beam * places + places // 2 + int(positions[position, beam])
                left = left + load(embedding, place, column)
                right = right + load(embedding, place, column + LANES)
            store(units, row, column, _bend(left))
            store(units, row, column + LANES, _bend(right))


@rule(boundscheck=False)
def _connect(inputs: Floats, weights: Floats, units: Floats) -> None:
    """One layer; the last row of `weights` is its bias. Eight sums at once keep the core busy."""
    for column in range(0, units.shape[1], LANES):
        a = b = c = d = e = f = g = h = load(weights, len(weights) - 1, column)
        for unit in range(inputs.shape[1]):
            weight = load(weights, unit, column)
            a = a + weight * spread(inputs[0, unit])
            b = b + weight * spread(inputs[1, unit])
            c = c + weight * spread(inputs[2, unit])
            d = d + weight * spread(inputs[3, unit])
            e = e + weight * spread(inputs[4, unit])
            f = f + weight * spread(inputs[5, unit])
            g = g + weight * spread(inputs[6, unit])
            h = h + weight * spread(inputs[7, unit])
        for row, total in enumerate((a, b, c, d, e, f, g, h)):
            store(units, row, column, _bend(total))


@compiled(fastmath=True)
def _log_odds(
    positions: Positions, layers: tuple[Floats, ...], units: tuple[Floats, ...], odds: Floats
) -> None:
    last, output = units[-1], layers[-1]
    for first in range(0, len(positions), _BATCH):
        _embed(positions, first, layers[0], units[0])
        for layer in range(1, len(units)):
            _connect(units[layer - 1], layers[layer], units[layer])
        for row in range(min(_BATCH, len(positions) - first)):
            total = output[-1, 0]
            for unit in range(last.shape[1]):
                total += last[row, unit] * output[unit, 0]
            odds[first + row] = total


@compiled
def _bend_with_slopes(sums: Floats, units: Floats, slopes: Floats) -> None:
    for row in range(len(sums)):
        for column in range(0, sums.shape[1], LANES):
            x = load(sums, row, column)
            inverse: Floats = spread(1.0) / square_root(spread(1.0) + x * x)
            store(units, row, column, _bend(x))
            slope: Floats = spread(1.0) + x * inverse * (spread(1.0) + inverse * inverse)
            store(slopes, row, column, slope)


def logistic(log_odds: Floats) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(0.5 * log_odds)
    return chances


@dataclass(frozen=True, eq=False)
class Network:
    """An embedding of each cow's place, summed; then dense layers, the last with one unit."""

    layout: Layout
    layers: tuple[Floats, ...]

    def __post_init__(self) -> None:
        # `_connect` checks no bounds.
        if tuple(layer.shape for layer in self.layers) != shapes_for(self.layout):
            raise ValueError("These layers do not fit the network.")

    @classmethod
    def of(cls, layout: Layout, layers: Iterable[Floats] = ()) -> "Network":
        """With its own copy of the layers. Any that are left out are zeros."""
        network = cls(layout, tuple(aligned_zeros(*shape) for shape in shapes_for(layout)))
        for own, given in zip(network.layers, layers, strict=False):
            own[:] = given
        return network

    def win_chances(self, positions: Positions) -> Floats:
        if not can_compile():
            return logistic(self._log_odds_by_arrays(positions))
        units = tuple(aligned_zeros(_BATCH, count) for count in UNITS)
        odds = np.empty(len(positions), np.float32)
        _log_odds(positions, self.layers, units, odds)
        return logistic(odds)

    def _log_odds_by_arrays(self, positions: Positions) -> Floats:
        embedding, *dense = self.layers
        sums: Floats = functools.reduce(np.add, (embedding[row] for row in self._rows(positions).T))
        for layer in dense:
            # A browser's NumPy has no BLAS, and there this is twice as fast as `@`.
            sums = np.einsum("pi,ui->pu", _bend(sums), layer[:-1].T.copy()) + layer[-1]
        return sums[:, 0]

    def _rows(self, positions: Positions) -> NDArray[np.intp]:
        """Each cow's row in the embedding."""
        reach = self.layout.reach
        return positions + reach + np.arange(BEAMS) * (2 * reach + 1)

    def gradients(self, positions: Positions, targets: Floats) -> list[Floats]:
        """For each layer, the slope of the mean cross-entropy along every weight."""
        cows = np.zeros((len(positions), len(self.layers[0])), np.float32)
        np.put_along_axis(cows, self._rows(positions), 1, axis=1)

        sums = cows @ self.layers[0]
        passed = []
        for layer in self.layers[1:]:
            units, slopes = np.empty_like(sums), np.empty_like(sums)
            _bend_with_slopes(sums, units, slopes)
            passed.append((layer, units, slopes))
            sums = units @ layer[:-1] + layer[-1]

        blame = (logistic(sums) - targets[:, np.newaxis]) / len(positions)
        gradients = []
        for layer, units, slopes in reversed(passed):
            gradients.append(np.vstack([units.T @ blame, blame.sum(axis=0)]))
            blame = blame @ layer[:-1].T
            blame *= slopes
        return [cows.T @ blame, *reversed(gradients)]
