"""A table in memory, and what can be asked of it. applying.py takes its log's entries in."""

import asyncio
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from mooove.core.engine import CHANCE
from mooove.core.game import opening_state
from mooove.core.state import Outcome, State
from mooove.match import StandIn
from mooove.match.record import DEFAULT_STAND_IN
from mooove.tables import entries
from mooove.tables.catalogue import changes, load_game
from mooove.tables.entries import Entry
from mooove.tables.refusals import Refusal
from mooove.tables.seats import HUMAN, numbered
from mooove.tables.turn_clock import Turn, TurnClock

Events = dict[int | None, list[dict[str, Any]]]
"""Masked events for each seat, and for spectators under None."""

FORMAT = 1
WAITING, PLAYING, OVER = "waiting", "playing", "over"


class Takeback(NamedTuple):
    step: int
    agreed: tuple[int, ...]
    """The seat that asked comes first."""


class Table:
    def __init__(self, table_id: str, created: Entry, written: int) -> None:
        """Apply `created` next, like any other entry."""
        if not isinstance(created, entries.Created):
            raise ValueError("The table's first entry is missing.")
        self.id = table_id
        self.game = load_game(created.game, created.options)
        if created.format > FORMAT or created.rules > self.game.ruleset.revision:
            raise ValueError("The table was written by a newer release.")
        self.standard = not changes(self.game)
        self.settings = created
        self.seats = numbered(created.seats)
        self.players_named: set[str] = set()
        """The players whose names are in the log."""
        self.host_hash, self.host_player = created.host_hash, created.host_player
        self.hints = created.hints
        self.created = self.updated = written
        self.started = False
        self.closed = False
        self.claims: dict[str, int] = {}
        """The first number of the seat that each unused claim is for, by the claim's hash."""
        self.rematch: str | None = None
        self.takeback: Takeback | None = None
        self.moved_to: str | None = None
        self.clock = TurnClock(created.turn_seconds) if created.turn_seconds else None
        self.turn = Turn(0, None)
        """Followed only where there is a clock, or a player to alert."""
        self.state = self.opening()
        self.actions: list[int] = []
        self.actors: list[int] = []
        self.decisions: list[int] = []
        """The steps at which a person's own moves began."""
        self.resigned: dict[int, int] = dict(created.past.resigned if created.past else ())
        """The step at which each resigned seat left."""
        self.stand_ins: list[StandIn] = []
        self.standing_in: dict[int, int] = {}
        """Where in `stand_ins` a seat's latest step is, unless its own player took that step."""
        self.had_stand_in = False
        """Time-outs aside."""
        self.outcome: Outcome | None = None
        self.notices: list[dict[str, Any]] = []
        self.sequence = 0
        """The number of entries applied, which is the next one's key."""

        self.lock = asyncio.Lock()
        self.uptime: Callable[[], float] = float
        self.loaded = self.last_used = 0.0
        self.last_seen = [0.0] * len(self.seats)
        """When each seat's player last acted or was present, as far as this process knows."""
        self.written_here = False
        """Whether this process wrote the latest entry."""

    @property
    def step(self) -> int:
        return len(self.actions)

    @property
    def status(self) -> str:
        if not self.started:
            return WAITING
        return PLAYING if self.outcome is None else OVER

    @property
    def is_stopped(self) -> bool:
        """Whether the step limit ended the game."""
        return self.outcome is not None and not self.outcome.winners

    @property
    def first_step(self) -> int:
        """Where these people took up the game. Takebacks do not change that."""
        return self.settings.past.first_step if self.settings.past else self.settings.continued

    @property
    def is_in_play(self) -> bool:
        return self.status == PLAYING and self.moved_to is None

    @property
    def successor(self) -> str | None:
        """The later table at which the same people sit, with the same tokens."""
        return self.moved_to or self.rematch

    @property
    def people(self) -> list[int]:
        """The seats of the people who are still in the game."""
        seats = enumerate(self.seats)
        return [at for at, seat in seats if seat.kind == HUMAN and at not in self.resigned]

    def person_to_act(self) -> int | None:
        to_act = self.state.to_act
        return to_act if self.is_in_play and to_act in self.people else None

    def bot_to_act(self) -> str | None:
        if not self.is_in_play:
            return None
        seat = self.seats[self.state.to_act]
        return seat.bot or seat.stand_in or self.time_out_bot()

    def time_out_bot(self) -> str | None:
        return DEFAULT_STAND_IN if self.clock and self.clock.has_run_out else None

    def seat_of(self, token_hash: str | None) -> int | None:
        """A seat opens to its own token, and to its player's."""
        if token_hash is not None:
            for number, seat in enumerate(self.seats):
                if token_hash in (seat.token_hash, seat.player_hash):
                    return number
        return None

    def is_host(self, token_hash: str | None) -> bool:
        """The host's player is the host too, once seated."""
        return token_hash == self.host_hash or any(
            seat.token_hash == self.host_hash or seat.player_id == self.host_player
            for seat in self.seats
            if token_hash is not None and token_hash == seat.player_hash
        )

    def knows(self, token_hash: str | None) -> bool:
        """A spectator, who has no token, is known too."""
        return token_hash in (None, self.host_hash) or self.seat_of(token_hash) is not None

    def require_member(self, token_hash: str | None) -> None:
        if token_hash is None or not self.knows(token_hash):
            raise Refusal("bad-token")

    def require_seat(self, token_hash: str | None) -> int:
        seat = self.seat_of(token_hash)
        if seat is None:
            self.require_member(token_hash)
            raise Refusal("seat-only")
        return seat

    def require_host(self, token_hash: str | None) -> None:
        self.require_member(token_hash)
        if not self.is_host(token_hash):
            raise Refusal("host-only")

    def require_status(self, status: str) -> None:
        if self.moved_to and status == PLAYING:
            raise Refusal("moved")
        if self.status == status:
            return
        if status == WAITING:
            raise Refusal("already-started")
        if status == OVER:
            raise Refusal("not-over")
        raise Refusal("game-over" if self.started else "not-started")

    def require_step(self, step: int) -> None:
        if step != self.step:
            raise Refusal("stale-step", f"The game is at step {self.step}.")

    def require_turn(self, seat: int) -> None:
        self.require_status(PLAYING)
        if seat in self.resigned:
            raise Refusal("resigned")
        if self.state.to_act != seat or self.time_out_bot():
            raise Refusal("not-your-turn")

    def agreed_by(self, seat: int, step: int) -> Takeback:
        """Consent is to one step alone: asking for another begins afresh."""
        earlier = self.takeback.agreed if self.takeback and self.takeback.step == step else ()
        return Takeback(step, (*earlier, seat))

    def events_since(self, since: int, seat: int | None) -> list[dict[str, Any]]:
        """Replayed when asked for: keeping every seat's events would cost far more memory."""
        events: Events = {seat: []}
        if since < self.step:
            state = self.opening()
            for step, action in enumerate(self.actions):
                state.apply(action)
                if step >= since:
                    collect_events(events, state, step)
        return events[seat]

    def opening(self) -> State:
        return opening_state(self.game, self.settings.position)

    def state_at(self, step: int) -> State:
        state = self.opening()
        for action in self.actions[:step]:
            state.apply(action)
        return state

    def last_decision(self, seat: int | None) -> int | None:
        return next((step for step in reversed(self.decisions) if self.actors[step] == seat), None)

    def last_chance(self) -> int:
        return next((at for at in reversed(range(self.step)) if self.actors[at] == CHANCE), -1)

    def texts(self, actions: Collection[int]) -> list[str]:
        return [self.game.action_text(action) for action in actions]


def begins_turn(code: str) -> bool:
    return code == "turn" or code.endswith("-turn")


def collect_events(events: Events, state: State, step: int) -> None:
    told = None
    for seat, seen in events.items():
        if told is None or state.game.ruleset.has_secrets:
            told = [{**event.to_json(), "step": step} for event in state.events(seat)]
        seen += told
