"""The players of a game in compiled code, and the lessons that it yields."""

from enum import IntEnum
from typing import Annotated

from mooove.bots.long_cow.heuristic.parameters import Style
from mooove.bots.long_cow.heuristic.policy import heuristic_action
from mooove.bots.long_cow.value.extraction import is_ending
from mooove.bots.long_cow.value.greedy import Scratch, make_best_gesture
from mooove.bots.long_cow.value.layers import INPUT_ROW
from mooove.bots.long_cow.value.network import Forecast, Network
from mooove.bots.long_cow.value.shapes import INPUTS
from mooove.bots.long_cow.worlds import World, play_chance
from mooove.core.compiled import rule
from mooove.core.engine import CHANCE
from mooove.core.rng import Rng
from mooove.core.structs import Row, struct
from mooove.games.long_cow.legal import actor
from mooove.games.long_cow.steps import apply
from mooove.games.long_cow.table import MOST_PLAYERS
from mooove.games.long_cow.view import count_unseen
from mooove.solver.simd import Floats

MOST_LESSONS = 8192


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
    seat: int  # NOBODY in a comparison
    group: int  # if this begins a comparison, or a lesson for every seat, how many there are
    stage: int
    players: int
    is_even: bool  # whether every seat was the learner's; only then is `chance` taught
    lead_now: float
    # At first what was expected here. In the end, what should have been.
    lead: float
    chance: float
    league_chance: float
    # What was expected of the best gesture, which exploring may have passed over.
    best_lead: float
    best_league_chance: float
    won: float


@struct
class Bench:
    players: Annotated[Row[Player], MOST_PLAYERS]
    is_learning: bool
    is_even: bool
    learns_only_ending: bool
    compared_share: float  # of the learner's decisions
    draws_ahead: int
    reach: float
    deals: Rng
    world: World
    scratch: Scratch
    branch: World
    branch_scratch: Scratch
    count: int
    lessons: Annotated[Row[Lesson], MOST_LESSONS]


@rule
def move(world: World, bench: Bench, learner: Network, rival: Network, scratch: Scratch) -> None:
    """Whoever is to act does so, and learns nothing."""
    state, seat = world.state, actor(world.state.table)
    if seat == CHANCE:
        play_chance(world)
    elif bench.players[seat].role == Role.RULE_OF_THUMB:
        count_unseen(state, seat, scratch.unseen)
        hand, style = state.hands[seat].cards, bench.players[seat].style
        apply(state, heuristic_action(state.table, hand, scratch.unseen, style))
    else:
        network = rival if bench.players[seat].role == Role.RIVAL else learner
        make_best_gesture(state, network, scratch)


@rule
def note(
    bench: Bench, seat: int, found: Forecast, best: Forecast, network: Network, inputs: Floats
) -> None:
    """The network has just made the forecast `found`."""
    lesson = bench.lessons[bench.count]
    lesson.seat, lesson.group, lesson.lead_now = seat, 0, network.memory.lead
    lesson.stage, lesson.is_even = is_ending(bench.world.state.table), bench.is_even
    lesson.players = bench.world.state.table.players
    lesson.lead, lesson.chance, lesson.league_chance = found
    lesson.best_lead, lesson.best_league_chance = best.lead, best.league_chance
    for feature in range(INPUTS):
        inputs[bench.count, feature] = network.sums.units[INPUT_ROW, feature]
    bench.count += 1
