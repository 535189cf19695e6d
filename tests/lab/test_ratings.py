import math
from itertools import combinations

import numpy as np
import pytest

from mooove.lab.arena.ratings import TableWins, ratings

TRUE = np.array([-250, -50, 100, 200])


def league(rng, seats, deals, repeats):
    """With `repeats`, a deal's games all have one winner, so it is worth only one game."""
    tables = {bots: TableWins(seats) for bots in combinations(range(len(TRUE)), seats)}
    for bots, table in tables.items():
        strengths = 10 ** (TRUE[list(bots)] / 400)
        games = 1 if repeats else seats
        for wins in rng.multinomial(games, strengths / strengths.sum(), deals):
            table.add(wins * seats / games)
    return np.array(ratings(len(TRUE), tables))


def test_winning_three_games_in_four_is_a_lead_of_191_points():
    table = TableWins(2)
    for wins in [[2, 0], [1, 1]] * 5000:
        table.add(wins)
    first, second = ratings(2, {(0, 1): table})
    assert first.value == pytest.approx(-second.value) == pytest.approx(190.8 / 2, abs=0.1)


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("repeats", [False, True])
def test_intervals_hold_the_true_rating_95_times_in_100(seats, repeats):
    rng = np.random.default_rng(1)
    _, low, high = np.array([league(rng, seats, 40, repeats) for _ in range(150)]).T
    assert 0.92 < np.mean((low.T <= TRUE) & (high.T >= TRUE)) < 0.98


@pytest.mark.parametrize("deals", [0, 10_000])
def test_no_games_or_no_losses_still_give_finite_ratings(deals):
    tables = {bots: TableWins(2) for bots in combinations(range(3), 2)}
    for table in [*tables.values()] * deals:
        table.add([2, 0])
    best, middle, worst = ratings(3, tables)
    assert all(map(math.isfinite, (*best, *middle, *worst)))
    assert (best.low > worst.high) == (deals > 0)
