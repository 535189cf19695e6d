"""How a batch of lessons would have the network's weights move."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.value.features import POINTS_A_UNIT
from mooove.bots.long_cow.value.network import MOST_UNITS
from mooove.bots.long_cow.value.shapes import (
    DEPTH,
    GAIN,
    OPEN_BIAS,
    OPEN_SLOPE,
    STAGES,
    WIN_BIAS,
    WIN_SLOPE,
)
from mooove.solver.simd import Floats

OPEN_WEIGHT = 0.25
"""Those lessons are taught by the result alone, which is noisy."""
MOST_SURPRISE = 5.0


def gradients(layers: Sequence[Floats], inputs: Floats, lessons: NDArray[Any]) -> list[Floats]:
    found = []
    for stage in range(STAGES):
        own = lessons["stage"] == stage
        found += _of_stage(layers[stage * DEPTH :][:DEPTH], inputs[own], lessons[own])
    return found


def _of_stage(layers: Sequence[Floats], inputs: Floats, lessons: NDArray[Any]) -> list[Floats]:
    units = [inputs]
    for layer in layers[:-1]:
        units.append(np.maximum(units[-1] @ layer[:-1] + layer[-1], 0))
    blame, found = _blame(units[-1] @ layers[-1][:-1] + layers[-1][-1], lessons), []
    for layer, below in zip(layers[::-1], units[::-1], strict=True):
        found.append(np.vstack([below.T @ blame, blame.sum(axis=0)]))
        if below is not inputs:
            blame = blame @ layer[:-1].T * (below > 0)
    return found[::-1]


def _blame(outputs: Floats, lessons: NDArray[Any]) -> Floats:
    """By squared error for the lead, and cross-entropy for the chances."""
    blame = np.zeros_like(outputs)
    expected = lessons["lead_now"] / POINTS_A_UNIT + outputs[:, GAIN]
    surprise = expected - lessons["lead"] / POINTS_A_UNIT
    blame[:, GAIN] = surprise.clip(-MOST_SURPRISE, MOST_SURPRISE)
    lead = expected.clip(-MOST_UNITS, MOST_UNITS)
    log_odds = outputs[:, WIN_BIAS] + (1 + outputs[:, WIN_SLOPE]) * lead
    blame[:, WIN_BIAS] = ((1 + np.tanh(log_odds / 2)) / 2 - lessons["chance"]) * lessons["is_even"]
    log_odds = outputs[:, OPEN_BIAS] + (1 + outputs[:, OPEN_SLOPE]) * lead
    for seats in np.unique(lessons["seats"][lessons["seats"] > 0]):
        rows = np.flatnonzero(lessons["seats"] == seats)[:, np.newaxis] + np.arange(seats)
        odds = np.exp(log_odds[rows] - log_odds[rows].max(axis=1, keepdims=True))
        chances = odds / odds.sum(axis=1, keepdims=True)
        blame[rows, OPEN_BIAS] = OPEN_WEIGHT * (chances - lessons["won"][rows])
    blame[:, WIN_SLOPE] = blame[:, WIN_BIAS] * lead
    blame[:, OPEN_SLOPE] = blame[:, OPEN_BIAS] * lead
    return blame / np.float32(len(outputs))
