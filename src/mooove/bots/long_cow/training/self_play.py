"""Games in compiled code between networks and the rule of thumb, and what they teach by TD(λ).

After each of its gestures a learner should expect what it came to expect a little later.
"""

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.training.bench import MOST_LESSONS, Bench, Role, move, note
from mooove.bots.long_cow.training.comparisons import MOST_COMPARED, compare
from mooove.bots.long_cow.value.extraction import is_ending
from mooove.bots.long_cow.value.greedy import appraise, choose, look_around, make
from mooove.bots.long_cow.value.network import Network, forecast, result
from mooove.bots.long_cow.worlds import shuffle
from mooove.core.compiled import compiled, rule
from mooove.core.engine import CHANCE
from mooove.core.rng import fraction
from mooove.core.structs import overwrite
from mooove.games.long_cow.legal import actor
from mooove.games.long_cow.scoring import score
from mooove.games.long_cow.table import MOST_PLAYERS, Phase, State
from mooove.games.long_cow.view import count_unseen
from mooove.solver.simd import Floats

LAMBDA = 0.6
EXPLORATION, WILD_EXPLORATION, WILD_SHARE = 0.05, 0.8, 0.03
"""In points. The wild share teaches it what bad moves cost, which the coach needs."""
ENDING_BOLDNESS = 2.5
"""It explores this much more in endings, in which its errors are greater."""
OPEN_SHARE = 0.2
"""Of turns between equals, at whose start every seat gets a lesson."""


@rule
def note_every_seat(bench: Bench, network: Network, inputs: Floats) -> None:
    state, unseen = bench.world.state, bench.scratch.unseen
    for seat in range(state.table.players):
        count_unseen(state, seat, unseen)
        found = forecast(state, seat, unseen, network)
        note(bench, seat, found, found, network, inputs)
    bench.lessons[bench.count - state.table.players].group = state.table.players


@rule
def explore(bench: Bench, learner: Network, rival: Network, inputs: Floats) -> None:
    state, scratch = bench.world.state, bench.scratch
    if state.table.phase == Phase.DRAW and bench.is_even and fraction(scratch.rng) < OPEN_SHARE:
        note_every_seat(bench, learner, inputs)
    has_deck = state.table.deck_size > 0
    boldness = ENDING_BOLDNESS if is_ending(state.table) and has_deck else 1.0
    is_wild = has_deck and fraction(scratch.rng) < WILD_SHARE * boldness
    scratch.exploration = WILD_EXPLORATION if is_wild else EXPLORATION * boldness
    look_around(state, scratch)
    chosen, best = choose(state, learner, scratch)
    gesture, scratch.exploration = scratch.gestures.items[chosen], 0
    if has_deck and fraction(scratch.rng) < bench.compared_share:
        compare(bench, learner, rival, inputs)
    found = appraise(state, gesture, learner, scratch)
    if scratch.trial.table.phase != Phase.OVER:
        note(bench, actor(state.table), found, best, learner, inputs)
    make(state, gesture)


@rule
def look_back(bench: Bench, first: int, seat: int, network: Network) -> None:
    """What it plays by is that of play without exploring. The chance among equals is not, or a seat
    would count on its opponents' slips and none of its own."""
    lead, chance, league_chance = result(bench.world.state.table, seat, network.memory)
    won = chance
    for index in range(bench.count - 1, first - 1, -1):
        lesson = bench.lessons[index]
        if lesson.seat == seat:
            before = (
                lesson.best_lead + LAMBDA * (lead - lesson.lead),
                lesson.chance + LAMBDA * (chance - lesson.chance),
                lesson.best_league_chance + LAMBDA * (league_chance - lesson.league_chance),
            )
            lesson.lead, lesson.chance, lesson.league_chance = lead, chance, league_chance
            lesson.won = won
            lead, chance, league_chance = before


@compiled
def play_games(
    opening: State,
    bench: Bench,
    learner: Network,
    rival: Network,
    inputs: Floats,
    scores: NDArray[np.int64],
) -> None:
    """Fills `scores`, by game and seat. If learning, adds lessons and their `inputs`."""
    world, table = bench.world, bench.world.state.table
    for game in range(len(scores)):
        overwrite(world.state, opening)
        shuffle(world, bench.deals)
        first = bench.count
        while table.phase != Phase.OVER:
            seat = actor(table)
            is_learner = seat != CHANCE and bench.players[seat].role == Role.LEARNER
            has_room = bench.count + MOST_PLAYERS + MOST_COMPARED < MOST_LESSONS
            is_learning = bench.is_learning and (is_ending(table) or not bench.learns_only_ending)
            if is_learner and is_learning and has_room:
                explore(bench, learner, rival, inputs)
            else:
                move(world, bench, learner, rival, bench.scratch)
        for seat in range(table.players):
            scores[game, seat] = score(table, seat)
            look_back(bench, first, seat, learner)
