"""The expert's judgement as win chances, for hints and reviews. A tied win counts as a share."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.expert import EFFORT
from mooove.bots.long_cow.measures import forecasts
from mooove.bots.long_cow.plans import Plan, plans_for
from mooove.bots.long_cow.search import Search
from mooove.core.rng import new_rng
from mooove.core.view import View

FEWEST_WORLDS = 16
MOST_WORLDS = 20_000


class Chance(NamedTuple):
    value: float
    error: float
    """One standard error."""


class Verdict(NamedTuple):
    plan: Plan
    win_chance: Chance
    loss: Chance
    """Against the best plan. The plans meet the same cards, so its error is the smaller."""


def win_chances(view: View, effort: int = EFFORT, seed: int | None = 0) -> list[Chance]:
    """Every seat's, by what this view knows, in any phase."""
    search = Search(view, new_rng(seed))
    scores = _sample(search, search.play_out, [()], effort)[0]
    shares = forecasts(scores, view.struct.table.deck_size, view.seat)
    return [_estimate(of_seat) for of_seat in shares.T]


def weigh(
    view: View, effort: int = EFFORT, seed: int | None = 0, also: Iterable[Sequence[int]] = ()
) -> list[Verdict]:
    """Each legal action's best gesture, and the legal gestures in `also`, best first.

    Half of the effort picks the gestures. The other half weighs them in new worlds, so that
    picking flatters none of them.
    """
    search = Search(view, new_rng(seed))
    plans = plans_for(view)
    families = [list(family) for _, family in groupby(plans, key=lambda plan: plan[0])]
    rivals = sum(len(family) for family in families if len(family) > 1)
    picked = [search.race(each, effort * len(each) // (2 * rivals or 1)) for each in families]
    picked = list(dict.fromkeys([*picked, *map(tuple, also)]))
    shares = _sample(search, search.wins, picked, max(effort - search.steps, effort // 2))
    order = np.argsort(-shares.mean(axis=1), kind="stable")
    return [
        Verdict(
            picked[index], _estimate(shares[index]), _estimate(shares[order[0]] - shares[index])
        )
        for index in order
    ]


def _sample(
    search: Search,
    play: Callable[[Sequence[Plan], int], NDArray[Any]],
    plans: Sequence[Plan],
    effort: int,
) -> NDArray[Any]:
    """What `play` gives, in as many worlds as the effort pays for."""
    start = search.steps
    first = play(plans, FEWEST_WORLDS)
    worlds = min(FEWEST_WORLDS * effort // max(search.steps - start, 1), MOST_WORLDS)
    rest = play(plans, max(worlds - FEWEST_WORLDS, 0))
    return np.concatenate([first, rest], axis=1)


def _estimate(samples: NDArray[np.float64]) -> Chance:
    return Chance(float(samples.mean()), float(samples.std(ddof=1) / np.sqrt(len(samples))))
