"""The sizes of the network's layers. Asking for them needs no NumPy."""

from itertools import pairwise

from mooove.bots.long_cow.value.features import Features
from mooove.core.structs import size_of

GAIN, WIN_BIAS, WIN_SLOPE, OPEN_BIAS, OPEN_SLOPE, LEAGUE_BIAS, LEAGUE_SLOPE = range(7)
"""The outputs. A win's log-odds are a bias, and a slope times the final lead that is expected."""

INPUTS, FIRST_UNITS, SECOND_UNITS, OUTPUTS = size_of(Features) // 4, 384, 32, 7
STAGE_SHAPES = tuple(
    (inputs + 1, units) for inputs, units in pairwise((INPUTS, FIRST_UNITS, SECOND_UNITS, OUTPUTS))
)
"""Each layer has a row for each input, and then one for the bias."""

DEPTH, STAGES = len(STAGE_SHAPES), 2
SHAPES = STAGE_SHAPES * STAGES
"""The layers for most of a game, and then those for its ending."""
ENDING_CARDS = 6
"""The ending begins when the deck has this many cards a player."""
