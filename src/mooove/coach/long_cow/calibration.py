"""Corrections to the network's win chances, by the number of players.

It learns them in games where every seat now and then tries a bad move, and the best of several
forecasts is too high. These undo what benchmarks/long_cow_calibration.py found on seeds 0 and 1.
"""

from mooove.bots.long_cow.search.rollouts import Values

CURVES = {2: (1.0, 1.1, 1.1), 3: (1.07, 1.08, 0.87), 4: (1.09, 1.1, 0.82), 5: (1.33, 1.14, 0.64)}
"""A factor for the odds, and the powers of the chances to win and to lose."""
OPEN_SLOPES = {2: 1.04, 3: 0.92, 4: 0.94, 5: 0.98}
"""For the log-odds with every hand open."""


def calibrated(chances: Values, players: int) -> Values:
    """Beta calibration of chances from the mover's view."""
    factor, win_power, loss_power = CURVES[players]
    odds_for = factor * chances**win_power
    corrected: Values = odds_for / (odds_for + (1 - chances) ** loss_power)
    return corrected
