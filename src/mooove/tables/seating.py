"""Who may sit, leave or stand in. Each function checks a table and returns the entry to log."""

import math
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from mooove.core.game import Game
from mooove.match.record import DEFAULT_STAND_IN
from mooove.tables import applying, entries
from mooove.tables.catalogue import options_of, with_seats_turned
from mooove.tables.entries import Entry
from mooove.tables.moves import with_chance
from mooove.tables.player_names import distinct_name
from mooove.tables.refusals import Refusal
from mooove.tables.seats import BOT, FREE, HUMAN, Seat, free_cow, turned
from mooove.tables.table import FORMAT, PLAYING, WAITING, Table

STAND_INS = ("casual", "expert")


def created(game: Game, seats: list[Seat], host_hash: str, **settings: Any) -> Entry:
    """A table's first entry. With no seat free and no hold, it starts play too."""
    settings |= {"rules": game.ruleset.revision, "game": game.name, "options": options_of(game)}
    entry = entries.Created(format=FORMAT, seats=seats, host_hash=host_hash, **settings)
    if not entry.hold and all(seat.kind != FREE for seat in seats):
        table = Table("", entry, 0)
        applying.apply(table, entry, 0)
        entry.starts, entry.actions = True, table.texts(table.actions) + _opening(table)
    return entry


def rematch_of(table: Table, first: int) -> Entry:
    winners = table.outcome.winners if table.outcome else []
    _seat(table, first)
    seats = [
        replace(
            seat,
            wins=seat.wins + (number in winners),
            stand_in=None if number in table.resigned else seat.stand_in,
            player=seat.player and replace(seat.player, is_listed=True),
        )
        for number, seat in enumerate(table.seats)
    ]
    settings = {**lasting_settings(table), "round": table.settings.round + 1}
    game = with_seats_turned(table.game, first)
    return created(game, turned(seats, first), table.host_hash, **settings)


def lasting_settings(table: Table) -> dict[str, Any]:
    """Those that a rematch and a takeback keep."""
    seconds = table.settings.turn_seconds
    return {"hints": table.hints, "host_player": table.host_player, "turn_seconds": seconds}


def join(table: Table, number: int | None, person: Seat) -> Entry | None:
    if table.seat_of(person.token_hash) is not None:
        return None
    if table.seat_of(person.player_hash) is not None:
        raise Refusal("already-seated")
    free = [number for number, seat in enumerate(table.seats) if seat.kind == FREE]
    if number is not None and _seat(table, number).kind != FREE:
        raise Refusal("seat-taken")
    if not free:
        raise Refusal("table-full")
    name = distinct_name(person.name, (seat.name for seat in table.seats))
    link = person.player and replace(person.player, cow=free_cow(table.seats, person.player.cow))
    person = replace(person, name=name, player=link)
    return _seated(table, free[0] if number is None else number, person)


def seat_bot(table: Table, number: int, bot: str) -> Entry:
    table.require_status(WAITING)
    if _seat(table, number).kind not in (FREE, BOT):
        raise Refusal("seat-taken")
    return _seated(table, number, Seat(bot=bot))


def free(table: Table, number: int) -> Entry | None:
    table.require_status(WAITING)
    return None if _seat(table, number).kind == FREE else _seated(table, number, Seat())


def leave(table: Table, token_hash: str | None) -> Entry:
    """A host who leaves hands the table to the first person at it, or closes it if none is left."""
    table.require_member(token_hash)
    table.require_status(WAITING)
    own = table.seat_of(token_hash)
    staying = (table.seats[number].token_hash for number in table.people if number != own)
    return entries.Left(
        seats=[] if own is None else [own],
        host_hash=next(staying, None) if table.is_host(token_hash) else table.host_hash,
    )


def start(table: Table, token_hash: str | None, first: int, long_ago: float) -> Entry:
    """A guest may start a table that has waited for its host since `long_ago`."""
    table.require_member(token_hash)
    if table.updated > long_ago:
        table.require_host(token_hash)
    table.require_status(WAITING)
    _seat(table, first)
    if any(seat.kind == FREE for seat in table.seats):
        raise Refusal("seats-free")
    entry = entries.Started(first=first, starts=True, actions=_opening(table))
    is_under_way = table.actions or table.settings.script or table.settings.position
    if not is_under_way and (game := with_seats_turned(table.game, first)) != table.game:
        entry.options = options_of(game)
    return entry


def make_claim(table: Table, number: int, claim_hash: str) -> Entry:
    _person(table, number)
    return entries.ClaimMade(seat=number, claim_hash=claim_hash)


def claimed_seat(table: Table, claim_hash: str) -> int:
    if claim_hash not in table.claims:
        raise Refusal("bad-claim")
    return [seat.number for seat in table.seats].index(table.claims[claim_hash])


def same_person(table: Table, earlier: Seat) -> int | None:
    """The seat of someone who sat at this table, or at one before it."""
    number = table.seat_of(earlier.token_hash)
    return table.seat_of(earlier.player_hash) if number is None else number


def reissue(table: Table, old: Seat, new_hash: str) -> Entry | None:
    number = same_person(table, old)
    return None if number is None else entries.Reissued(seat=number, token_hash=new_hash)


def resign(table: Table, number: int) -> Entry | None:
    if number in table.resigned:
        return None
    table.require_status(PLAYING)
    bot = DEFAULT_STAND_IN if table.game.players - len(table.resigned) > 2 else None
    return entries.BotTookOver(kind="resigned", seat=number, bot=bot)


def stand_in(
    table: Table, number: int, bot: str, present: Collection[int], long_ago: float
) -> Entry | None:
    """Only for a player who has been gone since `long_ago`."""
    if bot not in STAND_INS:
        raise Refusal("weak-stand-in")
    if table.clock:
        raise Refusal("has-clock")
    table.require_status(PLAYING)
    if _person(table, number).stand_in is not None:
        return None
    if number in present:
        raise Refusal("player-present")
    if (wait := max(table.last_seen[number], table.loaded) - long_ago) > 0:
        raise Refusal("too-soon", fields={"seconds": math.ceil(wait)})
    return entries.BotTookOver(kind="stand-in", seat=number, bot=bot)


def come_back(table: Table, token_hash: str | None) -> Entry | None:
    number = table.seat_of(token_hash)
    if number is None or number in table.resigned or table.seats[number].stand_in is None:
        return None
    return entries.Returned(seat=number)


def resume(table: Table, number: int) -> Entry | None:
    table.require_status(PLAYING)
    is_paused = table.clock is not None and table.clock.is_paused
    return entries.ClockEntry(kind="resumed", seat=number) if is_paused else None


def _seated(table: Table, number: int, player: Seat) -> Entry:
    seats = [player if other == number else seat for other, seat in enumerate(table.seats)]
    if table.settings.hold or any(seat.kind == FREE for seat in seats):
        return entries.Seated(seat=number, player=player)
    return entries.Seated(seat=number, player=player, starts=True, actions=_opening(table))


def _opening(table: Table) -> list[str]:
    return with_chance(table, table.state.copy(), [])


def _seat(table: Table, number: int) -> Seat:
    if number not in range(len(table.seats)):
        raise Refusal("bad-seat", f"The seats run from 0 to {len(table.seats) - 1}.")
    return table.seats[number]


def _person(table: Table, number: int) -> Seat:
    seat = _seat(table, number)
    if seat.kind != HUMAN:
        raise Refusal("not-a-player")
    return seat
