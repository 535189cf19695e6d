"""A board's size. Naming one needs no NumPy."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from mooove.games.cosmic_cows.board import Board, beam_reach, zone_edge
from mooove.games.cosmic_cows.options import CosmicCowsOptions
from mooove.games.cosmic_cows.pulls import BEAMS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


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
    def ends(self) -> "NDArray[np.int8]":
        return self._by_beam(beam_reach)

    @cached_property
    def zone_edges(self) -> "NDArray[np.int8]":
        return self._by_beam(zone_edge)

    def _by_beam(self, place: Callable[[Board, int], int]) -> "NDArray[np.int8]":
        import numpy as np

        options = CosmicCowsOptions(reach=self.reach, zone=self.zone, cows_to_win=self.cows_to_win)
        board = options.board_with(options.cows)
        return np.array([place(board, beam) for beam in range(BEAMS)], np.int8)

    def ended(self, positions: "NDArray[np.int8]") -> Any:
        mine, theirs = ((side >= self.zone_edges).sum(axis=-1) for side in (positions, -positions))
        return (mine >= self.cows_to_win) | (theirs >= self.cows_to_win)

    @property
    def file_stem(self) -> str:
        return f"reach{self.reach}-zone{self.zone}-win{self.cows_to_win}"

    def __str__(self) -> str:
        return f"reach {self.reach}, zone {self.zone}, {self.cows_to_win} to win"
