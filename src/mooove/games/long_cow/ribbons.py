"""First Cow, Biggest Herd and Longest Cow."""

from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.core.events import tell
from mooove.games.long_cow.codes import Told
from mooove.games.long_cow.herds import greatest_length
from mooove.games.long_cow.table import BIGGEST_HERD, FIRST_COW, LONGEST_COW, Ribbon, State, Table

SMALLEST_BIG_HERD = 3
SHORTEST_LONG_COW = 5


@rule
def claim_first_cow(state: State, seat: int) -> None:
    if state.table.ribbons[FIRST_COW].holder == NOBODY:
        award(state, FIRST_COW, seat)


@rule
def settle_ribbons(state: State, changed: int) -> None:
    """Call this whenever a seat's herd has changed."""
    table = state.table
    measure_herd(table, changed)
    award(state, BIGGEST_HERD, biggest_herd(table))
    award(state, LONGEST_COW, longest_cow(table))


@rule
def measure_herd(table: Table, seat: int) -> None:
    owner = table.seats[seat]
    set_figure(table.ribbons[BIGGEST_HERD], table.players, seat, owner.cows + owner.calves)
    set_figure(table.ribbons[LONGEST_COW], table.players, seat, greatest_length(owner))


@rule
def set_figure(ribbon: Ribbon, players: int, seat: int, figure: int) -> None:
    """A seat whose figure changes goes to the back of the queue for ties."""
    if ribbon.figures[seat] == figure:
        return
    ribbon.figures[seat] = figure
    for place in range(players - 1):
        if ribbon.seniority[place] == seat:
            ribbon.seniority[place] = ribbon.seniority[place + 1]
            ribbon.seniority[place + 1] = seat


@rule
def biggest_herd(table: Table) -> int:
    ribbon = table.ribbons[BIGGEST_HERD]
    leader = senior_leader(ribbon, table.players, SMALLEST_BIG_HERD)
    if leader == NOBODY or ribbon.holder == NOBODY:
        return leader
    return leader if ribbon.figures[leader] > ribbon.figures[ribbon.holder] else ribbon.holder


@rule
def longest_cow(table: Table) -> int:
    return senior_leader(table.ribbons[LONGEST_COW], table.players, SHORTEST_LONG_COW)


@rule
def senior_leader(ribbon: Ribbon, players: int, minimum: int) -> int:
    """The leader who has had their figure the longest, if it meets the minimum."""
    leader, to_beat = NOBODY, minimum - 1
    for place in range(players):
        seat = ribbon.seniority[place]
        if ribbon.figures[seat] > to_beat:
            leader, to_beat = seat, ribbon.figures[seat]
    return leader


@rule
def award(state: State, which: int, seat: int) -> None:
    ribbon = state.table.ribbons[which]
    if ribbon.holder != seat:
        tell(state.log, Told.RIBBON, seat, which, ribbon.holder)
        ribbon.holder = seat


def possible_holders(table: Table, which: int) -> list[int]:
    """The seats that could hold a ribbon, going by the herds alone."""
    seats = range(table.players)
    if which == FIRST_COW:
        return [seat for seat in seats if table.seats[seat].has_laid]
    figures = table.ribbons[which].figures[: table.players]
    best = max(*figures, SMALLEST_BIG_HERD if which == BIGGEST_HERD else SHORTEST_LONG_COW)
    return [seat for seat in seats if figures[seat] == best]
