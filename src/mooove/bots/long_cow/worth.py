"""What each card in a hand is worth keeping, and which part is worth taking."""

from mooove.bots.long_cow.casual import count_in
from mooove.bots.long_cow.style import NEVER, Style
from mooove.core.compiled import rule
from mooove.games.long_cow.cards import (
    ATTACKS,
    BREEDS,
    CROSS_BREEDS,
    DEFENCES,
    FOODS,
    GUARDS,
    NO_CARD,
    PART_NAMES,
    PARTS,
    TORNADO,
    is_one_of,
    only,
    split_first,
    suit_of,
)
from mooove.games.long_cow.piles import Pile, holds_any

HEAD, MIDDLE, TAIL = range(len(PART_NAMES))
PLACES = len(PART_NAMES)
WILD = BREEDS
WRECKERS = ATTACKS & ~only(TORNADO)


@rule
def held(hand: Pile, suit: int, place: int) -> int:
    return hand.counts[suit * PLACES + place]


@rule
def part_worth(hand: Pile, style: Style, part: int) -> int:
    suit, place = suit_of(part), part % PLACES
    if suit == WILD:
        return style.keep_wild_middle if place == MIDDLE else style.keep_wild_end
    if place == MIDDLE:
        ends = (held(hand, suit, HEAD) > 0) + (held(hand, suit, TAIL) > 0)
        return style.keep_middle + style.keep_middle_per_end * ends
    surplus = hand.counts[part] - held(hand, suit, TAIL - place)
    worth = style.keep_paired_end
    if surplus > 0:
        worth = style.keep_lone_end + style.keep_per_surplus_end * (surplus - 1)
    if hand.counts[part] == 1:
        worth += style.keep_end_per_middle * held(hand, suit, MIDDLE)
    return worth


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
def cheapest(hand: Pile, style: Style, kinds: int) -> tuple[int, int]:
    """The card of these kinds that is least worth keeping, and its worth."""
    best, lowest = NO_CARD, -NEVER
    kinds &= hand.kinds
    while kinds:
        card, kinds = split_first(kinds)
        if is_one_of(card, PARTS):
            worth = part_worth(hand, style, card)
        else:
            worth = action_card_worth(hand, style, card)
        if worth < lowest:
            best, lowest = card, worth
    return best, lowest


@rule
def urge_to_take(hand: Pile, style: Style, suit: int, place: int, racing: bool) -> int:
    """For a part that would serve in a cow of this suit."""
    middles = held(hand, suit, MIDDLE)
    if place == MIDDLE:
        has_ends = held(hand, suit, HEAD) > 0 and held(hand, suit, TAIL) > 0
        if has_ends or holds_any(hand, CROSS_BREEDS):
            return style.take_middle + style.take_middle_per_middle * middles
        return NEVER
    these = held(hand, suit, place)
    if held(hand, suit, TAIL - place) + held(hand, WILD, TAIL - place) <= these:
        return NEVER
    urge = style.take_end + style.take_for_first_cow * racing
    return urge + style.take_end_per_middle * middles * (these == 0)


@rule
def best_take(hand: Pile, style: Style, discard: Pile, racing: bool) -> tuple[int, int]:
    best, highest = NO_CARD, NEVER - 1
    kinds = discard.kinds & PARTS
    while kinds:
        part, kinds = split_first(kinds)
        is_wild = suit_of(part) == WILD
        for suit in range(BREEDS):
            if is_wild or suit == suit_of(part):
                urge = urge_to_take(hand, style, suit, part % PLACES, racing)
                urge += style.take_wild * is_wild
                if urge > highest:
                    best, highest = part, urge
    return best, highest
