"""What is committed with an entry: players' lists, the deadline, a result, an alert."""

from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

from mooove.tables import keys
from mooove.tables.protocols import Values
from mooove.tables.results import new_result
from mooove.tables.table import OVER, Table

LAST_MILLISECOND = 10**14
WAKE_BOTS_SECONDS = 5

IsConnected = Callable[[str, int], bool]


def is_indexed(table: Table) -> bool:
    return bool(table.clock or table.players_named)


def index_of(table: Table | None) -> dict[str, str]:
    """The keys by which a table is found, as it stands."""
    if table is None:
        return {}
    index = {keys.named_at(player) + table.id: table.id for player in table.players_named}
    if table.closed or table.moved_to:
        return index
    made = table.settings.milliseconds or 1000 * table.created
    newest_first = f"{LAST_MILLISECOND - made:014}/{table.id}"
    for number, seat in enumerate(table.seats):
        if seat.player and seat.player_id and seat.player.is_listed:
            index[keys.games(seat.player_id) + newest_first] = listing = _listing(table, number)
            if table.status != OVER:
                index[keys.unfinished(seat.player_id) + newest_first] = listing
    if table.clock and (table.clock.due is not None or table.bot_to_act()):
        # A bot's turn has a deadline too, or a restart would leave it waiting for a visitor.
        due = table.clock.due or table.clock.since + WAKE_BOTS_SECONDS
        index[keys.due(keys.DEADLINES, due, table.id)] = table.id
    return index


def changed_values(before: Table | None, after: Table, is_connected: IsConnected | None) -> Values:
    """Without `is_connected` there are no alerts."""
    old, new = index_of(before), index_of(after)
    values = {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
    name = f"{after.id}/{after.sequence}"
    if result := new_result(before, after):
        values[keys.due(keys.RESULTS, after.updated, name)] = result.model_dump_json()
    if is_connected and (alert := _new_alert(before, after, is_connected)):
        values[keys.due(keys.ALERTS, after.updated, name)] = to_json(alert).decode()
    return values


def is_waiting_for(table: Table, seat: int) -> bool:
    return table.person_to_act() == seat and not table.bot_to_act()


def _listing(table: Table, seat: int) -> str:
    listing = {"id": table.id, "game": table.game.name, "status": table.status, "seat": seat}
    return to_json({**listing, "your_turn": is_waiting_for(table, seat)}).decode()


def _new_alert(before: Table | None, after: Table, is_connected: IsConnected) -> dict[str, Any]:
    seat = after.person_to_act()
    if seat is None or not is_waiting_for(after, seat) or is_connected(after.id, seat):
        return {}
    is_news = before is None or before.turn != after.turn or not is_waiting_for(before, seat)
    player = after.seats[seat].player_id
    alert = {"table": after.id, "player": player, "turn": after.turn.step}
    return alert if is_news and player else {}
