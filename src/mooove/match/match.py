"""A game in progress, with its record."""

import random
from collections.abc import Mapping, Sequence
from typing import Protocol, SupportsIndex, runtime_checkable

from mooove.core.engine import CHANCE, OVER, STEP_LIMIT
from mooove.core.errors import IllegalAction, InputError, printable
from mooove.core.view import View
from mooove.match.record import Record


@runtime_checkable
class Bot(Protocol):
    def choose(self, view: View) -> int | str:
        """One of the view's legal actions."""


class BotError(InputError):
    """A bot raised an error or chose an illegal action. `record` leads up to that moment."""

    seat: int
    record: Record


class Match:
    def __init__(self, record: Record, dice: random.Random) -> None:
        self.record = record
        self.state = record.state()
        self.dice = dice

    @property
    def is_going_on(self) -> bool:
        return (
            self.state.to_act != OVER
            and len(self.record.actions) < STEP_LIMIT
            and len(self.record.resigned) < self.record.game.players - 1
        )

    def apply(self, action: SupportsIndex | str) -> None:
        game = self.record.game
        number = game.parse_action(action) if isinstance(action, str) else action
        self.state.apply(number)
        self.record.actions.append(game.action_text(number))

    def advance(self, bots: Sequence[Bot] | Mapping[int, Bot]) -> None:
        """Take one step, chance's or that of the bot in the seat that is to act."""
        if self.state.to_act == CHANCE:
            self.apply(self.state.random_outcome(self.dice))
        else:
            self.apply_choice_of(bots[self.state.to_act])

    def apply_choice_of(self, bot: Bot) -> None:
        seat = self.state.to_act
        view = self.state.view(seat)
        try:
            action = bot.choose(view)
        except Exception as error:
            raise self._blame(seat, f"raised {type(error).__name__}: {error}") from error
        try:
            self.apply(action)
        except IllegalAction as refusal:
            raise self._blame(seat, f"chose an illegal action: {refusal}") from refusal

    def play_out(self, bots: Sequence[Bot]) -> Record:
        """Play to the end, or to the step limit."""
        while self.is_going_on:
            self.advance(bots)
        return self.record

    def _blame(self, seat: int, deed: str) -> BotError:
        who = f"{self.record.players[seat]} (p{seat + 1})"
        error = BotError(printable(f"At step {len(self.record.actions)}, the bot {who} {deed}"))
        error.seat, error.record = seat, self.record
        return error
