"""The expert's judgement as win chances, for hints and reviews. A tied win counts as a share."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from mooove.bots.long_cow.search.plans import Plan, gesture_of, plans_for
from mooove.bots.long_cow.search.race import race, scope_at
from mooove.bots.long_cow.search.rollouts import (
    CHANCE_TO_WIN,
    LEAD,
    Horizon,
    Rollouts,
    Values,
    worths,
)
from mooove.coach.adviser import Advice, Estimate
from mooove.coach.long_cow.calibration import OPEN_SLOPES, calibrated
from mooove.core.view import View

FEWEST_WORLDS, FEWEST_OPEN_WORLDS = 8, 3
MOST_WORLDS = 4_000
ENDING_EFFORTS = 3
"""An ending's worlds cost more, since the network plays every seat in them."""
FORECAST_WORLDS = 8
"""In an ending, the network's own forecast tells as much as this many worlds do."""


def win_chances(rollouts: Rollouts, effort: int) -> list[Estimate]:
    """Every seat's, in any phase."""
    log_odds = _sample(rollouts, [()], effort, Horizon.NEXT_TURN, FEWEST_OPEN_WORLDS)[0]
    log_odds *= OPEN_SLOPES[rollouts.seen.table.players]
    odds = np.exp(log_odds - log_odds.max(axis=1, keepdims=True))
    return [Estimate.of(of_seat) for of_seat in (odds / odds.sum(axis=1, keepdims=True)).T]


def forecasts(rollouts: Rollouts, plans: Sequence[Plan]) -> Values:
    """The network's alone, by plan."""
    found = rollouts.first_look(plans)
    found[:, CHANCE_TO_WIN] = calibrated(found[:, CHANCE_TO_WIN], rollouts.seen.table.players)
    return found


def wins(rollouts: Rollouts, plans: Sequence[Plan], effort: int) -> Values:
    """Samples of the acting player's win chance, by plan and new world."""
    return _play_on(rollouts, plans, effort)[..., CHANCE_TO_WIN]


def weigh(view: View, rollouts: Rollouts, effort: int) -> list[Advice]:
    """Each legal action's best gesture, best first.

    Races pick the gestures. New worlds then weigh them, so that picking flatters none of them.
    """
    families = [list(family) for _, family in groupby(plans_for(view), key=lambda plan: plan[0])]
    picked = [race(rollouts, family, 2 * effort // len(families)) for family in families]
    found = _play_on(rollouts, picked, effort)
    means = found.mean(axis=1)
    order = np.lexsort((-means[:, LEAD], -means[:, CHANCE_TO_WIN]))
    return [Advice(gesture_of(picked[i]), *Estimate.of(found[i, :, CHANCE_TO_WIN])) for i in order]


def _play_on(rollouts: Rollouts, plans: Sequence[Plan], effort: int) -> Values:
    """As far as the expert would."""
    table = rollouts.seen.table
    horizon = scope_at(table).horizon
    effort *= ENDING_EFFORTS if horizon == Horizon.END else 1
    found = _sample(rollouts, plans, effort, horizon, FEWEST_WORLDS)
    if table.deck_size == 0 and (table.players == 2 or table.turn == table.last_seat):
        return found
    foreseen = forecasts(rollouts, plans)
    favourite, chances = worths(foreseen).argmax(), found[..., CHANCE_TO_WIN]
    level, sampled = foreseen[favourite, CHANCE_TO_WIN], chances[favourite].mean()
    # Before the ending the imagined opponents flatter the player, so the worlds give only the gaps.
    if horizon == Horizon.END:
        level += (sampled - level) * found.shape[1] / (found.shape[1] + FORECAST_WORLDS)
    chances[:] = _moved(chances, sampled, level)
    return found


def _moved(chances: Values, old: float, new: float) -> Values:
    """Squeezed toward 0 or 1, so that what was `old` is `new`."""
    if new < old:
        return chances * new / old
    return chances if new == old else 1 - (1 - chances) * (1 - new) / (1 - old)


def _sample(
    rollouts: Rollouts, plans: Sequence[Plan], effort: int, horizon: Horizon, fewest: int
) -> Values:
    """In as many worlds as the effort pays for."""
    start = rollouts.work
    first = rollouts.play(plans, fewest, horizon)
    worlds = min(fewest * effort // (rollouts.work - start), MOST_WORLDS)
    return np.concatenate([first, rollouts.play(plans, max(worlds - fewest, 0), horizon)], axis=1)
