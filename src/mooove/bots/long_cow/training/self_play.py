"""Games in compiled code between networks and the rule of thumb, and what they teach by TD(λ).

After each of its gestures a learner should expect what it came to expect a little later.
"""

from enum import IntEnum
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.heuristic.parameters import Style
from mooove.bots.long_cow.heuristic.policy import heuristic_action
from mooove.bots.long_cow.value.extraction import is_ending
from mooove.bots.long_cow.value.greedy import (
    Scratch,
    appraise,
    choose,
    look_around,
    make,
    make_best_gesture,
)
from mooove.bots.long_cow.value.layers import INPUT_ROW
from mooove.bots.long_cow.value.network import Forecast, Network, forecast, result
from mooove.bots.long_cow.value.shapes import INPUTS
from mooove.bots.long_cow.worlds import World, play_chance, shuffle
from mooove.core.compiled import compiled, rule
from mooove.core.engine import CHANCE
from mooove.core.rng import Rng, fraction
from mooove.core.structs import Row, overwrite, struct
from mooove.games.long_cow.legal import actor
from mooove.games.long_cow.scoring import score
from mooove.games.long_cow.steps import apply
from mooove.games.long_cow.table import MOST_PLAYERS, Phase, State
from mooove.games.long_cow.view import count_unseen
from mooove.solver.simd import Floats

MOST_LESSONS = 8192
LAMBDA = 0.6
EXPLORATION, WILD_EXPLORATION, WILD_SHARE = 0.05, 0.8, 0.03
"""In points. The wild share teaches it what bad moves cost, which the coach needs."""
ENDING_BOLDNESS = 2.5
"""It explores this much more in endings, in which its errors are greater."""
OPEN_SHARE = 0.12
"""Of turns between equals, at whose start every seat gets a lesson."""


class Role(IntEnum):
    LEARNER = 0
    RIVAL = 1  # another network, which learns nothing
    RULE_OF_THUMB = 2


@struct
class Player:
    role: int
    style: Style


@struct
class Lesson:
    seat: int
    seats: int  # if this begins a lesson for every seat on one position, how many; or else 0
    lead_now: float
    # At first what was expected here. Once the game is over, what should have been.
    lead: float
    chance: float
    best_lead: float  # what was expected of the best gesture, which exploring may have passed over
    is_even: bool  # whether every seat was the learner's; only then is its chance taught
    won: float
    stage: int


@struct
class Bench:
    players: Annotated[Row[Player], MOST_PLAYERS]
    is_learning: bool
    is_even: bool
    deals: Rng
    world: World
    scratch: Scratch
    count: int
    lessons: Annotated[Row[Lesson], MOST_LESSONS]


@rule
def note(
    bench: Bench, seat: int, found: Forecast, best_lead: float, network: Network, inputs: Floats
) -> None:
    """The network has just made the forecast `found`."""
    lesson = bench.lessons[bench.count]
    lesson.seat, lesson.seats, lesson.lead_now = seat, 0, network.memory.lead
    lesson.lead, lesson.chance = found
    lesson.best_lead, lesson.is_even = best_lead, bench.is_even
    lesson.stage = is_ending(bench.world.state.table)
    for feature in range(INPUTS):
        inputs[bench.count, feature] = network.sums.units[INPUT_ROW, feature]
    bench.count += 1


@rule
def note_every_seat(bench: Bench, network: Network, inputs: Floats) -> None:
    state, unseen = bench.world.state, bench.scratch.unseen
    for seat in range(state.table.players):
        count_unseen(state, seat, unseen)
        found = forecast(state, seat, unseen, network)
        note(bench, seat, found, found.lead, network, inputs)
    bench.lessons[bench.count - state.table.players].seats = state.table.players


@rule
def explore(bench: Bench, network: Network, inputs: Floats) -> None:
    state, scratch = bench.world.state, bench.scratch
    if state.table.phase == Phase.DRAW and bench.is_even and fraction(scratch.rng) < OPEN_SHARE:
        note_every_seat(bench, network, inputs)
    has_deck = state.table.deck_size > 0
    boldness = ENDING_BOLDNESS if is_ending(state.table) and has_deck else 1.0
    is_wild = has_deck and fraction(scratch.rng) < WILD_SHARE * boldness
    scratch.exploration = WILD_EXPLORATION if is_wild else EXPLORATION * boldness
    look_around(state, scratch)
    chosen, best = choose(state, network, scratch)
    gesture, scratch.exploration = scratch.gestures.items[chosen], 0
    found = appraise(state, gesture, network, scratch)
    if scratch.trial.table.phase != Phase.OVER:
        note(bench, actor(state.table), found, best.lead, network, inputs)
    make(state, gesture)


@rule
def look_back(bench: Bench, first: int, seat: int, network: Network) -> None:
    """The lead is that of play without exploring. The chance is not, or a seat would count on its
    opponents' slips and none of its own."""
    lead, chance = result(bench.world.state.table, seat, network.memory)
    won = chance
    for index in range(bench.count - 1, first - 1, -1):
        lesson = bench.lessons[index]
        if lesson.seat == seat:
            lead_before = lesson.best_lead + LAMBDA * (lead - lesson.lead)
            chance_before = lesson.chance + LAMBDA * (chance - lesson.chance)
            lesson.lead, lesson.chance, lesson.won = lead, chance, won
            lead, chance = lead_before, chance_before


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
    world, scratch = bench.world, bench.scratch
    state, table = world.state, world.state.table
    for game in range(len(scores)):
        overwrite(state, opening)
        shuffle(world, bench.deals)
        first = bench.count
        while table.phase != Phase.OVER:
            seat = actor(table)
            if seat == CHANCE:
                play_chance(world)
                continue
            player = bench.players[seat]
            has_room = bench.count + MOST_PLAYERS < MOST_LESSONS
            if player.role == Role.RULE_OF_THUMB:
                count_unseen(state, seat, scratch.unseen)
                hand = state.hands[seat].cards
                apply(state, heuristic_action(table, hand, scratch.unseen, player.style))
            elif player.role == Role.LEARNER and bench.is_learning and has_room:
                explore(bench, learner, inputs)
            else:
                make_best_gesture(state, rival if player.role == Role.RIVAL else learner, scratch)
        for seat in range(table.players):
            scores[game, seat] = score(table, seat)
            look_back(bench, first, seat, learner)
