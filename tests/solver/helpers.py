import functools
import random

import numpy as np

from mooove.core.engine import CHANCE, OVER
from mooove.games import load
from mooove.solver.solving import solve


def game_on(layout, **options):
    return load("cosmic-cows", **layout.options, **options)


def ignore(*progress):
    pass


@functools.cache
def solved(layout):
    return solve(layout, None, None, 1, ignore)


def unfinished_positions(layout, count):
    cows = np.random.default_rng(1).integers(-layout.ends, layout.ends + 1, (50 * count, 9))
    return cows[~layout.ended(cows)][:count].astype(np.int8)


def view_of(game, position):
    state = game.parse_position(position)
    return state.view(state.to_act)


def after(state, action):
    state = state.copy()
    state.apply(action)
    return state


def states_of_a_game(game, bot, seed):
    """Every state of a game between two of one bot, from before the start to the end."""
    rng, state = random.Random(seed), game.new_state()
    while state.to_act != OVER:
        yield state
        by_chance = state.to_act == CHANCE
        action = state.random_outcome(rng) if by_chance else bot(state.view(state.to_act))
        state = after(state, action)
    yield state


def turn_by_the_rules(game, cows, judge):
    """The worth of p1's turn by plain expectimax over the engine, in double precision."""

    @functools.cache
    def worth(position):
        state = game.parse_position(position)
        if state.to_act == OVER:
            return 1.0
        view = state.view(None).to_json()
        if view["turn"] == 1:
            return 1 - float(judge.win_chances(-np.array([view["cows"]], np.int8))[0])
        if state.to_act == CHANCE:
            return sum(p * worth(after(state, a).position()) for a, p in state.chance_outcomes())
        return max(worth(after(state, a).position()) for a in state.legal_actions())

    return worth(",".join(map(str, cows)) + " p1")
