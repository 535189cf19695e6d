"""What one seat, or a spectator, may know of a game."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from mooove.core.rng import new_rng

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from mooove.core.game import Game
    from mooove.core.state import State


def seat_names(players: int) -> list[str]:
    return [f"p{seat + 1}" for seat in range(players)]


@dataclass(slots=True, eq=False, repr=False)
class View:
    game: "Game"
    seat: int | None
    to_act: int
    _legal: list[int]
    struct: Any

    def legal_actions(self) -> list[int]:
        """Ascending; empty unless this seat is to act."""
        return list(self._legal)

    @property
    def mid_gesture(self) -> bool:
        """Whether the player to act has begun something of several steps, such as a cow."""
        return self.game.ruleset.mid_gesture(self.struct)

    def to_json(self) -> dict[str, Any]:
        return {
            "game": self.game.name,
            "seat": self.seat,
            "to_act": self.to_act if self.to_act >= 0 else None,
            **self.game.ruleset.describe(self.struct),
        }

    def encode(self) -> "NDArray[np.float32]":
        """A new array, of the same shape throughout a game."""
        import numpy as np

        ruleset = self.game.ruleset
        observation = ruleset.observation_class()
        ruleset.engine.encode(self.struct, observation)
        return np.frombuffer(observation, np.uint8, ruleset.observation_bytes()).view(np.float32)

    def sample_state(self, rng: "np.random.Generator") -> "State":
        """A state that gives this same view, with the unseen cards dealt at random."""
        blank = self.game.new_state()
        self.game.ruleset.engine.sample(self.struct, blank.struct, new_rng(rng))
        return blank.copy()

    def __str__(self) -> str:
        return self.game.ruleset.draw(self.to_json(), seat_names(self.game.players))
