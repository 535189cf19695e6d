"""The house rules that the package's network has met in training."""

from mooove.games.long_cow.options import STANDARD_DECK, LongCowOptions

HAND_LIMITS = range(4, 16)
PUREBRED_POINTS = range(1, 4)
RIBBON_POINTS = range(9)
MOST_STARTING_CARDS = 10
MOST_FEWER_CARDS, MOST_MORE_CARDS = 3, 4
"""Of each kind, against the standard deck."""


def are_familiar(options: LongCowOptions) -> bool:
    ribbons = options.first_cow_points, options.biggest_herd_points, options.longest_cow_points
    changes = [options.deck[card] - count for card, count in STANDARD_DECK.items()]
    return (
        options.hand_limit in HAND_LIMITS
        and options.purebred_points in PUREBRED_POINTS
        and options.starting_hand <= MOST_STARTING_CARDS
        and all(points in RIBBON_POINTS for points in ribbons)
        and all(-MOST_FEWER_CARDS <= change <= MOST_MORE_CARDS for change in changes)
    )
