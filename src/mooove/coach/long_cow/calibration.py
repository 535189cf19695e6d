"""Corrections to the network's log-odds, by the number of players.

It learns them in games where every seat now and then tries a bad move, and the best of several
forecasts is too high. These undo what benchmarks/long_cow_calibration.py found with seed 0.
"""

from mooove.bots.long_cow.search.rollouts import Values

SLOPES = {2: 1.1, 3: 0.98, 4: 0.98, 5: 0.98}
ODDS_FACTORS = {2: 1.0, 3: 0.89, 4: 0.89, 5: 0.89}
OPEN_SLOPES = {2: 1.04, 3: 0.92, 4: 0.94, 5: 1.0}


def calibrated(chances: Values, players: int) -> Values:
    """For chances from the mover's view."""
    odds_for = ODDS_FACTORS[players] * chances ** SLOPES[players]
    result: Values = odds_for / (odds_for + (1 - chances) ** SLOPES[players])
    return result
