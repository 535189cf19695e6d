"""The whole of a game at one moment, hidden cards included."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, SupportsIndex

from mooove.core.compiled import bound
from mooove.core.engine import CHANCE, NO_ACTION, NOBODY, OVER, REFUSED, Actions
from mooove.core.errors import InputError, quote
from mooove.core.events import Event
from mooove.core.structs import copy_of, numbers_in
from mooove.core.view import View

if TYPE_CHECKING:
    from random import Random

    from numpy.random import Generator

    from mooove.core.game import Game


@dataclass(frozen=True)
class Outcome:
    winners: list[int]
    scores: list[int]


class State:
    __slots__ = ("_legal", "_listed", "_outcome_at", "_step", "game", "struct", "to_act")

    def __init__(self, game: "Game", struct: Any) -> None:
        self.game = game
        self.struct = struct
        self._legal = Actions()
        self._listed = numbers_in(self._legal.items)
        self._step = bound(game.ruleset.engine.step, struct, self._legal, last=int)
        self._outcome_at: Callable[[float], int] | None = None
        self.to_act = self._step(NO_ACTION)
        """A seat from 0, CHANCE or OVER."""

    def legal_actions(self) -> list[int]:
        """Ascending; chance's too; empty when the game is over."""
        if self.to_act == CHANCE:
            return self.game.ruleset.chance_actions(self.struct)
        return self._listed[: self._legal.count].tolist()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Chance's actions with their probabilities; empty unless chance is to act."""
        return self.game.ruleset.chance_outcomes(self.struct) if self.to_act == CHANCE else []

    def random_outcome(self, rng: "Random | Generator") -> int:
        """One of chance's actions, drawn by its probability. It is not applied."""
        if self.to_act != CHANCE:
            raise InputError("Chance is not to act.")
        if self._outcome_at is None:
            self._outcome_at = bound(self.game.ruleset.engine.outcome_at, self.struct, last=float)
        return self._outcome_at(rng.random())

    def apply(self, action: SupportsIndex | str) -> None:
        """Take an action, by number or text. IllegalAction leaves the state as it was."""
        if type(action) is not int or not 0 <= action < self.game.num_actions:
            action = self.game._number(action)
        to_act = self._step(action)
        if to_act == REFUSED:
            raise self.game.ruleset.refusal(self.struct, action)
        self.to_act = to_act

    def events(self, seat: int | None) -> list[Event]:
        """What the last action caused, as a seat saw it. None is a spectator."""
        return self.game.ruleset.events(self.struct, self._checked(seat))

    def view(self, seat: int | None) -> View:
        """A snapshot of what a seat may know. None is a spectator."""
        seat = self._checked(seat)
        ruleset = self.game.ruleset
        seen = ruleset.view_class()
        ruleset.engine.look(self.struct, NOBODY if seat is None else seat, seen)
        legal = self.legal_actions() if seat == self.to_act else []
        return View(self.game, seat, self.to_act, legal, seen)

    def outcome(self) -> Outcome | None:
        """The winners and scores; None until the game is over."""
        if self.to_act != OVER:
            return None
        ruleset = self.game.ruleset
        has_won = ruleset.engine.rules.has_won
        winners = [seat for seat in range(self.game.players) if has_won(self.struct, seat)]
        return Outcome(winners, ruleset.scores(self.struct))

    def position(self) -> str:
        """Text that holds the whole state, for `Game.parse_position`."""
        return self.game.ruleset.write_position(self.struct)

    def copy(self) -> "State":
        return State(self.game, copy_of(self.struct))

    __copy__ = copy

    def _checked(self, seat: Any) -> int | None:
        if seat is None:
            return None
        if isinstance(seat, bool) or seat not in range(self.game.players):
            raise InputError(
                f"seat: must be 0 to {self.game.players - 1}, or None, not {quote(seat)}."
            )
        return int(seat)

    def __reduce__(self) -> tuple[Any, ...]:
        return State, (self.game, self.struct)

    def __str__(self) -> str:
        return str(self.view(None))

    def __repr__(self) -> str:
        return f"<State {self.game.name} {self.position()}>"
