"""Corrections to the network's win chances, by the number of players.

It learns them in games where every seat now and then tries a bad move, and the best of several
forecasts is too high. benchmarks/long_cow_calibration_fit.py prints these.
"""

from mooove.bots.long_cow.search.rollouts import Values

CURVES = {2: (1.18, 1.17, 1.06), 3: (1.12, 1.02, 1.0), 4: (1.09, 1.03, 0.99), 5: (1.08, 1.01, 0.89)}
"""A factor for the odds, and the powers of the chances to win and to lose."""
OPEN_SLOPES = {2: 0.99, 3: 0.88, 4: 0.88, 5: 0.88}
"""For the log-odds with every hand open."""


def calibrated(chances: Values, players: int) -> Values:
    """Beta calibration of chances from the mover's view."""
    factor, win_power, loss_power = CURVES[players]
    odds_for = factor * chances**win_power
    corrected: Values = odds_for / (odds_for + (1 - chances) ** loss_power)
    return corrected
