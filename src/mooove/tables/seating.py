"""Who may sit, leave or stand in. Each function checks a table and returns the entry to log."""

import math
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from mooove.core.game import Game
from mooove.match.record import DEFAULT_STAND_IN
from mooove.tables import entries
from mooove.tables.catalogue import options_of
from mooove.tables.entries import Entry
from mooove.tables.moves import with_chance
from mooove.tables.player_names import distinct_name
from mooove.tables.refusals import Refusal
from mooove.tables.seats import BOT, FREE, HUMAN, Seat, turned
from mooove.tables.table import FORMAT, PLAYING, WAITING, Table

STAND_INS = ("casual", "expert")


def created(game: Game, seats: list[Seat], host_hash: str, **settings: Any) -> Entry:
    """A table's first entry. With no seat free and no hold, it starts play too."""
    settings |= {"rules": game.ruleset.revision, "game": game.name, "options": options_of(game)}
    entry = entries.Created(format=FORMAT, seats=seats, host_hash=host_hash, **settings)
    if not entry.hold and all(seat.kind != FREE for seat in seats):
        table = Table("", entry, 0)
        table.apply(entry, 0)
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
        )
        for number, seat in enumerate(table.seats)
    ]
    settings = {"hints": table.hints, "round": table.settings.round + 1}
    return created(table.game, turned(seats, first), table.host_hash, **settings)


def join(table: Table, number: int | None, player: Seat) -> Entry | None:
    if table.seat_of(player.token_hash) is not None:
        return None
    free = [number for number, seat in enumerate(table.seats) if seat.kind == FREE]
    if number is not None and _seat(table, number).kind != FREE:
        raise Refusal("seat-taken")
    if not free:
        raise Refusal("table-full")
    name = distinct_name(player.name, (seat.name for seat in table.seats))
    return _seated(table, free[0] if number is None else number, replace(player, name=name))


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
    people = {n: seat.token_hash for n, seat in enumerate(table.seats) if seat.kind == HUMAN}
    staying = (held for held in people.values() if held != token_hash)
    return entries.Left(
        seats=[number for number, held in people.items() if held == token_hash],
        host_hash=next(staying, None) if token_hash == table.host_hash else table.host_hash,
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
    return entries.Started(first=first, starts=True, actions=_opening(table))


def make_claim(table: Table, number: int, claim_hash: str) -> Entry:
    _person(table, number)
    return entries.ClaimMade(seat=number, claim_hash=claim_hash)


def claimed_seat(table: Table, claim_hash: str) -> int:
    if claim_hash not in table.claims:
        raise Refusal("bad-claim")
    return [seat.colour for seat in table.seats].index(table.claims[claim_hash])


def change_token(table: Table, old_hash: str | None, new_hash: str) -> Entry | None:
    number = table.seat_of(old_hash)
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
