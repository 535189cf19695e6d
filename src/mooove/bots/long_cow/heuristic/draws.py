"""The heuristic for the start of a turn: draw, unless a part is unlikely to come otherwise."""

from mooove.bots.long_cow.heuristic.card_values import (
    HEAD,
    MIDDLE,
    PLACES,
    TAIL,
    WILD,
    held,
    middles_among,
    part_of,
)
from mooove.bots.long_cow.heuristic.cows import is_racing
from mooove.bots.long_cow.heuristic.parameters import NEVER, POINT, Style
from mooove.core.compiled import rule
from mooove.games.long_cow.actions import DRAW, TAKE
from mooove.games.long_cow.cards import BREEDS, CROSS_BREEDS, HEADS, MIDDLES, TAILS
from mooove.games.long_cow.piles import Pile, holds, holds_any
from mooove.games.long_cow.table import Table
from mooove.games.long_cow.turns import DRAWN_CARDS, may_take


@rule
def draws_left(table: Table) -> int:
    return (table.deck_size + DRAWN_CARDS - 1) // DRAWN_CARDS


@rule
def chance_to_miss(table: Table, unseen: Pile, suit: int, place: int, needed: int) -> int:
    """Roughly, in hundredths, the chance of drawing fewer of these ends than are needed."""
    copies = held(unseen, suit, place) + held(unseen, WILD, place)
    expected = copies * table.deck_size / (unseen.size * table.players)
    return int(POINT * max(1 - expected / (needed + 0.7), 0.0))


@rule
def urge_for_middle(hand: Pile, style: Style, suit: int) -> int:
    has_ends = (held(hand, suit, HEAD) > 0) & (held(hand, suit, TAIL) > 0)
    is_useless = not (has_ends | holds_any(hand, CROSS_BREEDS))
    urge = style.take_middle + style.take_middle_per_middle * held(hand, suit, MIDDLE)
    return urge + NEVER * is_useless


@rule(forceinline=True)
def urge_for_end(
    table: Table, hand: Pile, unseen: Pile, style: Style, suit: int, place: int
) -> int:
    these = held(hand, suit, place)
    needed = held(hand, suit, TAIL - place) + held(hand, WILD, TAIL - place) - these
    if needed <= 0:
        return NEVER
    middles = held(hand, suit, MIDDLE) + held(hand, WILD, MIDDLE)
    if holds_any(hand, CROSS_BREEDS) and not holds_any(hand, TAILS if place == TAIL else HEADS):
        middles = middles_among(hand, MIDDLES)
    middles *= these + held(hand, WILD, place) == 0
    at_stake = style.take_scarce_end + style.take_scarce_per_middle * middles
    urge = style.take_end + style.take_end_per_middle * middles
    urge += style.take_for_first_cow * is_racing(table)
    return urge + at_stake * chance_to_miss(table, unseen, suit, place, needed) // POINT


@rule
def draw_or_take(table: Table, hand: Pile, unseen: Pile, style: Style) -> int:
    if not may_take(table):
        return DRAW
    bonus = style.take_to_stall * (draws_left(table) == 1)
    bonus += style.take_when_free * (draws_left(table) % table.players == 0)
    bonus += style.take_when_full * (hand.size >= table.hand_limit)
    best, highest = DRAW, -bonus
    for place in range(PLACES):
        has_wild = holds(table.discard, part_of(WILD, place))
        for suit in range(BREEDS):
            has_plain = holds(table.discard, part_of(suit, place))
            if place == MIDDLE:
                urge = urge_for_middle(hand, style, suit)
            elif has_plain | has_wild:
                urge = urge_for_end(table, hand, unseen, style, suit, place)
            else:
                continue
            if urge > highest and has_plain:
                best, highest = TAKE + part_of(suit, place), urge
            if urge + style.take_wild > highest and has_wild:
                best, highest = TAKE + part_of(WILD, place), urge + style.take_wild
    return best
