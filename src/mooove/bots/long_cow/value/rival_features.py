"""The features of the cards that a seat cannot see. Of other hands it reads only what is known."""

from mooove.bots.long_cow.heuristic.card_values import (
    HEAD,
    MIDDLE,
    SUITS,
    TAIL,
    WILD,
    WRECKERS,
    held,
    part_of,
)
from mooove.bots.long_cow.value.features import USES, RivalFeatures, UnseenFeatures, fill_ladder
from mooove.core.compiled import rule
from mooove.games.long_cow.cards import (
    AUCTIONEER,
    BREEDS,
    CALF,
    CROSS_BREEDS,
    DEFENCES,
    DEJA_MOO,
    KINDS,
    LASSO,
    TORNADO,
    only,
    split_first,
)
from mooove.games.long_cow.piles import Pile, count_in
from mooove.games.long_cow.table import Known, Table

SURE_POINTS = only(CALF) | only(TORNADO) | only(LASSO) | only(AUCTIONEER) | only(DEJA_MOO)


@rule
def extract_unseen(unseen: Pile, features: UnseenFeatures) -> None:
    for use in range(len(USES)):
        count = count_in(unseen, USES[use])
        features.count[use], features.any[use] = min(count, 12) / 4, count > 0
    features.wild_ends = min(held(unseen, WILD, HEAD) + held(unseen, WILD, TAIL), 12) / 4
    ends = middles = 0
    for suit in range(BREEDS):
        ends += held(unseen, suit, HEAD) + held(unseen, suit, TAIL)
        middles += held(unseen, suit, MIDDLE)
    features.ends, features.middles = 2 * ends / (unseen.size + 1), 2 * middles / (unseen.size + 1)


@rule
def extract_discards(discard: Pile, features: UnseenFeatures) -> None:
    features.wild_end_to_take = held(discard, WILD, HEAD) + held(discard, WILD, TAIL) > 0
    features.wild_middle_to_take = held(discard, WILD, MIDDLE) > 0
    for suit in range(SUITS):
        ends = (held(discard, suit, HEAD) > 0) + (held(discard, suit, TAIL) > 0)
        features.ends_to_take += ends / 3
        features.pairs_to_take += ends == 2
        features.middles_to_take += min(held(discard, suit, MIDDLE), 4) / 4


@rule
def known_among(known: Known, kinds: int) -> int:
    count = 0
    while kinds:
        card, kinds = split_first(kinds)
        count += known.counts[card]
    return count


@rule
def hidden_share(known: Known, size: int, unseen: Pile) -> float:
    """The chance that any one unseen card is in a hand of this size."""
    sure = 0
    for card in range(KINDS):
        sure += known.counts[card]
    return (size - sure) / max(unseen.size - sure, 1)


@rule
def chance_to_hold(known: Known, unseen: Pile, share: float, kinds: int) -> float:
    """Roughly."""
    if known_among(known, kinds) > 0:
        return 1.0
    expected = share * count_in(unseen, kinds)
    return expected / (expected + 0.7 * (1 - share) + 1e-6)


@rule
def extract_rival(
    table: Table, seat: int, known: Known, unseen: Pile, weight: float, features: RivalFeatures
) -> None:
    size = table.seats[seat].hand_size + table.seats[seat].giving
    share = hidden_share(known, size, unseen)
    features.hand += weight * min(size, 20) / 8
    fill_ladder(features.fullness, size - table.hand_limit + 5, weight)
    features.known_points += weight * known_among(known, SURE_POINTS)
    features.known_defence += weight * (known_among(known, DEFENCES) > 0)
    features.known_wrecker += weight * (known_among(known, WRECKERS) > 0)
    features.defence += weight * chance_to_hold(known, unseen, share, DEFENCES)
    features.wrecker += weight * chance_to_hold(known, unseen, share, WRECKERS)
    features.cross_breed += weight * chance_to_hold(known, unseen, share, CROSS_BREEDS)
    longest = end_to_take = middles_by_end = middle_to_take = 0.0
    for suit in range(BREEDS):
        head = chance_to_hold(known, unseen, share, only(part_of(suit, HEAD)))
        tail = chance_to_hold(known, unseen, share, only(part_of(suit, TAIL)))
        sure = known.counts[part_of(suit, MIDDLE)]
        middles = sure + share * (held(unseen, suit, MIDDLE) - sure)
        completes = max(
            (held(table.discard, suit, HEAD) > 0) * tail * (1 - head),
            (held(table.discard, suit, TAIL) > 0) * head * (1 - tail),
        )
        features.known_ends += weight * known.counts[part_of(suit, HEAD)]
        features.known_ends += weight * known.counts[part_of(suit, TAIL)]
        features.known_middles += weight * sure
        features.pairs += weight * head * tail
        features.middles_with_ends += weight * head * tail * middles / 2
        longest = max(longest, head * tail * middles)
        end_to_take, middles_by_end = (
            max(end_to_take, completes),
            max(middles_by_end, completes * middles),
        )
        middle_to_take = max(middle_to_take, head * tail * (held(table.discard, suit, MIDDLE) > 0))
    features.longest += weight * longest / 2
    features.end_to_take += weight * 2 * end_to_take
    features.middles_by_end_to_take += weight * middles_by_end
    features.middle_to_take += weight * middle_to_take
