"""A race between the plans that the network likes. Effort is counted in forecasts, so it is the
same under any load."""

from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from mooove.bots.long_cow.search.plans import Plan
from mooove.bots.long_cow.search.rollouts import (
    LEAD,
    LEAGUE_CHANCE,
    VERY_LAST_CARDS,
    Horizon,
    Rollouts,
    Values,
    worths,
)
from mooove.games.long_cow.table import Table

FIRST_WORLDS, FIRST_SHARE = 16, 1 / 3
"""Only as many plans run as can have so many worlds for this share of the effort."""
MOST_ALIKE = 4
"""Of plans with one first step, so that the discards after `end` do not crowd out the rest."""
EFFORTS_WORTH = 0.03
"""The win chance for which a whole effort is worth spending."""
LAST_CARDS = 14
"""From here who draws last decides games, so it matters how the opponents end one."""


class Scope(NamedTuple):
    horizon: Horizon
    a_point: float
    """What a point of lead counts beside the win chance, which is the noisier of the two."""
    runners: int
    reach: float
    """A plan that the network puts this many points behind the best is not played on."""
    error: float
    """The network's in the gap between two plans, as a share of how much the worlds differ."""


def scope_at(table: Table) -> Scope:
    if table.deck_size > LAST_CARDS:
        return Scope(Horizon.DRAWS_AHEAD, a_point=0.015, runners=5, reach=1.0, error=0.14)
    if table.deck_size > VERY_LAST_CARDS:
        return Scope(Horizon.END, a_point=0.015, runners=8, reach=2.0, error=0.14)
    return Scope(Horizon.END, 0.002 + 0.002 * table.deck_size, runners=12, reach=12.0, error=0.3)


def race(rollouts: Rollouts, plans: Sequence[Plan], effort: int) -> Plan:
    """The best plan, for at most this effort. With none, the network's favourite."""
    if len(plans) == 1:
        return plans[0]
    first = rollouts.first_look(plans)
    scope = scope_at(rollouts.seen.table)
    near = _near_the_best(plans, worths(first), scope)
    if effort == 0 or len(near) == 1:
        return plans[near[0]]
    runners = [plans[index] for index in near]
    return _run(rollouts, runners, _merit(first[near], scope), effort, scope)


def _near_the_best(plans: Sequence[Plan], points: Values, scope: Scope) -> list[int]:
    near, least = [], points.max() - scope.reach
    alike: Counter[int] = Counter()
    for index in np.argsort(-points, kind="stable").tolist():
        alike[plans[index][0]] += 1
        if points[index] > least and alike[plans[index][0]] <= MOST_ALIKE:
            near.append(index)
    return near[: scope.runners]


def _merit(found: Values, scope: Scope) -> Values:
    return found[..., LEAGUE_CHANCE] + scope.a_point * found[..., LEAD]


def _run(
    rollouts: Rollouts, runners: list[Plan], expected: Values, effort: int, scope: Scope
) -> Plan:
    start, played, worlds = rollouts.work, 0, 2
    values = np.empty((len(runners), 0))
    while len(runners) > 1 and worlds > 0:
        values = np.hstack([values, _merit(rollouts.play(runners, worlds, scope.horizon), scope)])
        played, done = played + len(runners) * worlds, values.shape[1]
        spent = rollouts.work - start
        a_rollout = spent / played
        if done < FIRST_WORLDS:
            worlds = FIRST_WORLDS - done
            affordable = int(FIRST_SHARE * effort / a_rollout / FIRST_WORLDS)
            kept = list(range(len(runners)))[: max(affordable, 1)]
        else:
            price = EFFORTS_WORTH * done * a_rollout / effort
            kept = _contenders(values, expected, scope.error, price)
            worlds = min(done, int((effort - spent) / a_rollout / len(kept)))
        runners, values, expected = [runners[i] for i in kept], values[kept], expected[kept]
    return runners[0]


def _contenders(values: Values, expected: Values, error: float, price: float) -> list[int]:
    """The leader, and then the plans whose hope of beating it is worth the price of more worlds."""
    leader = int(_gaps(values, expected, error, 0)[0].argmax())
    hopes = map(_expected_gain, *_gaps(values, expected, error, leader))
    return [leader, *(index for index, hope in enumerate(hopes) if hope > price)]


def _expected_gain(gap: float, error: float) -> float:
    """From learning the true gap, and changing to the plan if that is above zero."""
    if error == 0:
        return 0.0
    estimate = NormalDist(gap, error)
    return gap * (1 - estimate.cdf(0)) + error**2 * estimate.pdf(0)


def _gaps(values: Values, expected: Values, error: float, leader: int) -> tuple[Values, Values]:
    """Over the leader, and their errors. Network and worlds each count by their precision."""
    gaps, foreseen = values - values[leader], expected - expected[leader]
    noise = gaps.var(axis=1, ddof=1) / values.shape[1]
    doubt = error**2 * values.var(axis=1).mean() + 1e-12
    trust = doubt / (doubt + noise)
    return foreseen + trust * (gaps.mean(axis=1) - foreseen), np.sqrt(trust * noise)
