"""A race between the plans that the network likes. Effort is counted in forecasts, so it is the
same under any load."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mooove.bots.long_cow.search.plans import Plan
from mooove.bots.long_cow.search.rollouts import (
    LEAD,
    LEAGUE_CHANCE,
    Horizon,
    Rollouts,
    Values,
    worths,
)
from mooove.games.long_cow.table import Table

FIRST_WORLDS = 16
MOST_ALIKE = 4
"""Of plans with one first step, so that the discards after `end` do not crowd out the rest."""
DOUBT = 2.0
NEGLIGIBLE = 0.0015
"""A plan is dropped once DOUBT standard errors would not put it this far above the leader."""
LAST_CARDS = 14
"""From here who draws last decides games, the network errs most, and the end is near enough."""


class Scope(NamedTuple):
    horizon: Horizon
    efforts: float
    """How many times the usual effort it takes."""
    a_point: float
    """What a point of lead counts beside the win chance, which is the noisier of the two."""
    runners: int
    reach: float
    """A plan that the network puts this many points behind the best is not played on."""
    error: float
    """The network's in the gap between two plans, as a share of how much the worlds differ."""


def scope_at(table: Table) -> Scope:
    if table.deck_size > LAST_CARDS:
        return Scope(Horizon.DRAWS_AHEAD, 1, a_point=0.015, runners=5, reach=1.0, error=0.14)
    a_point = 0.002 + 0.0015 * table.deck_size
    if table.players == 2:
        return Scope(Horizon.END, 8, a_point, runners=8, reach=4.0, error=0.35)
    # In a crowd more hangs on how the opponents are imagined, so the worlds are trusted less.
    return Scope(Horizon.END, 6, a_point, runners=5, reach=4.0, error=0.2)


def race(rollouts: Rollouts, plans: Sequence[Plan], effort: int) -> Plan:
    """The best plan. With no effort, the one that the network expects most of."""
    if len(plans) == 1:
        return plans[0]
    first = rollouts.first_look(plans)
    scope = scope_at(rollouts.seen.table)
    near = _near_the_best(plans, worths(first), scope)
    if effort == 0 or len(near) == 1:
        return plans[near[0]]
    runners = [plans[index] for index in near]
    return _run(rollouts, runners, _merit(first[near], scope), effort * scope.efforts, scope)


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
    rollouts: Rollouts, runners: list[Plan], expected: Values, effort: float, scope: Scope
) -> Plan:
    start, played, worlds = rollouts.work, 0, 2
    values = np.empty((len(runners), 0))
    while True:
        values = np.hstack([values, _merit(rollouts.play(runners, worlds, scope.horizon), scope)])
        played, done = played + len(runners) * worlds, values.shape[1]
        if done >= FIRST_WORLDS:
            kept = _contenders(values, expected, scope.error)
            runners, values, expected = [runners[i] for i in kept], values[kept], expected[kept]
        spent = rollouts.work - start
        affordable = int((effort - spent) * played / spent / len(runners))
        worlds = min(max(FIRST_WORLDS - done, done), affordable)
        if len(runners) == 1 or worlds < 1:
            return runners[0]


def _contenders(values: Values, expected: Values, error: float) -> list[int]:
    """The leader, and then the plans that may yet beat it."""
    leader = int(_gaps(values, expected, error, 0)[0].argmax())
    gaps, errors = _gaps(values, expected, error, leader)
    hopeful = np.flatnonzero(gaps + DOUBT * errors > NEGLIGIBLE).tolist()
    return [leader, *(index for index in hopeful if index != leader)]


def _gaps(values: Values, expected: Values, error: float, leader: int) -> tuple[Values, Values]:
    """Over the leader, and their errors. Network and worlds each count by their precision."""
    gaps, foreseen = values - values[leader], expected - expected[leader]
    noise = gaps.var(axis=1, ddof=1) / values.shape[1]
    doubt = error**2 * values.var(axis=1).mean() + 1e-12
    trust = doubt / (doubt + noise)
    return foreseen + trust * (gaps.mean(axis=1) - foreseen), np.sqrt(trust * noise)
