"""What a player does in the same way over HTTP and on a socket."""

from mooove.server import moves, seating
from mooove.server.bodies import Move
from mooove.server.hall import Hall
from mooove.server.table import Table


async def play_move(hall: Hall, table: Table, token_hash: str | None, move: Move) -> None:
    await take_seat_back(hall, table, token_hash)
    await hall.change(table, lambda table: moves.make_move(table, token_hash, move))


async def take_seat_back(hall: Hall, table: Table, token_hash: str | None) -> None:
    """Send away the bot that stands in for this player, if there is one."""
    if seating.come_back(table, token_hash):
        await hall.change(table, lambda table: seating.come_back(table, token_hash))
