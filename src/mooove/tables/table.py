"""A table in memory: its log, folded."""

import asyncio
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from mooove.core.state import Outcome, State
from mooove.match import StandIn, outcome_of
from mooove.tables import entries
from mooove.tables.catalogue import changes, load_game
from mooove.tables.entries import Entry
from mooove.tables.protocols import Stored
from mooove.tables.refusals import Refusal
from mooove.tables.seats import Seat, turned

Events = dict[int | None, list[dict[str, Any]]]
"""Masked events for each seat, and for spectators under None."""

FORMAT = 1
MOST_STEPS = 20_000
"""Under some house rules a game cannot end. It is stopped here, with no winner."""
WAITING, PLAYING, OVER = "waiting", "playing", "over"


class DamagedLog(Exception):
    def __init__(self, table_id: str, stored: Stored, cause: Exception) -> None:
        # The cause's own text could name a card.
        kind = type(cause).__name__
        super().__init__(f"Table {table_id} is damaged at entry {stored.sequence} ({kind}).")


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
        has_colours = any(seat.colour for seat in created.seats)
        self.seats = [
            replace(seat, colour=seat.colour if has_colours else number)
            for number, seat in enumerate(created.seats)
        ]
        self.host_hash, self.hints = created.host_hash, created.hints
        self.created = self.updated = written
        self.started = False
        self.closed = False
        self.claims: dict[str, int] = {}
        """The colour of the seat that each unused claim is for, by the claim's hash."""
        self.rematch: str | None = None
        self.state = self.game.new_state()
        self.actions: list[int] = []
        self.actors: list[int] = []
        self.resigned: dict[int, int] = {}
        """The step at which each resigned seat left."""
        self.stand_ins: list[StandIn] = []
        self._standing_in: dict[int, int] = {}
        """Where in `stand_ins` a seat's latest step is, unless its own player took that step."""
        self.outcome: Outcome | None = None
        self.notices: list[dict[str, Any]] = []
        self.sequence = 0
        """The number of entries applied, which is the next one's key."""

        self.lock = asyncio.Lock()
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

    def bot_to_act(self) -> str | None:
        if self.status != PLAYING:
            return None
        seat = self.seats[self.state.to_act]
        return seat.bot or seat.stand_in

    def seat_of(self, token_hash: str | None) -> int | None:
        if token_hash is not None:
            for number, seat in enumerate(self.seats):
                if seat.token_hash == token_hash:
                    return number
        return None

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
        if token_hash != self.host_hash:
            raise Refusal("host-only")

    def require_status(self, status: str) -> None:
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
        if self.state.to_act != seat:
            raise Refusal("not-your-turn")

    def apply(self, entry: Entry, written: int, viewers: Iterable[str | None] = ()) -> Events:
        """Take in the next entry. Returns its events, as the holders of these tokens saw them."""
        self.updated = written
        substitute = entry.by if type(entry) is entries.Acted else None
        if entry.kind != "acted":
            self._apply_kind(entry)
        if entry.starts:
            self.started, self.last_seen = True, [written] * len(self.seats)
        actions = [self.game.parse_action(text) for text in entry.actions]
        events: Events = {self.seat_of(token_hash): [] for token_hash in viewers}
        for action in actions:
            self._note_actor(self.state.to_act, substitute)
            self.state.apply(action)
            _collect(events, self.state, self.step)
            self.actions.append(action)
        self.outcome = outcome_of(self.state, self.resigned)
        if self.outcome is None and self.step >= MOST_STEPS:
            self.outcome = Outcome([], self.game.ruleset.scores(self.state.struct))
        self.sequence += 1
        return events

    def _note_actor(self, seat: int, substitute: str | None) -> None:
        """A substitute is the bot that moved for another bot."""
        self.actors.append(seat)
        if seat < 0 or seat in self.resigned:
            return
        bot, latest = substitute or self.seats[seat].stand_in, self._standing_in.pop(seat, None)
        if bot is None:
            self.last_seen[seat] = self.updated
            return
        if latest is None or self.stand_ins[latest].bot != bot:
            latest = len(self.stand_ins)
            self.stand_ins.append(StandIn(seat, bot, self.step, self.step))
        self.stand_ins[latest] = self.stand_ins[latest]._replace(stop=self.step + 1)
        self._standing_in[seat] = latest

    def _seat_player(self, seat: int, player: Seat) -> None:
        self._drop_claim(seat)
        self.seats[seat] = replace(player, colour=self.seats[seat].colour)

    def _drop_claim(self, seat: int) -> None:
        colour = self.seats[seat].colour
        self.claims = {claim: held for claim, held in self.claims.items() if held != colour}

    def _apply_kind(self, entry: Entry) -> None:
        match entry:
            case entries.Seated(seat=seat, player=player):
                self._seat_player(seat, player)
            case entries.Left(seats=seats, host_hash=host_hash):
                for seat in seats:
                    self._seat_player(seat, Seat())
                self.closed, self.host_hash = host_hash is None, host_hash or self.host_hash
            case entries.Started(first=first):
                self.seats = turned(self.seats, first)
            case entries.ClaimMade(seat=seat, claim_hash=claim_hash):
                self._drop_claim(seat)
                self.claims[claim_hash] = self.seats[seat].colour
            case entries.Reissued(seat=seat, token_hash=token_hash):
                if self.seats[seat].token_hash == self.host_hash:
                    self.host_hash = token_hash
                self._seat_player(seat, replace(self.seats[seat], token_hash=token_hash))
                self._notice("reissued", seat=seat)
            case entries.BotTookOver(kind="resigned", seat=seat, bot=bot):
                self.resigned[seat], self.seats[seat].stand_in = self.step, bot
                self._notice("resigned", seat=seat)
            case entries.BotTookOver(seat=seat, bot=bot):
                self.seats[seat].stand_in = bot
                self._notice("stand-in", seat=seat, bot=bot)
            case entries.Returned(seat=seat):
                self.seats[seat].stand_in = None
                self._notice("returned", seat=seat)
            case entries.HintsSwitched(allowed=allowed):
                self.hints = allowed
                self._notice("hints", allowed=allowed)
            case entries.Rematch(id=rematch):
                self.rematch = rematch
            case entries.Notice(code=code, fields=fields):
                self._notice(code, **fields)

    def _notice(self, code: str, **fields: Any) -> None:
        self.notices.append({"code": code, "step": self.step, "id": self.sequence, **fields})

    def events_since(self, since: int, seat: int | None) -> list[dict[str, Any]]:
        """Replayed when asked for: keeping every seat's events would cost far more memory."""
        events: Events = {seat: []}
        if since < self.step:
            state = self.game.new_state()
            for step, action in enumerate(self.actions):
                state.apply(action)
                if step >= since:
                    _collect(events, state, step)
        return events[seat]

    def texts(self, actions: Collection[int]) -> list[str]:
        return [self.game.action_text(action) for action in actions]


def folded(table_id: str, log: Sequence[Stored]) -> Table:
    """Raises DamagedLog."""
    stored = log[0]
    try:
        table = Table(table_id, entries.read_entry(stored.body), stored.written)
        for stored in log:
            table.apply(next_entry(table, stored), stored.written)
        if table.started and table.outcome is None and table.state.to_act < 0:
            raise ValueError("Chance's steps are missing.")
    except Exception as error:
        raise DamagedLog(table_id, stored, error) from None
    return table


def next_entry(table: Table, stored: Stored) -> Entry:
    if stored.sequence != table.sequence:
        raise ValueError("An entry is missing.")
    return entries.read_entry(stored.body)


def _collect(events: Events, state: State, step: int) -> None:
    told = None
    for seat, seen in events.items():
        if told is None or state.game.ruleset.has_secrets:
            told = [{**event.to_json(), "step": step} for event in state.events(seat)]
        seen += told
