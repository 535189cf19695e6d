"""What becomes of a player's seats. Each function returns the entry to log, if one is needed."""

from dataclasses import replace
from typing import Any

from mooove.tables import entries
from mooove.tables.entries import Entry, SeatUpdated
from mooove.tables.player_names import distinct_name
from mooove.tables.players import Player
from mooove.tables.protocols import Stored
from mooove.tables.seats import Seat, free_cow, hash_token, new_secret
from mooove.tables.table import Table


def seat_held_by(table: Table, player_id: str) -> int | None:
    return next((at for at, seat in enumerate(table.seats) if seat.player_id == player_id), None)


def adopt(player: Player, token_hash: str, host_hash: str | None, table: Table) -> Entry | None:
    """Only a seat that has no player, so that a seat's token can never rob one."""
    at = table.seat_of(token_hash)
    if at is None or table.seats[at].player_id or seat_held_by(table, player.id) is not None:
        return None
    link = replace(player.link(), cow=free_cow(table.seats, player.cow))
    name = table.seats[at].name or _name_at(table, at, player)
    occupant = replace(table.seats[at], name=name, player=link)
    host_player = player.id if host_hash == table.host_hash and not table.host_player else None
    return SeatUpdated(seat=at, occupant=occupant, host_player=host_player)


def rename(table: Table, player: Player) -> Entry | None:
    at = seat_held_by(table, player.id)
    return None if at is None else _updated(table, at, name=_name_at(table, at, player))


def hand_back(table: Table, player: Player) -> Entry | None:
    """Only the player's new token is left. Nobody holds those that replace the others."""
    at = seat_held_by(table, player.id)
    if at is None or (link := table.seats[at].player) is None:
        return None
    if link.token_hash == player.token_hash:
        return None
    link = replace(link, token_hash=player.token_hash)
    return SeatUpdated(
        seat=at,
        occupant=replace(table.seats[at], token_hash=hash_token(new_secret()), player=link),
        host_hash=hash_token(new_secret()) if table.host_player == player.id else None,
        notice="handed-back",
    )


def forget(table: Table, player: Player) -> Entry | None:
    named = (at for at, seat in enumerate(table.seats) if _is_named_for(seat, player.id))
    at = next(named, None)
    return None if at is None else _updated(table, at, name="", player=None)


def unlist(table: Table, at: int) -> Entry | None:
    link = table.seats[at].player
    return _updated(table, at, player=link and replace(link, is_listed=False))


def change_own_token(table: Table, at: int, token_hash: str) -> Entry | None:
    return _updated(table, at, token_hash=token_hash)


def without_name(log: list[Stored], player_id: str) -> list[Stored]:
    """The entries that name the player, as they would be without. Some are from before adoption."""
    read = {stored: entries.read_entry(stored.body) for stored in log if '"name"' in stored.body}
    seats = [seat for entry in read.values() for seat in _seats_in(entry)]
    names = {seat.name for seat in seats if _is_named_for(seat, player_id)}

    def blank(seat: Seat) -> Seat:
        is_theirs = _is_named_for(seat, player_id) or (seat.name in names and not seat.player)
        return replace(seat, name="") if is_theirs else seat

    changed = []
    for stored, entry in read.items():
        if (blanked := list(map(blank, _seats_in(entry)))) != _seats_in(entry):
            changed.append(stored._replace(body=entries.write_entry(_with_seats(entry, blanked))))
    return changed


def _seats_in(entry: Entry) -> list[Seat]:
    match entry:
        case entries.Created(seats=seats):
            return seats
        case entries.Seated(player=seat) | SeatUpdated(occupant=seat):
            return [seat]
    return []


def _with_seats(entry: Entry, seats: list[Seat]) -> Entry:
    if isinstance(entry, entries.Created):
        return entry.model_copy(update={"seats": seats})
    return entry.model_copy(update={"player" if entry.kind == "seated" else "occupant": seats[0]})


def _is_named_for(seat: Seat, player_id: str) -> bool:
    return seat.player is not None and seat.player.id == player_id


def _name_at(table: Table, at: int, player: Player) -> str:
    others = (seat.name for other, seat in enumerate(table.seats) if other != at)
    return distinct_name(player.name, others)


def _updated(table: Table, at: int, **changes: Any) -> Entry | None:
    occupant = replace(table.seats[at], **changes)
    return None if occupant == table.seats[at] else SeatUpdated(seat=at, occupant=occupant)
