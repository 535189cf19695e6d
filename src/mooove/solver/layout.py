"""A board's size. Naming one needs no NumPy."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from mooove.games.cosmic_cows.board import Board, beam_reach, zone_edge
from mooove.games.cosmic_cows.options import CosmicCowsOptions
from mooove.games.cosmic_cows.pulls import BEAMS, SUPER_BEAM

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Layout:
    """The options that a position's value depends on."""

    reach: int
    zone: int
    cows_to_win: int
    lock_in: bool = False

    @classmethod
    def of(cls, options: Any) -> Self:
        """From a game's options, or from its board."""
        return cls(options.reach, options.zone, options.cows_to_win, bool(options.lock_in))

    @property
    def options(self) -> dict[str, int]:
        """`lock_in` is left out when it is off, as in the files from before there was one."""
        size = {"reach": self.reach, "zone": self.zone, "cows_to_win": self.cows_to_win}
        return size | ({"lock_in": True} if self.lock_in else {})

    @cached_property
    def ends(self) -> "NDArray[np.int8]":
        return self._by_beam(beam_reach)

    @cached_property
    def zone_edges(self) -> "NDArray[np.int8]":
        return self._by_beam(zone_edge)

    def _by_beam(self, place: Callable[[Board, int], int]) -> "NDArray[np.int8]":
        import numpy as np

        options = CosmicCowsOptions.read(self.options)
        board = options.board_with(options.cows)
        return np.array([place(board, beam) for beam in range(BEAMS)], np.int8)

    def pulled(self, places: "NDArray[np.int8]", spaces: "NDArray[np.int8]") -> Any:
        """Where cows stand once the mover has pulled them. A row holds the nine beams, or several
        nines."""
        import numpy as np

        nines = places.shape[-1] // BEAMS
        if self.lock_in:
            is_long = np.tile(np.arange(BEAMS) != SUPER_BEAM, nines)
            spaces = spaces * ~((places == -self.reach) & is_long)
        return np.minimum(places + spaces, np.tile(self.ends, nines))

    def ended(self, positions: "NDArray[np.int8]") -> Any:
        mine, theirs = ((side >= self.zone_edges).sum(axis=-1) for side in (positions, -positions))
        return (mine >= self.cows_to_win) | (theirs >= self.cows_to_win)

    @property
    def file_stem(self) -> str:
        return f"reach{self.reach}-zone{self.zone}-win{self.cows_to_win}" + "-locked" * self.lock_in

    def __str__(self) -> str:
        size = f"reach {self.reach}, zone {self.zone}, {self.cows_to_win} to win"
        return f"{size}, lock_in" if self.lock_in else size
