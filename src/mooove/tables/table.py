"""A table in memory: its log, folded."""

import asyncio
import copy
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from mooove.core.engine import CHANCE
from mooove.core.game import opening_state
from mooove.core.state import Outcome, State
from mooove.match import StandIn, outcome_of
from mooove.match.record import DEFAULT_STAND_IN
from mooove.tables import entries
from mooove.tables.catalogue import changes, load_game
from mooove.tables.entries import Entry
from mooove.tables.refusals import Refusal
from mooove.tables.seats import HUMAN, Seat, numbered, turned, with_newcomer
from mooove.tables.turn_clock import Turn, TurnClock

Events = dict[int | None, list[dict[str, Any]]]
"""Masked events for each seat, and for spectators under None."""

FORMAT = 1
MOST_STEPS = 20_000
"""Under some house rules a game cannot end. It is stopped here, with no winner."""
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
        self._standing_in: dict[int, int] = {}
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
        return seat.bot or seat.stand_in or self._time_out_bot()

    def _time_out_bot(self) -> str | None:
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
        if self.state.to_act != seat or self._time_out_bot():
            raise Refusal("not-your-turn")

    def after(self, entry: Entry, written: int) -> "Table":
        """A copy that has taken in the entry."""
        later = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | dict | set | State):
                setattr(later, name, value.copy())
        later.clock = copy.copy(self.clock)
        later.apply(entry, written)
        return later

    def apply(self, entry: Entry, written: int, viewers: Iterable[str | None] = ()) -> Events:
        """Take in the next entry. Returns its events, as the holders of these tokens saw them."""
        if entry.kind != "seat-updated":
            self.updated = written
        substitute = None
        if type(entry) is entries.Acted:
            substitute = self._note_move(entry)
        else:
            self._apply_kind(entry)
            self.players_named |= {seat.player.id for seat in self.seats if seat.player}
        if entry.starts:
            self.started, self.last_seen = True, [written] * len(self.seats)
        actions = [self.game.parse_action(text) for text in entry.actions]
        events: Events = {self.seat_of(token_hash): [] for token_hash in viewers}
        for action in actions:
            self._note_actor(self.state.to_act, substitute)
            self.state.apply(action)
            _collect(events, self.state, self.step)
            self.actions.append(action)
            if self.clock or self.players_named:
                self._note_turn()
        self.outcome = outcome_of(self.state, self.resigned)
        if self.outcome is None and self.step >= MOST_STEPS:
            self.outcome = Outcome([], self.game.ruleset.scores(self.state.struct))
        if self.clock:
            self.clock.follow(entry.uptime or 0, self.turn, self.person_to_act())
        self.sequence += 1
        return events

    def _note_move(self, entry: entries.Acted) -> str | None:
        """Returns the bot that made it for the seat's own person or bot, if one did."""
        self.takeback, seat = None, self.state.to_act
        stand_in = entry.by or self.seats[seat].stand_in
        self.had_stand_in |= stand_in is not None and seat not in self.resigned
        if not self.bot_to_act():
            self.decisions.append(self.step)
            if self.clock:
                self.clock.note_sign_of_life(seat)
        return stand_in or self._time_out_bot()

    def _note_actor(self, seat: int, bot: str | None) -> None:
        self.actors.append(seat)
        if seat < 0 or seat in self.resigned:
            return
        latest = self._standing_in.pop(seat, None)
        if bot is None:
            self.last_seen[seat] = self.updated
            return
        if latest is None or self.stand_ins[latest].bot != bot:
            latest = len(self.stand_ins)
            self.stand_ins.append(StandIn(seat, bot, self.step, self.step))
        self.stand_ins[latest] = self.stand_ins[latest]._replace(stop=self.step + 1)
        self._standing_in[seat] = latest

    def _note_turn(self) -> None:
        for event in self.state.events(None):
            if begins_turn(event.code):
                self.turn = Turn(self.step, event.fields["seat"])

    def _change_seat(self, seat: int, **changes: Any) -> None:
        self.seats[seat] = replace(self.seats[seat], **changes)

    def _change_occupant(self, seat: int, occupant: Seat) -> None:
        """The same person."""
        if self.seats[seat].token_hash == self.host_hash:
            self.host_hash = occupant.token_hash or self.host_hash
        self._drop_claim(seat)
        self.seats[seat] = occupant

    def _seat_newcomer(self, seat: int, newcomer: Seat) -> None:
        self._drop_claim(seat)
        self.seats = with_newcomer(self.seats, seat, newcomer)

    def _drop_claim(self, seat: int) -> None:
        number = self.seats[seat].number
        self.claims = {claim: held for claim, held in self.claims.items() if held != number}

    def _apply_kind(self, entry: Entry) -> None:
        match entry:
            case entries.Created(past=entries.Past() as past):
                self.decisions, self.stand_ins = list(past.decisions), list(past.stand_ins)
                self.notices = list(past.notices)
            case entries.Seated(seat=seat, player=newcomer):
                self._seat_newcomer(seat, newcomer)
            case entries.SeatUpdated(seat=seat, occupant=occupant):
                self._change_occupant(seat, occupant)
                self.host_hash = entry.host_hash or self.host_hash
                self.host_player = entry.host_player or self.host_player
                if entry.notice:
                    self._notice(entry.notice, seat=seat)
            case entries.Left(seats=seats, host_hash=host_hash):
                for seat in seats:
                    self._seat_newcomer(seat, Seat())
                if host_hash != self.host_hash:
                    self.host_player = None
                self.closed, self.host_hash = host_hash is None, host_hash or self.host_hash
            case entries.Started(first=first, options=options):
                self.seats = turned(self.seats, first)
                if options is not None:
                    self.game = load_game(self.game.name, options)
                    self.state = self.opening()
            case entries.ClaimMade(seat=seat, claim_hash=claim_hash):
                self._drop_claim(seat)
                self.claims[claim_hash] = self.seats[seat].number
            case entries.Reissued(seat=seat, token_hash=token_hash):
                old = self.seats[seat]
                player = old.player and replace(old.player, token_hash=None)
                self._change_occupant(seat, replace(old, token_hash=token_hash, player=player))
                self._notice("reissued", seat=seat)
            case entries.BotTookOver(kind="resigned", seat=seat, bot=bot):
                self.resigned[seat], self.takeback = self.step, None
                self._change_seat(seat, stand_in=bot)
                self._notice("resigned", seat=seat)
            case entries.BotTookOver(seat=seat, bot=bot):
                self._change_seat(seat, stand_in=bot)
                self._notice("stand-in", seat=seat, bot=bot)
            case entries.Returned(seat=seat):
                self._change_seat(seat, stand_in=None)
                self._notice("returned", seat=seat)
            case entries.ClockEntry(kind="timed-out", seat=seat) if self.clock:
                self.clock.time_out(entry.uptime or 0, seat, self.people)
                self._notice("timed-out", seat=seat)
                if self.clock.is_paused:
                    self._notice("paused")
            case entries.ClockEntry(seat=seat) if self.clock:
                self.clock.note_sign_of_life(seat)
                self._notice("resumed", seat=seat)
            case entries.TakebackAgreed(seat=seat, step=step):
                self.takeback, self.moved_to = self.agreed_by(seat, step), entry.moved_to
            case entries.TakebackDeclined(seat=seat):
                self.takeback = None
                self._notice("takeback-declined", seat=seat)
            case entries.HintsSwitched(allowed=allowed):
                self.hints = allowed
                self._notice("hints", allowed=allowed)
            case entries.Rematch(id=rematch):
                self.rematch = rematch
            case entries.Notice(code=code, fields=fields):
                self._notice(code, **fields)

    def agreed_by(self, seat: int, step: int) -> Takeback:
        """Consent is to one step alone: asking for another begins afresh."""
        earlier = self.takeback.agreed if self.takeback and self.takeback.step == step else ()
        return Takeback(step, (*earlier, seat))

    def _notice(self, code: str, **fields: Any) -> None:
        self.notices.append({"code": code, "step": self.step, "id": self.sequence, **fields})

    def events_since(self, since: int, seat: int | None) -> list[dict[str, Any]]:
        """Replayed when asked for: keeping every seat's events would cost far more memory."""
        events: Events = {seat: []}
        if since < self.step:
            state = self.opening()
            for step, action in enumerate(self.actions):
                state.apply(action)
                if step >= since:
                    _collect(events, state, step)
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


def _collect(events: Events, state: State, step: int) -> None:
    told = None
    for seat, seen in events.items():
        if told is None or state.game.ruleset.has_secrets:
            told = [{**event.to_json(), "step": step} for event in state.events(seat)]
        seen += told
