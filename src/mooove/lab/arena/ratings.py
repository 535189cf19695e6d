"""Ratings on the Elo scale, fitted to who won at each table.

A bot's chance to win is its strength over the sum of the strengths at its table. That is Luce's
model, and between two players Bradley and Terry's.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from mooove.lab.intervals import Estimate, critical_value

POINTS = 400 / math.log(10)
_MOST_STEPS = 200


class TableWins:
    """The totals of the deals that one set of bots has played."""

    def __init__(self, seats: int) -> None:
        self.games = 0
        self.wins = np.zeros(seats)
        self.products = np.zeros((seats, seats))

    def add(self, wins: Sequence[float]) -> None:
        """Each bot's wins over the games of one deal."""
        self.games += len(wins)
        self.wins += wins
        self.products += np.outer(wins, wins)


def ratings(bots: int, tables: Mapping[tuple[int, ...], TableWins]) -> list[Estimate]:
    """They average 0. The intervals come from the spread between deals, so they allow for the
    pairing. Each bot is given one imaginary deal that it won outright, so that none is infinite."""
    seated = np.array(list(tables))
    seats = seated.shape[1]
    imaginary = bots / seated.size
    wins = np.array([table.wins + imaginary * seats for table in tables.values()])
    products = np.array(
        [t.products + imaginary * seats**2 * np.eye(seats) for t in tables.values()]
    )
    games = wins.sum(axis=1, keepdims=True)

    def summed(by_table: np.ndarray) -> np.ndarray:
        total = np.zeros((bots, bots))
        np.add.at(total, (seated[:, :, None], seated[:, None, :]), by_table)
        return total

    strengths = np.zeros(bots)
    for _ in range(_MOST_STEPS):
        chances = np.exp(strengths[seated])
        chances /= chances.sum(axis=1, keepdims=True)
        centring = np.eye(seats) - chances[:, :, None]
        curvature = summed(centring * (games * chances)[:, None, :])
        # Adding to every rating changes nothing. The ones rule that direction out.
        inverse = np.linalg.inv(curvature + 1)
        step = inverse @ np.bincount(seated.ravel(), (wins - games * chances).ravel(), bots)
        strengths += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break
    covariance = inverse @ summed(centring @ products @ centring.transpose(0, 2, 1)) @ inverse
    margins = POINTS * critical_value(math.inf) * np.sqrt(covariance.diagonal())
    return [
        Estimate(value, value - margin, value + margin)
        for value, margin in zip((POINTS * strengths).tolist(), margins.tolist(), strict=True)
    ]
