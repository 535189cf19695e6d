"""A position as one seat knows it, in numbers that a small network can learn from.

Nothing here tells one breed from another, or a head from a tail, since the rules do not either.
Counts are given as ladders (1 for each rung reached), which spares the network learning steps.
A change to these fields needs new weights.
"""

from typing import Annotated

from mooove.core.compiled import rule
from mooove.core.structs import Row, struct
from mooove.games.long_cow.cards import (
    ALIEN_ABDUCTION,
    AUCTIONEER,
    CALF,
    COW_LOVE,
    COW_TIPPER,
    CROSS_BREEDS,
    DEFENCES,
    DEJA_MOO,
    FOODS,
    GUARDS,
    LASSO,
    RUSTLER,
    TORNADO,
    WILD_MIDDLE,
    only,
)
from mooove.games.long_cow.table import MOST_PLAYERS, RIBBONS

POINTS_A_UNIT = 4.0
TAKES_FORESEEN = 2
USES = (
    *(only(card) for card in (CALF, COW_TIPPER, ALIEN_ABDUCTION, TORNADO, RUSTLER)),
    *(only(card) for card in (LASSO, AUCTIONEER, DEJA_MOO, WILD_MIDDLE, COW_LOVE)),
    *(FOODS, CROSS_BREEDS & ~only(COW_LOVE), DEFENCES, GUARDS),
)


@rule
def fill_ladder(ladder: Row[float], rungs: int, weight: float = 1.0) -> None:
    for rung in range(min(rungs, len(ladder))):
        ladder[rung] += weight


@struct
class RuleFeatures:
    players: Annotated[Row[float], MOST_PLAYERS - 2]
    hand_limit: float
    small_hand_limit: float
    purebred_points: float
    ribbon_points: Annotated[Row[float], RIBBONS]
    cattle_trade: float
    free_wilds: float


@struct
class TurnFeatures:
    drawing: float
    stealing: float
    playing: float
    discarding: float
    trading: float
    next_turn_begins: float
    turns_to_wait: Annotated[Row[float], MOST_PLAYERS]
    extra_turn: float
    dry_turns: float
    takes_left: Annotated[Row[float], 3]  # the last few before drawing is forced
    my_take_is_last: float
    deck: float
    deck_ladder: Annotated[Row[float], 8]
    deck_near_end: Annotated[Row[float], 11]
    odd_deck: float
    finished: float  # I have no more turns
    # If everyone keeps drawing:
    my_draws: Annotated[Row[float], 6]
    turns_after_my_last: Annotated[Row[float], MOST_PLAYERS]
    turns_after_my_last_soon: Annotated[Row[float], MOST_PLAYERS]


@struct
class AttackFeatures:
    """Of one that may yet be stopped. The other features take it that it is not."""

    attacking: float
    is_tornado: float
    defence: float  # the chance that the victim holds one
    at_stake: float
    at_stake_by_defence: float
    stakes: Annotated[Row[float], 6]
    stakes_by_defence: Annotated[Row[float], 3]
    follow_up: float  # what my best other attack would gain, if this one were stopped
    follow_up_by_defence: float


@struct
class BreedFeatures:
    """Summed over the breeds of which the hand holds the same numbers of ends."""

    breeds: float
    middles: Annotated[Row[float], 4]
    end_to_draw: float  # the chance of the end that the hand has fewer of
    end_to_take: float
    other_end_to_draw: float
    other_end_to_take: float
    wild_end: float
    middles_by_end_to_draw: float
    middles_by_end_at_hand: float
    middles_to_feed: float
    middles_to_draw: float
    middle_to_take: float
    middles_by_purity: float


@struct
class HandFeatures:
    size: float
    fullness: Annotated[Row[float], 9]
    held: Annotated[Row[float], len(USES)]
    spare: Annotated[Row[float], len(USES)]
    wild_ends: Annotated[Row[float], 3]
    middles: float
    pairs: float
    lone_ends: Annotated[Row[float], 2]  # of the kind that it has fewer of, and more of
    mates_to_draw: float  # how many lone ends can expect to draw their other end
    mates_to_take: float
    lacking_to_draw: float  # ends of any breed, of the kind that it has fewer of
    lacking_to_take: float
    # If it were all laid now:
    points: float
    points_near_end: float
    purebred_bonus: float
    cows: Annotated[Row[float], 4]
    ends_to_cross: Annotated[Row[float], 2]
    stranded_middles: Annotated[Row[float], 3]
    growth: Annotated[Row[float], 2]  # of my greatest length, by feeding
    longest: Annotated[Row[float], 6]
    longest_lead: Annotated[Row[float], 4]
    longest_ribbon: float
    longest_by_food: float
    attack_points: float


