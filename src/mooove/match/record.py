"""A game as a list of steps, which replays without a seed."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mooove.core.errors import IllegalAction, InputError
from mooove.core.files import FilePath, naming, read_text, write_text
from mooove.core.game import Game
from mooove.core.state import Outcome, State
from mooove.games import load_with
from mooove.match.record_format import FORMAT, MOST_RECORD_BYTES, parse_json, read_fields


class Resignation(NamedTuple):
    seat: int
    step: int
    """How many actions had been taken."""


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

    def replay(self) -> Iterator[State]:
        """One state, changed in place: as the game begins, and then after each step."""
        state = self.game.new_state()
        yield state
        for step, action in enumerate(self.actions):
            try:
                state.apply(action)
            except IllegalAction as refusal:
                raise InputError(f"step {step} ({action[:40]!r}) is illegal: {refusal}") from None
            yield state

    def state(self) -> State:
        """The state after the last step. It knows nothing of resignations."""
        *_, state = self.replay()
        return state

    def outcome(self) -> Outcome | None:
        """The result, in which a seat that resigned cannot win; None if the game is unfinished."""
        return outcome_of(self.state(), [seat for seat, _ in self.resigned])

    def to_json(self) -> dict[str, Any]:
        data = {
            "format": FORMAT,
            "rules": self.game.ruleset.revision,
            "game": self.game.name,
            "options": self.game.options.model_dump(mode="json"),
            "players": list(self.players),
            "actions": list(self.actions),
        }
        if self.resigned:
            data["resigned"] = [resignation._asdict() for resignation in self.resigned]
        return data

    @classmethod
    def from_json(cls, data: object) -> "Record":
        """A record from parsed JSON, with every step checked."""
        fields = read_fields(data)
        game = load_with(fields.game, fields.options)
        if fields.rules > game.ruleset.revision:
            raise InputError(
                f"rules: this game was played under revision {fields.rules} of the rules, and this "
                f"mooove knows revision {game.ruleset.revision}. Upgrade mooove to open it."
            )
        players = ["human"] * game.players if fields.players is None else fields.players
        if len(players) != game.players:
            raise InputError(f"players: the game has {game.players}, not {len(players)}.")
        resigned = [Resignation(entry.seat, entry.step) for entry in fields.resigned]
        record = cls(game, players, fields.actions, resigned)
        record._check_resignations()
        record.state()
        record.actions = [game.action_text(game.parse_action(text)) for text in record.actions]
        return record

    def _check_resignations(self) -> None:
        seats = [seat for seat, _ in self.resigned]
        if len(set(seats)) < len(seats) or len(seats) >= self.game.players:
            raise InputError("resigned: a seat resigns once at most, and one seat must stay.")
        for seat, step in self.resigned:
            if seat >= self.game.players:
                raise InputError(f"resigned: there is no seat {seat}.")
            if step > len(self.actions):
                raise InputError(f"resigned: there is no step {step}.")
        if len(seats) == self.game.players - 1:
            ended = max(step for _, step in self.resigned)
            if ended < len(self.actions):
                raise InputError(f"step {ended} comes after a resignation ended the game.")

    @classmethod
    def from_text(cls, text: str) -> "Record":
        return cls.from_json(parse_json(text))

    def save(self, path: FilePath) -> None:
        """Write the file atomically: a failure leaves any earlier one whole."""
        write_text(path, json.dumps(self.to_json(), indent=1) + "\n")

    @classmethod
    def load(cls, path: FilePath) -> "Record":
        with naming(path):
            return cls.from_text(read_text(path, MOST_RECORD_BYTES))
