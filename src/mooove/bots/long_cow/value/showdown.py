"""Roughly how the last turns would go between two players, each with a given hand.

The one who finishes first attacks a herd that has yet to grow, and is attacked in one that has.
"""

from typing import Annotated, NamedTuple

from mooove.bots.long_cow.value.layouts import Layout, Stock, take_stock
from mooove.core.compiled import rule
from mooove.core.structs import Row, clear, struct
from mooove.games.long_cow.attacks import HEAD_AND_TAIL
from mooove.games.long_cow.cards import (
    ALIEN_ABDUCTION,
    COW_TIPPER,
    DEFENCES,
    GUARDS,
    NO_CARD,
    RUSTLER,
    TORNADO,
)
from mooove.games.long_cow.piles import Pile, count_in, holds_any
from mooove.games.long_cow.ribbons import SHORTEST_LONG_COW, SMALLEST_BIG_HERD
from mooove.games.long_cow.scoring import ribbon_points, score
from mooove.games.long_cow.table import BIGGEST_HERD, FIRST_COW, LONGEST_COW, RIBBONS, Table

WORST_FIRST = (RUSTLER, ALIEN_ABDUCTION, COW_TIPPER, TORNADO)
MOST_HITS = 3


class Herd(NamedTuple):
    points: int
    """Without the ribbons that can move."""
    animals: int
    first: int
    """The length of the longest unguarded cow."""
    second: int
    guarded: int


@struct
class Side:
    seat: int
    stock: Stock
    defences: int
    has_guard: bool
    hits: int
    attacks: Annotated[Row[int], MOST_HITS]  # those that would get past the other side's defences


@struct
class Showdown:
    sides: Annotated[Row[Side], 2]
    to_beat: Annotated[Row[int], RIBBONS]  # the least figure, or another player's


@rule
def herd_of(table: Table, seat: int) -> Herd:
    owner, first_cow = table.seats[seat], table.ribbons[FIRST_COW]
    first = second = guarded = 0
    for number in range(owner.cows):
        cow = owner.herd[number]
        length = cow.length * (cow.guard == NO_CARD)
        first, second = max(first, length), max(second, min(first, length))
        guarded = max(guarded, cow.length - length)
    points = score(table, seat) - ribbon_points(table, seat)
    points += first_cow.points * (first_cow.holder == seat)
    return Herd(points, owner.cows + owner.calves, first, second, guarded)


@rule
def take_side(table: Table, seat: int, hand: Pile, can_play: bool, side: Side) -> None:
    take_stock(table, seat, hand, side.stock)
    side.seat, side.defences = seat, count_in(hand, DEFENCES)
    side.has_guard = can_play and holds_any(hand, GUARDS)
    if not can_play:
        clear(side.stock)


@rule
def aim(side: Side, hand: Pile, defences: int) -> None:
    """The defences are kept for the worst attacks."""
    side.hits = 0
    for rank in range(len(WORST_FIRST)):
        for _ in range(hand.counts[WORST_FIRST[rank]]):
            defences -= 1
            if defences < 0 and side.hits < MOST_HITS:
                side.attacks[side.hits] = WORST_FIRST[rank]
                side.hits += 1


@rule
def note_bystanders(table: Table, showdown: Showdown) -> None:
    showdown.to_beat[BIGGEST_HERD] = SMALLEST_BIG_HERD - 1
    showdown.to_beat[LONGEST_COW] = SHORTEST_LONG_COW - 1
    for seat in range(table.players):
        if seat != showdown.sides[0].seat and seat != showdown.sides[1].seat:
            for which in range(BIGGEST_HERD, RIBBONS):
                figure = table.ribbons[which].figures[seat]
                showdown.to_beat[which] = max(showdown.to_beat[which], figure)


@rule
def longest(herd: Herd) -> int:
    return max(herd.first, herd.guarded)


@rule
def grown(herd: Herd, layout: Layout) -> Herd:
    growth = layout.growth * (longest(herd) + layout.growth > layout.new_cow)
    is_guarded = herd.guarded >= herd.first
    first = herd.first + growth * (not is_guarded)
    return Herd(
        herd.points + layout.points,
        herd.animals + layout.animals,
        max(first, layout.new_cow),
        max(herd.second, min(first, layout.new_cow)),
        herd.guarded + growth * is_guarded,
    )


@rule
def attacked(herd: Herd, attacker: Side, can_guard: bool) -> Herd:
    """An attacker's guard is taken to be of the kind that removes the victim's."""
    points, animals, first, second, guarded = herd
    if attacker.has_guard:
        first, second, guarded = max(first, guarded), max(second, min(first, guarded)), 0
    elif can_guard:
        first, second, guarded = second, min(second, HEAD_AND_TAIL), max(first, guarded)
    for hit in range(attacker.hits):
        card = attacker.attacks[hit]
        if card == TORNADO:
            points, first = points - 1, max(first - (first > HEAD_AND_TAIL), second)
        else:
            left = min(first, HEAD_AND_TAIL) * (card == COW_TIPPER)
            points -= (first - left) * (1 + (card == RUSTLER))
            animals -= first > 0 and left == 0
            first, second = second, min(second, HEAD_AND_TAIL)
    return Herd(points, animals, first, second, guarded)


@rule
def ribbon_lead(
    table: Table, showdown: Showdown, which: int, last: int, figures: tuple[int, int]
) -> int:
    ribbon, seat = table.ribbons[which], showdown.sides[last].seat
    last_wins_a_tie = (ribbon.holder == seat) & (ribbon.figures[seat] == figures[1])
    is_won = max(figures[0], figures[1]) > showdown.to_beat[which]
    return ribbon.points * is_won * (2 * (figures[0] >= figures[1] + last_wins_a_tie) - 1)


@rule
def lead_between(table: Table, showdown: Showdown, last: int, early: Herd, late: Herd) -> int:
    """The first side's, whichever is `last` to finish."""
    lead = early.points - late.points
    lead += ribbon_lead(table, showdown, BIGGEST_HERD, last, (early.animals, late.animals))
    lead += ribbon_lead(table, showdown, LONGEST_COW, last, (longest(early), longest(late)))
    return lead * (2 * last - 1)


@rule
def peaceful_lead(table: Table, showdown: Showdown, last: int, herds: tuple[Herd, Herd]) -> int:
    return lead_between(table, showdown, last, herds[1 - last], herds[last])


@rule
def final_lead(
    table: Table,
    showdown: Showdown,
    last: int,
    herds: tuple[Herd, Herd],
    layouts: tuple[Layout, Layout],
) -> int:
    first_side, last_side = showdown.sides[1 - last], showdown.sides[last]
    early = attacked(grown(herds[1 - last], layouts[1 - last]), last_side, first_side.has_guard)
    late = grown(attacked(herds[last], first_side, False), layouts[last])
    return lead_between(table, showdown, last, early, late)
