"""Who has turns to come, as the deck runs out."""

from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.games.long_cow.table import Phase, Table
from mooove.games.long_cow.turns import DRAWN_CARDS, DRY_TURNS_A_PLAYER


@rule
def has_finished(table: Table, seat: int) -> bool:
    wait = (seat - table.turn) % table.players
    return table.last_seat != NOBODY and wait > (table.last_seat - table.turn) % table.players


@rule
def draws_left(table: Table) -> tuple[int, int]:
    """If everyone keeps drawing: those before the turn next passes on, and those after."""
    draws = (table.deck_size - table.owed + 1) // DRAWN_CARDS
    before_passing = min((table.phase == Phase.DRAW) + table.extra_turns, draws)
    return before_passing, draws - before_passing


@rule
def last_seat(table: Table) -> int:
    """If everyone keeps drawing."""
    if table.last_seat != NOBODY:
        return table.last_seat
    return (table.turn + draws_left(table)[1] - 1) % table.players


@rule
def dry_turns(table: Table) -> int:
    """Once this turn is over, unless it has yet to begin."""
    if table.phase == Phase.DRAWING:
        return 0
    return table.dry_turns + (table.phase != Phase.DRAW and not table.drew)


@rule
def takes_left(table: Table) -> int:
    """Before somebody must draw."""
    return max(DRY_TURNS_A_PLAYER * table.players - dry_turns(table), 0)
