"""The heuristic for cows: which to lay, when, and from what."""

from mooove.bots.long_cow.heuristic.card_values import HEAD, TAIL, cheapest_part, middles_among
from mooove.bots.long_cow.heuristic.parameters import NEVER, POINT, Mood, Style
from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.games.long_cow.actions import END, LAY, PLAY
from mooove.games.long_cow.attacks import HEAD_AND_TAIL
from mooove.games.long_cow.cards import (
    BREEDS,
    CROSS_BREEDS,
    DEFENCES,
    GUARDS,
    HEADS,
    MIDDLES,
    TAILS,
    breed_count,
    parts_within,
    split_first,
)
from mooove.games.long_cow.cows import most_breeds
from mooove.games.long_cow.piles import Pile, holds_any
from mooove.games.long_cow.ribbons import SHORTEST_LONG_COW
from mooove.games.long_cow.table import FIRST_COW, LONGEST_COW, Table

BREED_SETS = 1 << BREEDS
FINAL_COW = 40 * POINT
"""In a final turn everything is played, and the urges only set the order."""


@rule
def is_racing(table: Table) -> bool:
    return table.ribbons[FIRST_COW].holder == NOBODY


@rule
def longest_cow_gain(table: Table, length: int) -> int:
    """The ribbon points that a cow of this length would win for the player whose turn it is."""
    ribbon = table.ribbons[LONGEST_COW]
    if ribbon.holder == NOBODY:
        return ribbon.points * (length >= SHORTEST_LONG_COW)
    return ribbon.points * (ribbon.holder != table.turn and length > ribbon.figures[ribbon.holder])


@rule
def worth_of_ends(hand: Pile, style: Style, parts: int) -> int:
    return cheapest_part(hand, style, parts, HEAD)[1] + cheapest_part(hand, style, parts, TAIL)[1]


@rule
def best_parts(table: Table, hand: Pile, style: Style, most: int) -> int:
    """The kinds to build from, within `most` breeds and after the parts already laid."""
    begun = table.pending
    if most == BREEDS or most == breed_count(begun.breeds):
        return parts_within(begun.breeds, most)
    best, highest = 0, NEVER
    for breeds in range(BREED_SETS):
        if breed_count(breeds) != most or begun.breeds & ~breeds:
            continue
        parts = parts_within(breeds, most)
        if holds_any(hand, parts & TAILS) and (begun.length > 0 or holds_any(hand, parts & HEADS)):
            rating = 2 * POINT * middles_among(hand, parts)
            rating -= cheapest_part(hand, style, parts, TAIL)[1]
            if begun.length == 0:
                rating -= cheapest_part(hand, style, parts, HEAD)[1]
            if rating > highest:
                best, highest = parts, rating
    return best


@rule
def next_part(table: Table, hand: Pile, style: Style) -> int:
    """A head, every middle that fits, and a tail."""
    parts = best_parts(table, hand, style, most_breeds(table.pending.card)) & hand.kinds
    if table.pending.length == 0:
        return cheapest_part(hand, style, parts, HEAD)[0]
    if parts & MIDDLES:
        return split_first(parts & MIDDLES)[0]
    return cheapest_part(hand, style, parts, TAIL)[0]


@rule
def urge_to_lay(table: Table, hand: Pile, style: Style, mood: Mood, parts: int, cross: int) -> int:
    """For the longest cow of these kinds, which needs `cross` cross-breed cards."""
    middles, ends = middles_among(hand, parts), worth_of_ends(hand, style, parts)
    if mood.is_final:
        return FINAL_COW + POINT * middles - ends // 2 - cross * POINT // 2
    length = middles + HEAD_AND_TAIL
    at_risk = (mood.wreckers > 0) & (not holds_any(hand, GUARDS | DEFENCES))
    urge = style.cow + (style.cow_per_middle + style.cow_per_middle_at_risk * at_risk) * middles
    urge += style.cow_crossed * cross - style.cow_thrift * ends // POINT
    urge += style.cow_late * mood.is_late + style.cow_first * is_racing(table)
    urge += style.cow_longest * longest_cow_gain(table, length)
    return urge + style.relief * min(mood.excess, length + cross)


@rule
def best_cow(table: Table, hand: Pile, style: Style, mood: Mood) -> tuple[int, int]:
    """The first step of the cow that it most wants to lay, and that urge."""
    best, highest = END, NEVER
    if not (holds_any(hand, HEADS) and holds_any(hand, TAILS)):
        return best, highest
    for breed in range(BREEDS):
        parts = parts_within(1 << breed, 1)
        if holds_any(hand, parts & HEADS) & holds_any(hand, parts & TAILS):
            urge = urge_to_lay(table, hand, style, mood, parts, 0)
            if urge > highest:
                best, highest = LAY + cheapest_part(hand, style, parts, HEAD)[0], urge
    crosses = hand.kinds & CROSS_BREEDS
    while crosses:
        card, crosses = split_first(crosses)
        parts = best_parts(table, hand, style, most_breeds(card))
        urge = urge_to_lay(table, hand, style, mood, parts, 1)
        if urge > highest:
            best, highest = PLAY + card, urge
    return best, highest
