"""A game with its options chosen."""

from collections.abc import Mapping
from functools import cached_property
from numbers import Integral
from random import Random
from typing import Any, SupportsIndex

from mooove.core.errors import IllegalAction, InputError, quote
from mooove.core.files import tidy_text
from mooove.core.names import close_name, squash, unknown_name
from mooove.core.options import Options
from mooove.core.ruleset import Ruleset
from mooove.core.state import Outcome, State
from mooove.core.view import View

LONGEST_POSITION = 20_000
_LONGEST_ACTION = 200


class Game:
    def __init__(self, ruleset: Ruleset[Any, Any, Any]) -> None:
        self.ruleset = ruleset
        self.name: str = ruleset.name
        self.options: Options = ruleset.options
        self.presets: Mapping[str, Mapping[str, Any]] = self.options.presets
        self.players: int = self.options.players
        self._texts = ruleset.action_texts()
        self.num_actions: int = len(self._texts)

    def new_state(self) -> State:
        return State(self, self.ruleset.new_state())

    def parse_position(self, text: str) -> State:
        return State(self, self.ruleset.read_position(_checked_position(text)))

    def action_text(self, action: SupportsIndex) -> str:
        if type(action) is int and 0 <= action < self.num_actions:
            return self._texts[action]
        return self._texts[self._number(action)]

    def parse_action(self, text: str) -> int:
        if not isinstance(text, str) or len(text) > _LONGEST_ACTION:
            raise IllegalAction(f"{quote(text)} is not an action.", "unknown-action")
        action = self._by_text.get(text)
        if action is None:
            action = self._by_squashed_text.get(squash(self.ruleset.tidy_action(text)))
        if action is None:
            unknown = unknown_name("action", text, close_name(text, self._texts))
            raise IllegalAction(str(unknown), "unknown-action")
        return action

    def _number(self, action: Any) -> int:
        """The number of an action that is given in any form."""
        if isinstance(action, str):
            return self.parse_action(action)
        if getattr(action, "shape", None) == ():
            action = action.item()
        if isinstance(action, bool) or not isinstance(action, Integral):
            raise IllegalAction(f"{quote(action)} is not an action.", "unknown-action")
        if not 0 <= int(action) < self.num_actions:
            raise IllegalAction(
                f"{quote(action)} is not an action: they run from 0 to {self.num_actions - 1}.",
                "unknown-action",
            )
        return int(action)

    @cached_property
    def _by_text(self) -> dict[str, int]:
        return {text: action for action, text in enumerate(self._texts)}

    @cached_property
    def _by_squashed_text(self) -> dict[str, int]:
        return {squash(text): action for action, text in enumerate(self._texts)}

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.ruleset,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.options == other.options

    def __hash__(self) -> int:
        return hash((self.name, self.players))

    def __repr__(self) -> str:
        return f"<Game {self.name} for {self.players}>"


def opening_state(game: Game, position: str | None) -> State:
    """Where a game begins, which may be at a table that was set up."""
    return game.new_state() if position is None else game.parse_position(position)


def seen_state(game: Game, text: str) -> State:
    """A position that someone wrote for advice. Its unknown cards are only stand-ins."""
    return State(game, game.ruleset.read_seen_position(_checked_position(text)))


def view_of_position(game: Game, text: str) -> View:
    """Such a position as the player to act sees it, or else a spectator."""
    state = seen_state(game, text)
    return state.view(state.to_act if state.to_act >= 0 else None)


def dealt_position(game: Game, text: str, generator: Random) -> str:
    """Such a position in full, with its unknown cards dealt."""
    return game.ruleset.write_position(
        game.ruleset.deal_position(_checked_position(text), generator)
    )


def score_position(game: Game, text: str) -> tuple[Outcome, State]:
    """The result if the game ended here."""
    state = State(game, game.ruleset.read_scored_position(_checked_position(text)))
    scores = game.ruleset.scores(state.struct)
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
    return Outcome(winners, scores), state


def _checked_position(text: str) -> str:
    if not isinstance(text, str):
        raise InputError(f"A position is text, not {quote(text)}.")
    if len(text) > LONGEST_POSITION:
        raise InputError(f"A position has at most {LONGEST_POSITION:,} characters.")
    return tidy_text(text)