@struct
class UnseenFeatures:
    count: Annotated[Row[float], len(USES)]
    any: Annotated[Row[float], len(USES)]
    wild_ends: float
    ends: float
    middles: float
    wild_end_to_take: float
    wild_middle_to_take: float
    ends_to_take: float
    middles_to_take: float
    pairs_to_take: float


@struct
class HerdFeatures:
    has_laid: float
    animals: float
    calves: Annotated[Row[float], 2]
    longest: Annotated[Row[float], 6]
    longest_unguarded: Annotated[Row[float], 7]
    next_unguarded: Annotated[Row[float], 4]
    bonus_unguarded: Annotated[Row[float], 2]  # the two greatest purebred bonuses
    can_be_fed: float  # the share of the breeds
    has_mixed_cow: float
    guards: float
    ribbons: Annotated[Row[float], RIBBONS]
    ribbon_points: Annotated[Row[float], RIBBONS]
    herd_ribbon_at_risk: float  # from one attack
    length_ribbon_at_risk: float


@struct
class SeatFeatures:
    """An opponent, set against the others."""

    weight: float
    points_behind: float
    animals_behind: float
    length_behind: float
    longest_unguarded: float
    hand: float
    finished: float


@struct
class CrowdFeatures:
    """They are zero in a duel."""

    seats: Annotated[Row[SeatFeatures], MOST_PLAYERS - 1]  # in turn order, from me
    lead: float  # over the best score
    lead_ladder: Annotated[Row[float], 4]
    best_attack: float
    as_a_target: Annotated[Row[float], 6]  # how much more tempting I am than any other


@struct
class RivalFeatures:
    """Guesses at a rival's hand, from its size, the cards known in it, and the unseen ones."""

    hand: float
    fullness: Annotated[Row[float], 5]
    known_ends: float
    known_middles: float
    known_points: float  # other cards that score or draw
    defence: float
    wrecker: float
    known_defence: float
    known_wrecker: float
    cross_breed: float
    pairs: float
    middles_with_ends: float
    longest: float
    end_to_take: float  # the chance that the best one completes a cow
    middles_by_end_to_take: float
    middle_to_take: float


@struct
class StandingFeatures:
    lead: float
    lead_ladder: Annotated[Row[float], 8]
    chief_rival: float  # the greatest of the opponents' weights
    herd_lead: Annotated[Row[float], 9]
    herd_lead_with_hand: Annotated[Row[float], 11]
    length_lead: Annotated[Row[float], 6]


@struct
class GiftFeatures:
    """The cards that I have set aside in a trade."""

    uses: Annotated[Row[float], len(USES)]
    ends: float
    wild_ends: float
    middles: float
    one_breed: float
    to_receive: float


@struct
class ShowdownFeatures:
    """In points of lead over the chief rival."""

    certainty: float  # of the rival's hand
    my_points: float
    their_points: float
    ribbons: float
    attacks: float
    other_order: float  # if the other of us finished last
    draw_gain: float
    drawing_gain: float
    takes: Annotated[Row[float], 2 * TAKES_FORESEEN]  # mine, and then theirs
    first_take: Annotated[Row[float], 2]  # with the change of order; if it is mine, or theirs
    stalling: float


@struct
class EndingFeatures:
    """If all hands were laid. They are zero before the ending."""

    # One is filled in: a duel's with one draw left, any other duel's, or that of a larger table.
    showdowns: Annotated[Row[ShowdownFeatures], 3]
    my_exposed: float
    their_exposed: float
    herd_lead: Annotated[Row[float], 5]
    length_lead: Annotated[Row[float], 5]
    length_lead_after_takes: Annotated[Row[float], 3]


@struct
class Features:
    rules: RuleFeatures
    turn: TurnFeatures
    attack: AttackFeatures
    hand: HandFeatures
    breeds: Annotated[Row[BreedFeatures], 8]
    unseen: UnseenFeatures
    mine: HerdFeatures
    theirs: HerdFeatures  # the mean of the opponents, with those who lead counted more
    rivals: RivalFeatures  # likewise
    standing: StandingFeatures
    crowd: CrowdFeatures
    gift: GiftFeatures
    ending: EndingFeatures
    opponent_strength: float
