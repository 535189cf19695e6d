"""Positions between turns, seen by the player who is about to roll."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from mooove.games.cosmic_cows.pulls import BEAMS
from mooove.solver.dice_tables import RESULT_COUNT, STEPS
from mooove.solver.layout import Layout
from mooove.solver.simd import Floats
from mooove.solver.turn import turn_values

Positions = NDArray[np.int8]
"""Nine cows a row, positive towards the mover."""

Flags = NDArray[np.bool_]

NUMBERED = 6
MIRROR = (*reversed(range(NUMBERED)), *range(NUMBERED, BEAMS))
"""The order of the beams with faces k and 7-k swapped, which changes no position's value."""

# However well a game is going, winning it now must look better still.
_NEARLY_CERTAIN = 1 - 1e-6


class Judge(Protocol):
    """Anything that values positions between turns: a table, a network, a heuristic."""

    @property
    def layout(self) -> Layout: ...

    def win_chances(self, positions: Positions) -> Floats:
        """The mover's win chance with a full turn ahead. Any chance will do for an ended game."""
        ...


def successors(layout: Layout, positions: Positions) -> tuple[Positions, Flags]:
    """By [position, result]: the cows as the opponent then sees them, and whether the mover won."""
    # NumPy is slow along rows of nine, so all the results of a position share one.
    edges = np.tile(layout.zone_edges, RESULT_COUNT)
    places = layout.pulled(np.tile(positions, RESULT_COUNT), STEPS.ravel())
    shape = len(positions), RESULT_COUNT, BEAMS
    in_zone = np.einsum("prb->pr", (places >= edges).view(np.int8).reshape(shape))
    return -places.reshape(shape), in_zone >= layout.cows_to_win


def result_values(judge: Judge, positions: Positions) -> Floats:
    """The mover's win chance by [position, result]."""
    after, won = successors(judge.layout, positions)
    theirs = judge.win_chances(after.reshape(-1, BEAMS)).reshape(won.shape)
    values: Floats = np.clip(1 - theirs, 0, _NEARLY_CERTAIN)
    values[won] = 1
    return values


@dataclass(frozen=True)
class OneTurnDeeper:
    """A judge made better by playing out the coming turn exactly."""

    judge: Judge

    @property
    def layout(self) -> Layout:
        return self.judge.layout

    def win_chances(self, positions: Positions) -> Floats:
        return turn_values(result_values(self.judge, positions))
