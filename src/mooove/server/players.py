"""What a player does that takes more than one entry: moving, coming back, claiming a seat."""

from mooove.server import moves, seating
from mooove.server.audience import Audience
from mooove.server.bodies import Move
from mooove.server.errors import Refusal
from mooove.server.hall import Hall
from mooove.server.table import Entry, Table


async def play_move(hall: Hall, table: Table, token_hash: str | None, move: Move) -> None:
    await take_seat_back(hall, table, token_hash)
    await hall.change(table, lambda table: moves.make_move(table, token_hash, move))


async def take_seat_back(hall: Hall, table: Table, token_hash: str | None) -> None:
    """Send away the bot that stands in for this player, if there is one."""
    if seating.come_back(table, token_hash):
        await hall.change(table, lambda table: seating.come_back(table, token_hash))


def require_absent(audience: Audience, tables: list[Table], token_hash: str | None) -> None:
    if any(audience.is_connected(table, token_hash) for table in tables):
        raise Refusal("player-present")


async def claim_seat(
    hall: Hall, audience: Audience, table: Table, claim_hash: str, token_hash: str
) -> None:
    """The new token takes the old one's place here, and at every rematch since."""
    tables = await hall.with_rematches(table)
    old_hash = table.seats[seating.claimed_seat(table, claim_hash)].token_hash

    def use_claim(table: Table) -> Entry | None:
        seating.claimed_seat(table, claim_hash)
        require_absent(audience, tables, old_hash)
        return seating.change_token(table, old_hash, token_hash)

    await hall.change(table, use_claim)
    for later in (await hall.with_rematches(table))[1:]:
        await hall.change(later, lambda later: seating.change_token(later, old_hash, token_hash))
