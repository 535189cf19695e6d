"""A table in memory: its log, folded.

An entry is a JSON object with a `kind`. Any entry may also carry `actions`, the game's next steps,
and `starts`, which begins play. Entries are stored for good, so their meaning must never change.
"""

import asyncio
import time
from collections.abc import Collection, Iterable
from typing import Any

from mooove.core.state import Outcome, State
from mooove.match import StandIn, outcome_of
from mooove.server.catalogue import changes, load_game
from mooove.server.errors import Refusal
from mooove.server.seats import Seat, turned

Entry = dict[str, Any]
Events = dict[int | None, list[dict[str, Any]]]
"""Masked events for each seat, and for spectators under None."""

FORMAT = 1
MOST_STEPS = 20_000
"""Under some house rules a game cannot end. It is stopped here, with no winner."""
WAITING, PLAYING, OVER = "waiting", "playing", "over"


class Table:
    def __init__(self, table_id: str, created: Entry, written: int) -> None:
        """Apply `created` next, like any other entry."""
        self.id = table_id
        self.game = load_game(created["game"], created["options"])
        if created["format"] > FORMAT or created["rules"] > self.game.ruleset.revision:
            raise ValueError("The table was written by a newer release.")
        self.standard = not changes(self.game)
        self.seats = [Seat(**{"colour": n, **seat}) for n, seat in enumerate(created["seats"])]
        self.host_hash: str = created["host_hash"]
        self.code: str | None = created.get("code")
        self.hold: bool = created.get("hold", False)
        self.hints: bool = created["hints"]
        self.script: list[str] = created.get("script", [])
        self.continued: int = created.get("continued", 0)
        self.round: int = created.get("round", 1)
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
        self.last_used = time.monotonic()
        self.last_seen = [self.last_used] * len(self.seats)
        """When each seat's player last acted or had a socket, as far as this process knows."""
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

    def apply(self, entry: Entry, written: int, viewers: Iterable[str | None] = ()) -> Events:
        """Take in the next entry. Returns its events, as the holders of these tokens saw them."""
        self._apply_kind(entry)
        if entry.get("starts"):
            self.started = True
            self.last_seen = [time.monotonic()] * len(self.seats)
        actions = [self.game.parse_action(text) for text in entry.get("actions", ())]
        events: Events = {self.seat_of(token_hash): [] for token_hash in viewers}
        for action in actions:
            self._note_actor(self.state.to_act, entry.get("by"))
            self.state.apply(action)
            _collect(events, self.state, self.step)
            self.actions.append(action)
        self.outcome = outcome_of(self.state, self.resigned)
        if self.outcome is None and self.step >= MOST_STEPS:
            self.outcome = Outcome([], self.game.ruleset.scores(self.state.struct))
        self.updated = written
        self.sequence += 1
        return events

    def _note_actor(self, seat: int, substitute: str | None) -> None:
        """A substitute is the bot that moved for another bot."""
        self.actors.append(seat)
        if seat < 0 or seat in self.resigned:
            return
        bot, latest = substitute or self.seats[seat].stand_in, self._standing_in.pop(seat, None)
        if bot is None:
            self.last_seen[seat] = time.monotonic()
            return
        if latest is None or self.stand_ins[latest].bot != bot:
            latest = len(self.stand_ins)
            self.stand_ins.append(StandIn(seat, bot, self.step, self.step))
        self.stand_ins[latest] = self.stand_ins[latest]._replace(stop=self.step + 1)
        self._standing_in[seat] = latest

    def _seat_player(self, seat: int, player: dict[str, Any]) -> None:
        self._drop_claim(seat)
        self.seats[seat] = Seat(**{**player, "colour": self.seats[seat].colour})

    def _drop_claim(self, seat: int) -> None:
        colour = self.seats[seat].colour
        self.claims = {claim: held for claim, held in self.claims.items() if held != colour}

    def _change_token(self, seat: int, token_hash: str) -> None:
        if self.seats[seat].token_hash == self.host_hash:
            self.host_hash = token_hash
        self.seats[seat].token_hash = token_hash

    def _apply_kind(self, entry: Entry) -> None:
        match entry["kind"]:
            case "created" | "acted":
                pass
            case "seated":
                self._seat_player(entry["seat"], entry["player"])
            case "left":
                for seat in entry["seats"]:
                    self._seat_player(seat, {})
                self.closed = entry["host_hash"] is None
                self.host_hash = entry["host_hash"] or self.host_hash
            case "started":
                self.seats = turned(self.seats, entry["first"])
            case "claim-made":
                self._drop_claim(entry["seat"])
                self.claims[entry["claim_hash"]] = self.seats[entry["seat"]].colour
            case "reissued":
                self._drop_claim(entry["seat"])
                self._change_token(entry["seat"], entry["token_hash"])
                self._notice("reissued", seat=entry["seat"])
            case "resigned":
                self.resigned[entry["seat"]] = self.step
                self.seats[entry["seat"]].stand_in = entry["bot"]
                self._notice("resigned", seat=entry["seat"])
            case "stand-in":
                self.seats[entry["seat"]].stand_in = entry["bot"]
                self._notice("stand-in", seat=entry["seat"], bot=entry["bot"])
            case "returned":
                self.seats[entry["seat"]].stand_in = None
                self._notice("returned", seat=entry["seat"])
            case "hints":
                self.hints = entry["allowed"]
                self._notice("hints", allowed=self.hints)
            case "rematch":
                self.rematch = entry["id"]
            case "notice":
                self._notice(entry["code"], **entry["fields"])
            case _:
                raise ValueError("The entry is of an unknown kind.")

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


def _collect(events: Events, state: State, step: int) -> None:
    for seat, seen in events.items():
        seen += [{**event.to_json(), "step": step} for event in state.events(seat)]
