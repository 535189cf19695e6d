"""Corrections to the network's win chances, by the number of players.

It learns them in games where every seat now and then tries a bad move, and the best of several
forecasts is too high. benchmarks/long_cow_calibration_fit.py prints these.
"""

from mooove.bots.long_cow.search.rollouts import Values

CURVES = {2: (1.09, 1.29, 1.07), 3: (0.84, 0.95, 1.22), 4: (1.0, 1.06, 1.04), 5: (1.14, 1.11, 0.95)}
"""A factor for the odds, and the powers of the chances to win and to lose."""
OPEN_SLOPES = {2: 1.09, 3: 0.93, 4: 0.97, 5: 0.95}
"""For the log-odds with every hand open. That for five is 0.02 under the fit, in which the rare
high chances count for little and stay too high."""


def calibrated(chances: Values, players: int) -> Values:
    """Beta calibration of chances from the mover's view."""
    factor, win_power, loss_power = CURVES[players]
    odds_for = factor * chances**win_power
    corrected: Values = odds_for / (odds_for + (1 - chances) ** loss_power)
    return corrected
