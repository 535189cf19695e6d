"""Positions between turns, seen by the player who is about to roll."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from mooove.games.cosmic_cows.board import Board, beam_reach, zone_edge
from mooove.games.cosmic_cows.options import CosmicCowsOptions
from mooove.games.cosmic_cows.pulls import BEAMS
from mooove.solver.dice_tables import RESULT_COUNT, STEPS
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


@dataclass(frozen=True)
class Layout:
    """The options that a position's value depends on."""

    reach: int
    zone: int
    cows_to_win: int

    @classmethod
    def of(cls, options: Any) -> Self:
        """From a game's options, or from its board."""
        return cls(options.reach, options.zone, options.cows_to_win)

    @cached_property
    def ends(self) -> Positions:
        return np.array([beam_reach(self._board, beam) for beam in range(BEAMS)], np.int8)

    @cached_property
    def zone_edges(self) -> Positions:
        return np.array([zone_edge(self._board, beam) for beam in range(BEAMS)], np.int8)

    @cached_property
    def _board(self) -> Board:
        options = CosmicCowsOptions(reach=self.reach, zone=self.zone, cows_to_win=self.cows_to_win)
        return options.board_with(options.cows)

    def ended(self, positions: Positions) -> Flags:
        mine, theirs = ((side >= self.zone_edges).sum(axis=-1) for side in (positions, -positions))
        return np.asarray(np.maximum(mine, theirs) >= self.cows_to_win)

    @property
    def file_stem(self) -> str:
        return f"reach{self.reach}-zone{self.zone}-win{self.cows_to_win}"

    def __str__(self) -> str:
        return f"reach {self.reach}, zone {self.zone}, {self.cows_to_win} to win"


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
    ends, edges = np.tile([layout.ends, layout.zone_edges], RESULT_COUNT)
    places = np.minimum(np.tile(positions, RESULT_COUNT) + STEPS.ravel(), ends)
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
