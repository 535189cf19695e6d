"""How long the Long Cow coach takes, how often it marks each level, and whether its margins hold.

The games are between the expert and `casual`. long_cow_calibration.py checks the win chances.
"""

import argparse
import time
from collections import defaultdict

import numpy as np

import mooove
from mooove.bots.long_cow.search.race import scope_at
from mooove.bots.long_cow.search.rollouts import Rollouts
from mooove.bots.long_cow.weights import shipped_layers
from mooove.coach.adviser import Estimate
from mooove.coach.advising import hint
from mooove.coach.long_cow.adviser import LongCowAdviser, SearchlessAdviser
from mooove.coach.long_cow.estimates import wins
from mooove.coach.review import Review
from mooove.core.rng import new_rng

LEVELS = ("expert", "casual")
HINT_EVERY = 8


def timed(seconds, function, *arguments):
    started = time.process_time()
    answer = function(*arguments)
    seconds.append(time.process_time() - started)
    return answer


def review_of(record):
    review = Review(record)
    review.story()
    return review


def margins_hold(view, seed):
    """Whether the gap between the network's two best moves is within the margin of what ten times
    the effort finds, whose own margin is allowed for: by the coach, and by that without Numba."""
    best, second = SearchlessAdviser(view.game).advise(view)[:2]
    rollouts, plans = Rollouts(view, new_rng(seed), shipped_layers()), [best.steps, second.steps]
    usual, sure = (
        Estimate.of(np.subtract(*wins(rollouts, plans, times * LongCowAdviser.measuring_effort)))
        for times in (1, 10)
    )
    searchless = Estimate(best.win_chance - second.win_chance, best.margin)
    return [
        abs(gap.value - sure.value) <= np.hypot(gap.margin, sure.margin) + 1e-6
        for gap in (usual, searchless)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10)
    game, seconds = mooove.load("long-cow"), {"hint": [], "review": []}
    marked, held = defaultdict(list), defaultdict(list)
    for number in range(parser.parse_args().games):
        levels = LEVELS[:: -1 if number % 2 else 1]
        review = timed(seconds["review"], review_of, mooove.play(game, levels, number))
        for seat, level in enumerate(levels):
            marked[level] += [verdict.mark is not None for verdict in review.verdicts(seat)]
        for view in [moment.view for moment in review.moments if moment.verdict][::-HINT_EVERY]:
            timed(seconds["hint"], hint, view)
            held[scope_at(view.struct.table).horizon.name].append(margins_hold(view, number))
    for what, each in seconds.items():
        print(f"s of CPU for a {what}: mean {np.mean(each):.2f}, most {max(each):.2f}")
    for level, each in marked.items():
        print(f"{level}: {np.mean(each):.1%} of {len(each)} choices are marked")
    for horizon, each in held.items():
        usual, searchless = np.mean(each, axis=0)
        print(
            f"played to {horizon}: the margin holds in {usual:.0%} of {len(each)} positions, "
            f"and without Numba in {searchless:.0%}"
        )


if __name__ == "__main__":
    main()
