"""What each card in a hand is worth keeping.

These rules run at every step of every rollout. They multiply by conditions instead of branching
on them, and loop over all suits instead of those in hand, because hands are unpredictable and a
mispredicted branch costs more than the sums.
"""

from mooove.bots.long_cow.heuristic.parameters import NEVER, Style
from mooove.core.compiled import rule
from mooove.games.long_cow.cards import (
    ALIEN_ABDUCTION,
    ATTACKS,
    BREEDS,
    COW_TIPPER,
    CROSS_BREEDS,
    DEFENCES,
    FOODS,
    GUARDS,
    NO_CARD,
    PART_NAMES,
    PARTS,
    RUSTLER,
    TORNADO,
    is_one_of,
    only,
    split_first,
)
from mooove.games.long_cow.piles import Pile, count_in

PLACES = len(PART_NAMES)
HEAD, MIDDLE, TAIL = range(PLACES)
WILD = BREEDS
SUITS = BREEDS + 1
WRECKERS = ATTACKS & ~only(TORNADO)


@rule
def part_of(suit: int, place: int) -> int:
    return suit * PLACES + place


@rule
def held(hand: Pile, suit: int, place: int) -> int:
    return hand.counts[part_of(suit, place)]


@rule
def middles_among(hand: Pile, kinds: int) -> int:
    count = 0
    for suit in range(SUITS):
        count += held(hand, suit, MIDDLE) * is_one_of(part_of(suit, MIDDLE), kinds)
    return count


@rule
def wreckers_in(pile: Pile) -> int:
    return pile.counts[COW_TIPPER] + pile.counts[ALIEN_ABDUCTION] + pile.counts[RUSTLER]


@rule(forceinline=True)
def part_worth(hand: Pile, style: Style, suit: int, place: int) -> int:
    if suit == WILD:
        return style.keep_wild_middle if place == MIDDLE else style.keep_wild_end
    if place == MIDDLE:
        ends = (held(hand, suit, HEAD) > 0) + (held(hand, suit, TAIL) > 0)
        return style.keep_middle + style.keep_middle_per_end * ends
    these = held(hand, suit, place)
    surplus = these - held(hand, suit, TAIL - place)
    lone = style.keep_lone_end + style.keep_per_surplus_end * (surplus - 1)
    worth = lone * (surplus > 0) + style.keep_paired_end * (surplus <= 0)
    return worth + style.keep_end_per_middle * held(hand, suit, MIDDLE) * (these == 1)


@rule(forceinline=True)
def cheapest_part(hand: Pile, style: Style, kinds: int, place: int) -> tuple[int, int]:
    """The head, middle or tail among these kinds that is least worth keeping, and its worth."""
    best, lowest = NO_CARD, -NEVER // 2
    for suit in range(SUITS):
        is_missing = not is_one_of(part_of(suit, place), kinds & hand.kinds)
        worth = part_worth(hand, style, suit, place) - NEVER * is_missing
        best = part_of(suit, place) if worth < lowest else best
        lowest = min(worth, lowest)
    return best, lowest


@rule
def action_card_worth(hand: Pile, style: Style, card: int) -> int:
    if is_one_of(card, FOODS):
        worth, alike = style.keep_food, FOODS
    elif is_one_of(card, CROSS_BREEDS):
        worth, alike = style.keep_cross_breed, CROSS_BREEDS
    elif is_one_of(card, DEFENCES):
        worth, alike = style.keep_defence, DEFENCES
    elif is_one_of(card, GUARDS):
        worth, alike = style.keep_guard, GUARDS
    elif is_one_of(card, WRECKERS):
        return style.keep_wrecker
    else:
        return style.keep_tornado if card == TORNADO else style.keep_other
    return worth + style.keep_per_spare * (count_in(hand, alike) - 1)


@rule
def best_discard(hand: Pile, style: Style) -> int:
    best, lowest = NO_CARD, -NEVER
    for place in range(PLACES):
        part, worth = cheapest_part(hand, style, PARTS, place)
        if worth < lowest:
            best, lowest = part, worth
    kinds = hand.kinds & ~PARTS
    while kinds:
        card, kinds = split_first(kinds)
        worth = action_card_worth(hand, style, card)
        if worth < lowest:
            best, lowest = card, worth
    return best
