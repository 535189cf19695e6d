"""A position as one seat knows it, in numbers that a small network can learn from.

Nothing here tells one breed from another, or a head from a tail, since the rules do not either.
Counts are given as ladders (1 for each rung reached), which spares the network learning steps.
A change to these fields needs new weights.
"""

from typing import Annotated

from mooove.bots.long_cow.heuristic.card_values import MIDDLE, WILD, part_of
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
    TORNADO,
    only,
)
from mooove.games.long_cow.table import MOST_PLAYERS, RIBBONS

USES = (
    *(only(card) for card in (CALF, COW_TIPPER, ALIEN_ABDUCTION, TORNADO)),
    *(only(card) for card in (LASSO, AUCTIONEER, DEJA_MOO, part_of(WILD, MIDDLE))),
    *(FOODS, only(COW_LOVE), CROSS_BREEDS & ~only(COW_LOVE), DEFENCES, GUARDS),
)


@struct
class BreedFeatures:
    """Summed over the breeds of which the hand holds the same number of ends."""

    breeds: float
    middles: Annotated[Row[float], 3]
    end_to_draw: float  # the chance of the end that the hand has fewer of
    end_to_take: float
    wild_end: float
    middles_by_end_to_draw: float
    middles_by_end_at_hand: float
    middles_to_feed: float
    middles_to_draw: float
    middle_to_take: float


@struct
class HerdFeatures:
    has_laid: float
    animals: float
    calves: Annotated[Row[float], 2]
    longest: Annotated[Row[float], 6]
    longest_unguarded: Annotated[Row[float], 7]
    next_unguarded: Annotated[Row[float], 4]
    guards: float
    ribbons: Annotated[Row[float], RIBBONS]


@struct
class TurnFeatures:
    drawing: float
    stealing: float
    playing: float
    discarding: float
    over: float
    not_mine: float
    extra_turn: float
    dry_turns: float
    at_stake: float  # in an attack that may yet be stopped
    at_stake_by_defences: float
    attacking: float
    deck: float
    deck_ladder: Annotated[Row[float], 8]
    deck_near_end: Annotated[Row[float], 9]
    odd_deck: float
    players: Annotated[Row[float], MOST_PLAYERS - 2]
    # If everyone keeps drawing:
    my_draws: Annotated[Row[float], 5]
    turns_after_my_last: Annotated[Row[float], MOST_PLAYERS]
    turns_after_my_last_soon: Annotated[Row[float], MOST_PLAYERS]


@struct
class HandFeatures:
    size: float
    fullness: Annotated[Row[float], 8]
    held: Annotated[Row[float], len(USES)]
    spare: Annotated[Row[float], len(USES)]
    unseen: Annotated[Row[float], len(USES)]
    any_unseen: Annotated[Row[float], len(USES)]
    wild_ends: Annotated[Row[float], 3]
    wild_ends_unseen: float
    wild_end_to_take: float
    wild_middle_to_take: float
    middles: float
    pairs: float
    cows: Annotated[Row[float], 4]
    ends_to_cross: Annotated[Row[float], 2]
    longest: Annotated[Row[float], 6]
    longest_lead: Annotated[Row[float], 4]
    meals: Annotated[Row[float], 2]


@struct
class Features:
    turn: TurnFeatures
    hand: HandFeatures
    breeds: Annotated[Row[BreedFeatures], 8]
    mine: HerdFeatures
    theirs: HerdFeatures  # summed over the opponents, as all that is called theirs
    herd_lead: Annotated[Row[float], 9]
    herd_lead_with_hand: Annotated[Row[float], 9]
    length_lead: Annotated[Row[float], 6]
    their_hand: float
    their_fullness: Annotated[Row[float], 4]
    their_known_parts: float
    ends_to_take: float
    middles_to_take: float
