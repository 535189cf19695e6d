"""Who may sit, leave or stand in. Each function checks a table and returns the entry to log."""

import math
import time
from collections.abc import Collection
from dataclasses import asdict, replace

from mooove.core.game import Game
from mooove.match.record import DEFAULT_STAND_IN
from mooove.server.catalogue import options_of
from mooove.server.errors import Refusal
from mooove.server.moves import with_chance
from mooove.server.player_names import distinct_name
from mooove.server.seats import BOT, FREE, HUMAN, Seat, turned
from mooove.server.table import FORMAT, PLAYING, WAITING, Entry, Table

STAND_INS = ("casual", "expert")


def created(game: Game, seats: list[Seat], host_hash: str, **settings: object) -> Entry:
    """A table's first entry. With no seat free and no hold, it starts play too."""
    entry: Entry = {
        "kind": "created",
        "format": FORMAT,
        "rules": game.ruleset.revision,
        "game": game.name,
        "options": options_of(game),
        "seats": [asdict(seat) for seat in seats],
        "host_hash": host_hash,
        **settings,
    }
    if entry.get("hold") or any(seat.kind == FREE for seat in seats):
        return entry
    table = Table("", entry, 0)
    table.apply(entry, 0)
    return {**entry, "starts": True, "actions": table.texts(table.actions) + _opening(table)}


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
    return created(
        table.game, turned(seats, first), table.host_hash, hints=table.hints, round=table.round + 1
    )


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
    return {
        "kind": "left",
        "seats": [number for number, held in people.items() if held == token_hash],
        "host_hash": next(staying, None) if token_hash == table.host_hash else table.host_hash,
    }


def start(table: Table, token_hash: str | None, first: int, patience: int) -> Entry:
    """A guest may start a table that has waited `patience` seconds for its host."""
    table.require_member(token_hash)
    if time.time() - table.updated < patience:
        table.require_host(token_hash)
    table.require_status(WAITING)
    _seat(table, first)
    if any(seat.kind == FREE for seat in table.seats):
        raise Refusal("seats-free")
    return {"kind": "started", "first": first, "starts": True, "actions": _opening(table)}


def make_claim(table: Table, number: int, claim_hash: str) -> Entry:
    _person(table, number)
    return {"kind": "claim-made", "seat": number, "claim_hash": claim_hash}


def claimed_seat(table: Table, claim_hash: str) -> int:
    if claim_hash not in table.claims:
        raise Refusal("bad-claim")
    return [seat.colour for seat in table.seats].index(table.claims[claim_hash])


def change_token(table: Table, old_hash: str | None, new_hash: str) -> Entry | None:
    number = table.seat_of(old_hash)
    return None if number is None else {"kind": "reissued", "seat": number, "token_hash": new_hash}


def resign(table: Table, number: int) -> Entry | None:
    if number in table.resigned:
        return None
    table.require_status(PLAYING)
    others_play_on = table.game.players - len(table.resigned) > 2
    return {"kind": "resigned", "seat": number, "bot": DEFAULT_STAND_IN if others_play_on else None}


def stand_in(
    table: Table, number: int, bot: str, present: Collection[int], patience: int
) -> Entry | None:
    """Only for a player who has been gone for `patience` seconds."""
    if bot not in STAND_INS:
        raise Refusal("weak-stand-in")
    table.require_status(PLAYING)
    if _person(table, number).stand_in is not None:
        return None
    if number in present:
        raise Refusal("player-present")
    if (wait := table.last_seen[number] + patience - time.monotonic()) > 0:
        raise Refusal("too-soon", fields={"seconds": math.ceil(wait)})
    return {"kind": "stand-in", "seat": number, "bot": bot}


def come_back(table: Table, token_hash: str | None) -> Entry | None:
    number = table.seat_of(token_hash)
    if number is None or number in table.resigned or table.seats[number].stand_in is None:
        return None
    return {"kind": "returned", "seat": number}


def _seated(table: Table, number: int, player: Seat) -> Entry:
    entry: Entry = {"kind": "seated", "seat": number, "player": asdict(player)}
    seats = [player if other == number else seat for other, seat in enumerate(table.seats)]
    if table.hold or any(seat.kind == FREE for seat in seats):
        return entry
    return {**entry, "starts": True, "actions": _opening(table)}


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
