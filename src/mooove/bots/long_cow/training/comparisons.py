"""Lessons in how much better one gesture is than another.

A choice turns on the gap between two forecasts, which is far smaller than the luck in either. So
the best few gestures are each played on with the same cards to come, and most of the luck cancels.
"""

import math

from mooove.bots.long_cow.training.bench import Bench, move, note
from mooove.bots.long_cow.value.greedy import Scratch, appraise, choose, look_around, make, noise
from mooove.bots.long_cow.value.network import Forecast, Network, result
from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.core.structs import overwrite
from mooove.games.long_cow.legal import actor
from mooove.games.long_cow.table import Phase
from mooove.solver.simd import Floats

MOST_COMPARED = 3
EXPLORATION = 0.25
"""In points."""


@rule
def play_ahead(bench: Bench, seat: int, learner: Network, rival: Network) -> Forecast:
    state, scratch, draws = bench.branch.state, bench.branch_scratch, 0
    while state.table.phase != Phase.OVER:
        draws += state.table.phase == Phase.DRAW and actor(state.table) == seat
        if draws == bench.draws_ahead:
            look_around(state, scratch)
            return choose(state, learner, scratch)[1]
        move(bench.branch, bench, learner, rival, scratch)
    return result(state.table, seat, learner.memory)


@rule
def shortlist(scratch: Scratch, reach: float) -> int:
    """Adds noise to the gestures' worths. Returns how many are to be compared."""
    highest, near = -math.inf, 0
    for index in range(scratch.gestures.count):
        scratch.worths[index] += noise(scratch.rng, EXPLORATION)
        highest = max(highest, scratch.worths[index])
    for index in range(scratch.gestures.count):
        near += scratch.worths[index] > highest - reach
    return min(near, MOST_COMPARED) if near > 1 else 0


@rule
def pop_best(scratch: Scratch) -> int:
    best = 0
    for index in range(scratch.gestures.count):
        if scratch.worths[index] > scratch.worths[best]:
            best = index
    scratch.worths[best] = -math.inf
    return best


@rule
def compare(bench: Bench, learner: Network, rival: Network, inputs: Floats) -> None:
    """After `choose`, and before the deck is empty."""
    state, scratch, first = bench.world.state, bench.scratch, bench.count
    for _ in range(shortlist(scratch, bench.reach)):
        gesture, lesson = scratch.gestures.items[pop_best(scratch)], bench.lessons[bench.count]
        found = appraise(state, gesture, learner, scratch)
        note(bench, NOBODY, found, found, learner, inputs)
        overwrite(bench.branch, bench.world)
        make(bench.branch.state, gesture)
        ahead = play_ahead(bench, actor(state.table), learner, rival)
        lesson.lead, lesson.chance, lesson.league_chance = ahead
        bench.lessons[first].group += 1
