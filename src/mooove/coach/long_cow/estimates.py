"""The expert's judgement as win chances, for hints and reviews. A tied win counts as a share."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.search.payoffs import forecasts
from mooove.bots.long_cow.search.plans import Plan, plans_for
from mooove.bots.long_cow.search.race import Search
from mooove.bots.long_cow.weights import find_layers
from mooove.coach.adviser import Advice, Estimate
from mooove.core.rng import new_rng
from mooove.core.view import View

FEWEST_WORLDS = 16
MOST_WORLDS = 20_000


def search_of(view: View, seed: int) -> Search:
    return Search(view, new_rng(seed), find_layers(view.game))


def win_chances(view: View, effort: int, seed: int = 0) -> list[Estimate]:
    """Every seat's, by what this view knows, in any phase."""
    search = search_of(view, seed)
    scores = _sample(search, search.play_out, [()], effort)[0]
    shares = forecasts(scores, view.struct.table.deck_size, view.seat)
    return [Estimate.of(of_seat) for of_seat in shares.T]


def weigh(
    view: View, effort: int, seed: int = 0, also: Iterable[Sequence[int]] = ()
) -> list[Advice]:
    """Each legal action's best gesture, and the legal gestures in `also`, best first.

    Half of the effort picks the gestures. The other half weighs them in new worlds, so that
    picking flatters none of them.
    """
    search = search_of(view, seed)
    families = [list(family) for _, family in groupby(plans_for(view), key=lambda plan: plan[0])]
    rivals = sum(len(family) for family in families if len(family) > 1)
    picked = [search.race(each, effort * len(each) // (2 * rivals or 1)) for each in families]
    picked = list(dict.fromkeys([*picked, *map(tuple, also)]))
    shares = _sample(search, search.wins, picked, max(effort - search.steps, effort // 2))
    order = np.argsort(-shares.mean(axis=1), kind="stable")
    return [Advice(list(picked[index]), *Estimate.of(shares[index])) for index in order]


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
