"""The features of a seat's own cards."""

from mooove.bots.long_cow.heuristic.card_values import (
    HEAD,
    MIDDLE,
    TAIL,
    WILD,
    held,
    middles_among,
)
from mooove.bots.long_cow.heuristic.targets import best_rival
from mooove.bots.long_cow.value.features import (
    POINTS_A_UNIT,
    USES,
    BreedFeatures,
    GiftFeatures,
    HandFeatures,
    fill_ladder,
)
from mooove.core.compiled import rule
from mooove.core.structs import Row
from mooove.games.long_cow.attacks import HEAD_AND_TAIL
from mooove.games.long_cow.cards import (
    BREEDS,
    CALF,
    CROSS_BREEDS,
    FOODS,
    HEADS,
    MIDDLES,
    TAILS,
    WILDS,
    parts_within,
)
from mooove.games.long_cow.piles import Pile, count_in
from mooove.games.long_cow.ribbons import SHORTEST_LONG_COW
from mooove.games.long_cow.table import LONGEST_COW, Table

MOST_PURITY = 2
MOST_RIBBON_POINTS = 8


@rule
def purity(table: Table) -> int:
    """The bonus for each purebred card, within what the network has met."""
    return min(table.purebred_points - 1, MOST_PURITY)


@rule
def ribbon_worth(table: Table, which: int) -> float:
    return min(table.ribbons[which].points, MOST_RIBBON_POINTS) / POINTS_A_UNIT


@rule
def extract_breed(
    table: Table, hand: Pile, unseen: Pile, suit: int, fed: int, groups: Row[BreedFeatures]
) -> None:
    heads, tails = held(hand, suit, HEAD), held(hand, suit, TAIL)
    head_is_scarcer = held(unseen, suit, HEAD) < held(unseen, suit, TAIL)
    wanted = HEAD if heads < tails or (heads == tails and head_is_scarcer) else TAIL
    fewer, more = min(heads, tails), min(max(heads, tails), 3)
    features = groups[more if fewer == 0 else 3 + more if fewer == 1 else 7]
    my_share = table.deck_size / (max(unseen.size, 1) * table.players)
    expected, others = held(unseen, suit, wanted) * my_share, held(unseen, suit, TAIL - wanted)
    to_draw, can_take = expected / (0.6 + expected), table.deck_size > 0
    to_take = can_take & (held(table.discard, suit, wanted) > 0)
    wild, middles = held(hand, WILD, wanted) > 0, min(held(hand, suit, MIDDLE), 8)
    features.breeds += 1
    fill_ladder(features.middles, middles)
    features.middles[3] += max(middles - 4, 0)
    features.end_to_draw += to_draw
    features.end_to_take += to_take
    features.other_end_to_draw += others * my_share / (0.6 + others * my_share)
    features.other_end_to_take += can_take & (held(table.discard, suit, TAIL - wanted) > 0)
    features.wild_end += wild
    features.middles_by_end_to_draw += middles * to_draw / 2
    features.middles_by_end_at_hand += middles * (to_take | wild) / 2
    features.middles_to_feed += min(middles, 2) * (fed >> suit & 1) / 2
    features.middles_to_draw += held(unseen, suit, MIDDLE) * my_share / 2
    features.middle_to_take += can_take & (held(table.discard, suit, MIDDLE) > 0)
    features.middles_by_purity += middles * purity(table) / 2


@rule
def extract_cards(table: Table, hand: Pile, features: HandFeatures) -> None:
    features.size = min(hand.size, 20) / 8
    fill_ladder(features.fullness, hand.size - table.hand_limit + 5)
    for use in range(len(USES)):
        count = count_in(hand, USES[use])
        features.held[use], features.spare[use] = count > 0, min(max(count - 1, 0), 4)
    heads, tails = min(held(hand, WILD, HEAD), 3), min(held(hand, WILD, TAIL), 3)
    features.wild_ends[0], features.wild_ends[1] = heads + tails > 0, heads + tails
    features.wild_ends[2] = min(heads, tails)


