"""What each entry of the log does to a table."""

import copy
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from mooove.core.state import Outcome, State
from mooove.match import StandIn, outcome_of
from mooove.tables import entries
from mooove.tables.catalogue import load_game
from mooove.tables.entries import Entry
from mooove.tables.seats import Seat, turned, with_newcomer
from mooove.tables.table import Events, Table, begins_turn, collect_events
from mooove.tables.turn_clock import Turn

MOST_STEPS = 20_000
"""Under some house rules a game cannot end. It is stopped here, with no winner."""


def after(table: Table, entry: Entry, written: int) -> Table:
    """A copy that has taken in the entry."""
    later = copy.copy(table)
    for name, value in vars(table).items():
        if isinstance(value, list | dict | set | State):
            setattr(later, name, value.copy())
    later.clock = copy.copy(table.clock)
    apply(later, entry, written)
    return later


def apply(table: Table, entry: Entry, written: int, viewers: Iterable[str | None] = ()) -> Events:
    """Take in the next entry. Returns its events, as the holders of these tokens saw them."""
    if entry.kind != "seat-updated":
        table.updated = written
    substitute = None
    if type(entry) is entries.Acted:
        substitute = _note_move(table, entry)
    else:
        _apply_kind(table, entry)
        table.players_named |= {seat.player.id for seat in table.seats if seat.player}
    if entry.starts:
        table.started, table.last_seen = True, [written] * len(table.seats)
    actions = [table.game.parse_action(text) for text in entry.actions]
    events: Events = {table.seat_of(token_hash): [] for token_hash in viewers}
    for action in actions:
        _note_actor(table, table.state.to_act, substitute)
        table.state.apply(action)
        collect_events(events, table.state, table.step)
        table.actions.append(action)
        if table.clock or table.players_named:
            _note_turn(table)
    table.outcome = outcome_of(table.state, table.resigned)
    if table.outcome is None and table.step >= MOST_STEPS:
        table.outcome = Outcome([], table.game.ruleset.scores(table.state.struct))
    if table.clock:
        table.clock.follow(entry.uptime or 0, table.turn, table.person_to_act())
    table.sequence += 1
    return events


def _note_move(table: Table, entry: entries.Acted) -> str | None:
    """Returns the bot that made it for the seat's own person or bot, if one did."""
    table.takeback, seat = None, table.state.to_act
    stand_in = entry.by or table.seats[seat].stand_in
    table.had_stand_in |= stand_in is not None and seat not in table.resigned
    if not table.bot_to_act():
        table.decisions.append(table.step)
        if table.clock:
            table.clock.note_sign_of_life(seat)
    return stand_in or table.time_out_bot()


def _note_actor(table: Table, seat: int, bot: str | None) -> None:
    table.actors.append(seat)
    if seat < 0 or seat in table.resigned:
        return
    latest = table.standing_in.pop(seat, None)
    if bot is None:
        table.last_seen[seat] = table.updated
        return
    if latest is None or table.stand_ins[latest].bot != bot:
        latest = len(table.stand_ins)
        table.stand_ins.append(StandIn(seat, bot, table.step, table.step))
    table.stand_ins[latest] = table.stand_ins[latest]._replace(stop=table.step + 1)
    table.standing_in[seat] = latest


def _note_turn(table: Table) -> None:
    for event in table.state.events(None):
        if begins_turn(event.code):
            table.turn = Turn(table.step, event.fields["seat"])


def _change_seat(table: Table, seat: int, **changes: Any) -> None:
    table.seats[seat] = replace(table.seats[seat], **changes)


def _change_occupant(table: Table, seat: int, occupant: Seat) -> None:
    """The same person."""
    if table.seats[seat].token_hash == table.host_hash:
        table.host_hash = occupant.token_hash or table.host_hash
    _drop_claim(table, seat)
    table.seats[seat] = occupant


def _seat_newcomer(table: Table, seat: int, newcomer: Seat) -> None:
    _drop_claim(table, seat)
    table.seats = with_newcomer(table.seats, seat, newcomer)


def _drop_claim(table: Table, seat: int) -> None:
    number = table.seats[seat].number
    table.claims = {claim: held for claim, held in table.claims.items() if held != number}


def _apply_kind(table: Table, entry: Entry) -> None:
    match entry:
        case entries.Created(past=entries.Past() as past):
            table.decisions, table.stand_ins = list(past.decisions), list(past.stand_ins)
            table.notices = list(past.notices)
        case entries.Seated(seat=seat, player=newcomer):
            _seat_newcomer(table, seat, newcomer)
        case entries.SeatUpdated(seat=seat, occupant=occupant):
            _change_occupant(table, seat, occupant)
            table.host_hash = entry.host_hash or table.host_hash
            table.host_player = entry.host_player or table.host_player
            if entry.notice:
                _notice(table, entry.notice, seat=seat)
        case entries.Left(seats=seats, host_hash=host_hash):
            for seat in seats:
                _seat_newcomer(table, seat, Seat())
            if host_hash != table.host_hash:
                table.host_player = None
            table.closed, table.host_hash = host_hash is None, host_hash or table.host_hash
        case entries.Started(first=first, options=options):
            table.seats = turned(table.seats, first)
            if options is not None:
                table.game = load_game(table.game.name, options)
                table.state = table.opening()
        case entries.ClaimMade(seat=seat, claim_hash=claim_hash):
            _drop_claim(table, seat)
            table.claims[claim_hash] = table.seats[seat].number
        case entries.Reissued(seat=seat, token_hash=token_hash):
            old = table.seats[seat]
            player = old.player and replace(old.player, token_hash=None)
            _change_occupant(table, seat, replace(old, token_hash=token_hash, player=player))
            _notice(table, "reissued", seat=seat)
        case entries.BotTookOver(kind="resigned", seat=seat, bot=bot):
            table.resigned[seat], table.takeback = table.step, None
            _change_seat(table, seat, stand_in=bot)
            _notice(table, "resigned", seat=seat)
        case entries.BotTookOver(seat=seat, bot=bot):
            _change_seat(table, seat, stand_in=bot)
            _notice(table, "stand-in", seat=seat, bot=bot)
        case entries.Returned(seat=seat):
            _change_seat(table, seat, stand_in=None)
            _notice(table, "returned", seat=seat)
        case entries.ClockEntry(kind="timed-out", seat=seat) if table.clock:
            table.clock.time_out(entry.uptime or 0, seat, table.people)
            _notice(table, "timed-out", seat=seat)
            if table.clock.is_paused:
                _notice(table, "paused")
        case entries.ClockEntry(seat=seat) if table.clock:
            table.clock.note_sign_of_life(seat)
            _notice(table, "resumed", seat=seat)
        case entries.TakebackAgreed(seat=seat, step=step):
            table.takeback, table.moved_to = table.agreed_by(seat, step), entry.moved_to
        case entries.TakebackDeclined(seat=seat):
            table.takeback = None
            _notice(table, "takeback-declined", seat=seat)
        case entries.HintsSwitched(allowed=allowed):
            table.hints = allowed
            _notice(table, "hints", allowed=allowed)
        case entries.Rematch(id=rematch):
            table.rematch = rematch
        case entries.Notice(code=code, fields=fields):
            _notice(table, code, **fields)


def _notice(table: Table, code: str, **fields: Any) -> None:
    table.notices.append({"code": code, "step": table.step, "id": table.sequence, **fields})
