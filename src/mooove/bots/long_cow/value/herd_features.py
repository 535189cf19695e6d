"""The features of the herds, and of how several opponents stand to each other."""

import math

from mooove.bots.long_cow.heuristic.targets import best_rival, herd_ribbon_loss, length_ribbon_loss
from mooove.bots.long_cow.value.features import (
    POINTS_A_UNIT,
    CrowdFeatures,
    HerdFeatures,
    fill_ladder,
)
from mooove.bots.long_cow.value.hand_features import ribbon_worth
from mooove.bots.long_cow.value.layouts import purity
from mooove.bots.long_cow.value.turns import has_finished
from mooove.core.compiled import rule
from mooove.core.structs import Row
from mooove.games.long_cow.cards import (
    ALIEN_ABDUCTION,
    BREEDS,
    COW_TIPPER,
    NO_CARD,
    RUSTLER,
    breed_count,
)
from mooove.games.long_cow.piles import Pile, holds
from mooove.games.long_cow.scoring import is_purebred, score
from mooove.games.long_cow.table import BIGGEST_HERD, LONGEST_COW, RIBBONS, Seat, Table

EVERY_BREED = (1 << BREEDS) - 1
ENVY = 0.5
"""To an attacker, a point of a victim's score counts as this many cards of a cow."""


@rule
def extract_herd(table: Table, seat: int, weight: float, features: HerdFeatures) -> tuple[int, int]:
    """Returns the breeds that it can be fed, and the length of its longest unguarded cow."""
    owner = table.seats[seat]
    longest = first = second = pure_first = pure_second = fed = guards = 0
    has_mixed_cow = False
    for number in range(owner.cows):
        cow = owner.herd[number]
        length = cow.length * (cow.guard == NO_CARD)
        longest = number if length > first else longest
        first, second = max(first, length), max(second, min(first, length))
        guards += cow.guard != NO_CARD
        fed |= cow.breeds or EVERY_BREED
        if table.purebred_points != 1:
            is_pure = is_purebred(owner, number)
            pure_second = max(pure_second, min(pure_first, length * is_pure))
            pure_first = max(pure_first, length * is_pure)
            has_mixed_cow |= not is_pure
    features.has_laid += weight * owner.has_laid
    features.animals += weight * min(owner.cows + owner.calves, 20) / 5
    features.guards += weight * min(guards, 4)
    features.can_be_fed += weight * breed_count(fed) / BREEDS
    features.has_mixed_cow += weight * has_mixed_cow
    features.bonus_unguarded[0] += weight * min(pure_first, 10) * purity(table) / POINTS_A_UNIT
    features.bonus_unguarded[1] += weight * min(pure_second, 10) * purity(table) / POINTS_A_UNIT
    fill_ladder(features.calves, owner.calves, weight)
    fill_ladder(features.longest, table.ribbons[LONGEST_COW].figures[seat] - 2, weight)
    fill_ladder(features.longest_unguarded, first - 1, weight)
    fill_ladder(features.next_unguarded, second - 1, weight)
    for which in range(RIBBONS):
        if table.ribbons[which].holder == seat:
            features.ribbons[which] += weight
            features.ribbon_points[which] += weight * ribbon_worth(table, which)
    would_lose = herd_ribbon_loss(table, seat) > 0
    features.herd_ribbon_at_risk += weight * ribbon_worth(table, BIGGEST_HERD) * would_lose
    would_lose = first > 0 and length_ribbon_loss(table, seat, longest, 0) > 0
    features.length_ribbon_at_risk += weight * ribbon_worth(table, LONGEST_COW) * would_lose
    return fed, first


@rule
def attack_points(hand: Pile, length: int) -> int:
    """What the best attack in hand would gain on a cow of this length."""
    tipped = max(length - 2, 0) * holds(hand, COW_TIPPER)
    return max(tipped, length * holds(hand, ALIEN_ABDUCTION), 2 * length * holds(hand, RUSTLER))


@rule
def longest_unguarded(owner: Seat) -> int:
    longest = 0
    for number in range(owner.cows):
        longest = max(longest, owner.herd[number].length * (owner.herd[number].guard == NO_CARD))
    return longest


@rule
def extract_crowd(
    table: Table, seat: int, hand: Pile, weights: Row[float], features: CrowdFeatures
) -> None:
    animals, length = best_rival(table, seat, BIGGEST_HERD), best_rival(table, seat, LONGEST_COW)
    best, target, tempting = 0, 0, -math.inf
    for place in range(table.players - 1):
        rival, own = (seat + 1 + place) % table.players, features.seats[place]
        points, exposed = score(table, rival), longest_unguarded(table.seats[rival])
        best, target = max(best, points), max(target, exposed)
        tempting = max(tempting, exposed + ENVY * points * (exposed > 0))
        own.weight, own.finished = weights[rival], has_finished(table, rival)
        own.animals_behind = min(animals - table.ribbons[BIGGEST_HERD].figures[rival], 4) / 3
        own.length_behind = min(length - table.ribbons[LONGEST_COW].figures[rival], 4) / 3
        own.longest_unguarded = min(exposed, 8) / POINTS_A_UNIT
        own.hand = min(table.seats[rival].hand_size, 20) / 8
    for place in range(table.players - 1):
        behind = best - score(table, (seat + 1 + place) % table.players)
        features.seats[place].points_behind = min(behind, 12) / (2 * POINTS_A_UNIT)
    points, exposed = score(table, seat), longest_unguarded(table.seats[seat])
    features.lead = min(max(points - best, -24), 24) / (2 * POINTS_A_UNIT)
    fill_ladder(features.lead_ladder, (points - best + 4) // 2)
    features.best_attack = min(attack_points(hand, target), 16) / POINTS_A_UNIT
    fill_ladder(features.as_a_target, int(exposed + ENVY * points - tempting + 4) * (exposed > 0))
