"""The features of a seat's own cards."""

import math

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
from mooove.bots.long_cow.value.layouts import Stock, lay_out, purity
from mooove.core.compiled import rule
from mooove.core.structs import Row
from mooove.games.long_cow.attacks import HEAD_AND_TAIL
from mooove.games.long_cow.cards import (
    BREEDS,
    HEADS,
    MIDDLES,
    TAILS,
    WILDS,
    parts_within,
)
from mooove.games.long_cow.piles import Pile, count_in
from mooove.games.long_cow.ribbons import SHORTEST_LONG_COW
from mooove.games.long_cow.table import LONGEST_COW, Table

MOST_RIBBON_POINTS = 8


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
    to_draw, can_take = expected / (0.6 + expected), table.deck_size > table.owed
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
def extract_ends(table: Table, hand: Pile, features: HandFeatures) -> None:
    pairs = lone_heads = lone_tails = pure = 0
    for suit in range(BREEDS):
        heads, tails = held(hand, suit, HEAD), held(hand, suit, TAIL)
        pairs += min(heads, tails)
        lone_heads += max(heads - tails, 0)
        lone_tails += max(tails - heads, 0)
        pure += held(hand, suit, MIDDLE) * (min(heads, tails) > 0)
    bonus = (HEAD_AND_TAIL * pairs + pure) * purity(table)
    features.purebred_bonus, features.pairs = min(bonus, 24) / POINTS_A_UNIT, min(pairs, 6)
    features.middles = min(middles_among(hand, MIDDLES), 12) / 3
    features.lone_ends[0] = min(lone_heads, lone_tails, 6) / 2
    features.lone_ends[1] = min(max(lone_heads, lone_tails), 8) / 2
    fill_ladder(features.ends_to_cross, min(lone_heads, lone_tails))


@rule
def soft_minimum(count: int, expected: float) -> float:
    """Roughly, the mean of the lesser of a count and a random one."""
    return count * expected / math.sqrt(count * count + expected * expected + expected + 1e-6)


@rule
def extract_mates(table: Table, hand: Pile, unseen: Pile, features: HandFeatures) -> None:
    my_share = table.deck_size / (max(unseen.size, 1) * table.players)
    can_take = table.deck_size > table.owed
    for suit in range(BREEDS):
        surplus = held(hand, suit, HEAD) - held(hand, suit, TAIL)
        wanted, lone = TAIL if surplus > 0 else HEAD, min(abs(surplus), 4)
        expected = held(unseen, suit, wanted) * my_share
        features.mates_to_draw += soft_minimum(lone, expected)
        features.mates_to_take += min(lone, held(table.discard, suit, wanted)) * can_take
    surplus = count_in(hand, HEADS) - count_in(hand, TAILS)
    lacking, lone = TAILS if surplus > 0 else HEADS, min(abs(surplus), 6)
    features.lacking_to_draw = min(count_in(unseen, lacking) * my_share, lone) / 2
    features.lacking_to_take = min(count_in(table.discard, lacking), lone) * can_take / 2


@rule
def extract_layout(table: Table, seat: int, stock: Stock, features: HandFeatures) -> int:
    """Returns how many animals the hand could lay now."""
    layout = lay_out(stock)
    features.points = min(layout.points, 40) / POINTS_A_UNIT
    features.points_near_end = features.points * max(1 - table.deck_size / (4 * table.players), 0)
    fill_ladder(features.cows, layout.animals - stock.calves)
    fill_ladder(features.stranded_middles, layout.stranded)
    fill_ladder(features.growth, layout.growth)
    record = max(best_rival(table, seat, LONGEST_COW), SHORTEST_LONG_COW - 1)
    fill_ladder(features.longest, layout.new_cow - 2)
    fill_ladder(features.longest_lead, layout.new_cow - record + 2)
    if table.ribbons[LONGEST_COW].holder != seat:
        features.longest_ribbon = ribbon_worth(table, LONGEST_COW) * (layout.new_cow > record)
        features.longest_by_food = stock.longest + layout.growth > record
    return layout.animals


@rule
def extract_gift(giving: Pile, features: GiftFeatures) -> None:
    for use in range(len(USES)):
        features.uses[use] = count_in(giving, USES[use])
    features.ends = count_in(giving, (HEADS | TAILS) & ~WILDS)
    features.wild_ends = count_in(giving, (HEADS | TAILS) & WILDS)
    features.middles = count_in(giving, MIDDLES & ~WILDS)
    for suit in range(BREEDS):
        features.one_breed += count_in(giving, parts_within(1 << suit, 1) & ~WILDS) > 1
