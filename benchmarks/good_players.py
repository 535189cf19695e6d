"""Many games between each game's good player, which is its expert's network without the search."""

import random
from types import SimpleNamespace

import numpy as np

import mooove
from mooove.bots.cosmic_cows.heuristic import judge_of
from mooove.bots.cosmic_cows.weights import weights_for
from mooove.bots.long_cow.heuristic.parameters import tuned_weights
from mooove.bots.long_cow.training.bench import Role
from mooove.bots.long_cow.training.field import Field, win_shares
from mooove.bots.long_cow.weights import shipped_layers
from mooove.core.rng import new_rng
from mooove.lab.intervals import mean
from mooove.solver.analyst import Analyst
from mooove.solver.layout import Layout


def mean_of(values):
    values = np.asarray(values, float)
    return mean(len(values), values.sum(), (values**2).sum())


def spell(estimate, scale=1):
    return f"{scale * estimate.value:.1f} +-{scale * (estimate.high - estimate.value):.1f}"


def cosmic_analyst(game):
    return Analyst(judge_of(Layout.of(game.options), weights_for(game).strongest()))


def cosmic_between_equals(game, games, seed):
    """How often the first player wins, and the turns in a game.

    What each roll did to the win chance is taken out of the result. That averages 0 whatever the
    network's errors, so it only narrows the interval.
    """
    analyst, dice, results = cosmic_analyst(game), random.Random(seed), []
    for _ in range(games):
        state, luck, turns = game.new_state(), 0.0, 0
        state.apply("start 6 1")
        while state.to_act != mooove.OVER:
            view = state.view(max(state.to_act, 0))
            if state.to_act == mooove.CHANCE:
                luck -= analyst.win_chance(view, 0)
                state.apply(state.random_outcome(dice))
                luck += analyst.win_chance(state.view(0), 0)
            else:
                state.apply(action := analyst.best_action(view))
                turns += not game.action_text(action).startswith("keep")
        results.append(((state.outcome().winners == [0]) - luck, turns))
    first_player_wins, turns = map(mean_of, zip(*results, strict=True))
    return first_player_wins, turns


def cosmic_against_casual(game, games, seed):
    good = SimpleNamespace(choose=cosmic_analyst(game).best_action)
    records = (mooove.play(game, [good, "casual"], seed + number) for number in range(games))
    return mean_of([record.outcome().winners == [0] for record in records])


def long_cow_between_equals(game, games, seed):
    """How often each seat wins."""
    field, layers = Field(), shipped_layers()
    field.seat(range(game.players), field.role_for(layers, Role.LEARNER), layers)
    field.expect(Role.LEARNER, strong_share=1)
    field.bench.deals = new_rng(seed)
    return list(map(mean_of, win_shares(field.play(game.ruleset.new_state(), games)).T))


def long_cow_against_heuristic(game, games, seed):
    heuristic, deals = tuned_weights(game.players), games // game.players
    scores = Field().scores(game, shipped_layers(), heuristic, deals, seed)
    return mean_of(win_shares(scores)[..., 0].mean(axis=0))
