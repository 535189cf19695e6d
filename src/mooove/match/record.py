"""A game as a list of steps, which replays without a seed."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mooove.core.errors import BadChoice, IllegalAction, InputError
from mooove.core.files import FilePath, naming, read_text, write_text
from mooove.core.game import Game, opening_state
from mooove.core.state import Outcome, State
from mooove.games import load_with
from mooove.match.record_format import MOST_RECORD_BYTES, parse_json, read_fields

DEFAULT_STAND_IN = "casual"
"""It also plays out a seat that has resigned."""


class Resignation(NamedTuple):
    seat: int
    step: int
    """How many actions had been taken."""


class StandIn(NamedTuple):
    """A bot played the seat's steps from `start`, up to but not including `stop`."""

    seat: int
    bot: str
    start: int
    stop: int


def outcome_of(state: State, resigned: Collection[int]) -> Outcome | None:
    """A state's outcome, given the seats that have resigned."""
    staying = [seat for seat in range(state.game.players) if seat not in resigned]
    if len(staying) <= 1:
        return Outcome(staying, state.game.ruleset.scores(state.struct))
    outcome = state.outcome()
    if outcome is None or not resigned:
        return outcome
    best = max(outcome.scores[seat] for seat in staying)
    return Outcome([seat for seat in staying if outcome.scores[seat] == best], outcome.scores)


@dataclass
class Record:
    game: Game
    players: list[str]
    actions: list[str] = field(default_factory=list)
    resigned: list[Resignation] = field(default_factory=list)
    stand_ins: list[StandIn] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    """What the players were called, one a seat, if that is known."""
    position: str | None = None
    """The table that was set up for the game to begin from, if one was."""

    def replay(self) -> Iterator[State]:
        """The state as the game begins, and then after each step. Each is its own."""
        return (state.copy() for state in self._play_through())

    def _play_through(self) -> Iterator[State]:
        state = opening_state(self.game, self.position)
        yield state
        for step, action in enumerate(self.actions):
            try:
                state.apply(action)
            except IllegalAction as refusal:
                message = f"step {step} ({action[:40]!r}) is illegal: {refusal}"
                raise BadChoice(message, "illegal-step", step=step) from None
            yield state

    def state(self) -> State:
        """The state after the last step. It knows nothing of resignations."""
        *_, state = self._play_through()
        return state

    def stand_in_at(self, seat: int, step: int) -> str | None:
        """The bot that played this step of the seat's, if its own player did not."""
        for stand_in in self.stand_ins:
            if stand_in.seat == seat and stand_in.start <= step < stand_in.stop:
                return stand_in.bot
        has_left = any(left.seat == seat and left.step <= step for left in self.resigned)
        return DEFAULT_STAND_IN if has_left else None

    def outcome(self) -> Outcome | None:
        """The result, in which a seat that resigned cannot win; None if the game is unfinished."""
        return outcome_of(self.state(), [seat for seat, _ in self.resigned])

    def to_json(self) -> dict[str, Any]:
        data = {
            "format": self._oldest_format(),
            "rules": self.game.ruleset.revision,
            "game": self.game.name,
            "options": self.game.options.model_dump(mode="json"),
            "players": list(self.players),
            "actions": list(self.actions),
        }
        if self.resigned:
            data["resigned"] = [resignation._asdict() for resignation in self.resigned]
        if self.stand_ins:
            data["stand_ins"] = [stand_in._asdict() for stand_in in self.stand_ins]
        if self.names:
            data["names"] = list(self.names)
        if self.position is not None:
            data["position"] = self.position
        return data

    def _oldest_format(self) -> int:
        """So that as many releases as can open it do, and the others refuse it."""
        if self.position is not None:
            return 3
        return 2 if self.stand_ins or self.names else 1

    @classmethod
    def from_json(cls, data: object) -> "Record":
        """A record from parsed JSON, with every step checked."""
        fields = read_fields(data)
        game = load_with(fields.game, fields.options)
        if fields.rules > game.ruleset.revision:
            raise BadChoice(
                f"rules: this game was played under revision {fields.rules} of the rules, and this "
                f"mooove knows revision {game.ruleset.revision}. Upgrade mooove to open it.",
                "newer",
            )
        players = ["human"] * game.players if fields.players is None else fields.players
        if len(players) != game.players:
            raise _bad_field("players", f"the game has {game.players}, not {len(players)}.")
        if len(fields.names) not in (0, game.players):
            raise _bad_field(
                "names", f"the game has {game.players} seats, not {len(fields.names)}."
            )
        resigned = [Resignation(entry.seat, entry.step) for entry in fields.resigned]
        stand_ins = [StandIn(**entry.model_dump()) for entry in fields.stand_ins]
        record = cls(game, players, fields.actions, resigned, stand_ins, fields.names)
        if fields.position is not None:
            try:
                record.position = game.parse_position(fields.position).position()
            except InputError as error:
                raise _bad_field("position", str(error)) from None
        record._check_resignations()
        record._check_stand_ins()
        record.state()
        record.actions = [game.action_text(game.parse_action(text)) for text in record.actions]
        return record

    def _check_resignations(self) -> None:
        seats = [seat for seat, _ in self.resigned]
        if len(set(seats)) < len(seats) or len(seats) >= self.game.players:
            raise _bad_field("resigned", "a seat resigns once at most, and one seat must stay.")
        for seat, step in self.resigned:
            if seat >= self.game.players:
                raise _bad_field("resigned", f"there is no seat {seat}.")
            if step > len(self.actions):
                raise _bad_field("resigned", f"there is no step {step}.")
        if len(seats) == self.game.players - 1:
            ended = max(step for _, step in self.resigned)
            if ended < len(self.actions):
                message = f"step {ended} comes after a resignation ended the game."
                raise BadChoice(message, "illegal-step", step=ended)

    def _check_stand_ins(self) -> None:
        for seat, _, start, stop in self.stand_ins:
            if seat >= self.game.players:
                raise _bad_field("stand_ins", f"there is no seat {seat}.")
            if not start < stop <= len(self.actions):
                raise _bad_field("stand_ins", f"there are no steps from {start} to {stop}.")

    @classmethod
    def from_text(cls, text: str) -> "Record":
        return cls.from_json(parse_json(text))

    def save(self, path: FilePath, private: bool = False) -> None:
        """Write the file atomically: a failure leaves any earlier one whole."""
        write_text(path, json.dumps(self.to_json(), indent=1) + "\n", private)

    @classmethod
    def load(cls, path: FilePath) -> "Record":
        with naming(path):
            return cls.from_text(read_text(path, MOST_RECORD_BYTES))


def _bad_field(name: str, problem: str) -> BadChoice:
    return BadChoice(f"{name}: {problem}", "bad-field", field=name)