@rule
def extract_cows_in_hand(
    table: Table, seat: int, hand: Pile, fed: int, features: HandFeatures
) -> int:
    """Roughly what the hand could lay now. Returns how many animals."""
    wild_heads, wild_tails = held(hand, WILD, HEAD), held(hand, WILD, TAIL)
    wilds, middles = held(hand, WILD, MIDDLE), middles_among(hand, MIDDLES)
    pairs = lone_heads = lone_tails = longest = pure = placed = meals = 0
    by_wild_head = by_wild_tail = 0
    for suit in range(BREEDS):
        heads, tails, own = held(hand, suit, HEAD), held(hand, suit, TAIL), held(hand, suit, MIDDLE)
        is_paired = min(heads, tails) > 0
        pairs += min(heads, tails)
        lone_heads += max(heads - tails, 0)
        lone_tails += max(tails - heads, 0)
        pure += own * is_paired
        meals += own * (fed >> suit & 1) * (not is_paired)
        if heads + wild_heads > 0 and tails + wild_tails > 0:
            longest = max(longest, HEAD_AND_TAIL + own + wilds)
            by_wild_head = max(by_wild_head, own * (heads == 0))
            by_wild_tail = max(by_wild_tail, own * (heads > 0 and tails == 0))
    crosses, foods = count_in(hand, CROSS_BREEDS), count_in(hand, FOODS)
    ends = min(lone_heads + wild_heads, lone_tails + wild_tails)
    cows = pairs + min(ends, wild_heads + wild_tails + crosses)
    if crosses > 0 and cows > 0:
        longest, placed = max(longest, HEAD_AND_TAIL + middles), middles
    elif cows > 0:
        placed = pure + by_wild_head + by_wild_tail + wilds
    free = wilds * (table.free_wilds and fed != 0)
    placed = max(placed, free)
    placed += min(meals + wilds * (fed != 0), foods, middles - placed)
    calves = hand.counts[CALF] * (cows > 0 or table.seats[seat].has_laid)
    bonus = (HEAD_AND_TAIL * pairs + pure) * purity(table)
    points = min(HEAD_AND_TAIL * cows + placed + calves + bonus, 40) / POINTS_A_UNIT
    features.points, features.purebred_bonus = points, min(bonus, 24) / POINTS_A_UNIT
    features.points_near_end = points * max(1 - table.deck_size / (4 * table.players), 0)
    features.middles, features.pairs = min(middles, 12) / 3, min(pairs, 6)
    features.lone_ends[0] = min(lone_heads, lone_tails, 6) / 2
    features.lone_ends[1] = min(max(lone_heads, lone_tails), 8) / 2
    fill_ladder(features.cows, cows)
    fill_ladder(features.ends_to_cross, min(lone_heads, lone_tails))
    fill_ladder(features.stranded_middles, middles - placed)
    fill_ladder(features.meals, min(meals + wilds, foods))
    extract_longest(table, seat, longest, min(meals + wilds, foods + free), features)
    return cows + calves


@rule
def extract_longest(
    table: Table, seat: int, longest: int, meals: int, features: HandFeatures
) -> None:
    ribbon = table.ribbons[LONGEST_COW]
    record = max(best_rival(table, seat, LONGEST_COW), SHORTEST_LONG_COW - 1)
    fill_ladder(features.longest, longest - 2)
    fill_ladder(features.longest_lead, longest - record + 2)
    if ribbon.holder != seat:
        features.longest_ribbon = ribbon_worth(table, LONGEST_COW) * (longest > record)
        features.longest_by_food = ribbon.figures[seat] + meals > record


@rule
def extract_gift(giving: Pile, features: GiftFeatures) -> None:
    for use in range(len(USES)):
        features.uses[use] = count_in(giving, USES[use])
    features.ends = count_in(giving, (HEADS | TAILS) & ~WILDS)
    features.wild_ends = count_in(giving, (HEADS | TAILS) & WILDS)
    features.middles = count_in(giving, MIDDLES & ~WILDS)
    for suit in range(BREEDS):
        features.one_breed += count_in(giving, parts_within(1 << suit, 1) & ~WILDS) > 1
