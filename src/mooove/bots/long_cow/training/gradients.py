"""How a batch of lessons would have the network's weights move."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.value.features import POINTS_A_UNIT
from mooove.bots.long_cow.value.network import MOST_UNITS
from mooove.bots.long_cow.value.shapes import (
    GAIN,
    LEAGUE_BIAS,
    LEAGUE_SLOPE,
    OPEN_BIAS,
    OPEN_SLOPE,
    WIN_BIAS,
    WIN_SLOPE,
)
from mooove.core.engine import NOBODY
from mooove.solver.simd import Floats

LEAGUE_WEIGHT, EVEN_WEIGHT, OPEN_WEIGHT = 4.0, 2.0, 0.7
"""Against the lead's. Open lessons are taught by the result alone, which is noisy."""
LEVEL_WEIGHT, GAP_WEIGHT = 0.2, 14.0
"""Of a duel's comparison, against a lesson from the game itself. With more players, less of the
luck cancels."""
MOST_SURPRISE, MOST_GAP = 5.0, 1.5


def gradients(
    layers: Sequence[Floats],
    inputs: Floats,
    lessons: NDArray[Any],
    league_weight: float = LEAGUE_WEIGHT,
) -> list[Floats]:
    """For one stage's layers."""
    units = [inputs]
    for layer in layers[:-1]:
        units.append(np.maximum(units[-1] @ layer[:-1] + layer[-1], 0))
    blame, found = _blame(units[-1] @ layers[-1][:-1] + layers[-1][-1], lessons, league_weight), []
    for layer, below in zip(layers[::-1], units[::-1], strict=True):
        found.append(np.vstack([below.T @ blame, blame.sum(axis=0)]))
        if below is not inputs:
            blame = blame @ layer[:-1].T * (below > 0)
    return found[::-1]


def _blame(outputs: Floats, lessons: NDArray[Any], league_weight: float) -> Floats:
    """By squared error for the lead, and cross-entropy for the chances."""
    blame = np.zeros_like(outputs)
    expected = lessons["lead_now"] / POINTS_A_UNIT + outputs[:, GAIN]
    lead = expected.clip(-MOST_UNITS, MOST_UNITS)

    def log_odds(bias: int, slope: int) -> Floats:
        found: Floats = outputs[:, bias] + (1 + outputs[:, slope]) * lead
        return found

    surprise = expected - lessons["lead"] / POINTS_A_UNIT
    blame[:, GAIN] = _with_gaps(surprise.clip(-MOST_SURPRISE, MOST_SURPRISE), lessons)
    surprise = _chance(log_odds(LEAGUE_BIAS, LEAGUE_SLOPE)) - lessons["league_chance"]
    blame[:, LEAGUE_BIAS] = league_weight * _with_gaps(surprise, lessons)
    surprise = _chance(log_odds(WIN_BIAS, WIN_SLOPE)) - lessons["chance"]
    blame[:, WIN_BIAS] = EVEN_WEIGHT * _with_gaps(surprise, lessons) * lessons["is_even"]
    blame[:, OPEN_BIAS] = OPEN_WEIGHT * _open_surprise(log_odds(OPEN_BIAS, OPEN_SLOPE), lessons)
    slopes, biases = [WIN_SLOPE, OPEN_SLOPE, LEAGUE_SLOPE], [WIN_BIAS, OPEN_BIAS, LEAGUE_BIAS]
    blame[:, slopes] = blame[:, biases] * lead[:, np.newaxis]
    return blame / np.float32(len(outputs))


def _chance(log_odds: Floats) -> Floats:
    chance: Floats = (1 + np.tanh(log_odds / 2)) / 2
    return chance


def _with_gaps(surprise: Floats, lessons: NDArray[Any]) -> Floats:
    """In a comparison, what counts is how a gesture's surprise differs from the others'."""
    compared, blame = lessons["seat"] == NOBODY, surprise.copy()
    own, group = surprise[compared], np.cumsum(lessons["group"][compared] > 0) - 1
    gaps = own - (np.bincount(group, own) / np.bincount(group))[group]
    weight = GAP_WEIGHT * 2 / lessons["players"][compared]
    blame[compared] = LEVEL_WEIGHT * own + weight * gaps.clip(-MOST_GAP, MOST_GAP)
    return blame


def _open_surprise(log_odds: Floats, lessons: NDArray[Any]) -> Floats:
    surprise, sizes = np.zeros_like(log_odds), lessons["group"] * (lessons["seat"] != NOBODY)
    for seats in np.unique(sizes[sizes > 0]):
        rows = np.flatnonzero(sizes == seats)[:, np.newaxis] + np.arange(seats)
        odds = np.exp(log_odds[rows] - log_odds[rows].max(axis=1, keepdims=True))
        surprise[rows] = odds / odds.sum(axis=1, keepdims=True) - lessons["won"][rows]
    return surprise
