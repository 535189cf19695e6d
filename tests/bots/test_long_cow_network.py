import numpy as np
import pytest
from games.helpers import random_states
from games.long_cow.helpers import at

import mooove
from mooove.bots.long_cow.heuristic.parameters import tuned_weights
from mooove.bots.long_cow.search.plans import plans_for
from mooove.bots.long_cow.search.rollouts import (
    CHANCE_TO_WIN,
    LEAD,
    LEAGUE_CHANCE,
    Horizon,
    Rollouts,
)
from mooove.bots.long_cow.training.bench import Role
from mooove.bots.long_cow.training.field import Field
from mooove.bots.long_cow.value.features import POINTS_A_UNIT
from mooove.bots.long_cow.value.layers import INPUT_ROW, OUTPUT_ROW
from mooove.bots.long_cow.value.network import Network, forecast
from mooove.bots.long_cow.value.shapes import DEPTH, INPUTS, OUTPUTS
from mooove.bots.long_cow.weights import SHIPPED, for_weak_duels, shipped_layers
from mooove.core.rng import new_rng
from mooove.games.long_cow.actions import DRAW, END


def foreseen(state, plan=(END,)):
    return Rollouts(state.view(0), new_rng(1), shipped_layers()).first_look([plan])[0]


def test_the_shipped_weights_are_one_small_set():
    sizes = {path.name: path.stat().st_size for path in SHIPPED.parent.iterdir()}
    assert set(sizes) == {SHIPPED.name, "beliefs.npz"}
    assert sum(sizes.values()) < 2_000_000


@pytest.mark.parametrize(
    ("options", "least"),
    [
        ({}, 0.57),
        ({"players": 4}, 0.42),
        ({"players": 5}, 0.3),
        ({"preset": "german"}, 0.6),
        ({"deck": {"tornado": 6, "rustler": 2, "calf": 4}}, 0.55),
    ],
)
def test_it_beats_the_heuristic_with_no_search(options, least):
    game = mooove.load("long-cow", **options)
    assert Field().win_rate(game, shipped_layers(), tuned_weights(game.players), 300) > least


def test_the_layers_for_weak_duels_outscore_the_heuristic_by_more():
    def lead(layers):
        field = Field()
        field.expect(Role.LEARNER, strong_share=0)
        scores = field.scores(mooove.load("long-cow"), layers, tuned_weights(2), 2500, seed=1)
        return (scores[..., 0] - scores[..., 1]).mean()

    assert lead(for_weak_duels(shipped_layers())) > lead(shipped_layers())


@pytest.mark.parametrize("players", [2, 4])
def test_it_expects_to_win_more_often_against_weak_opponents(players):
    view = at("turn p1 play; p1 hand lH lM oT barn", players=players).view(0)
    weak, unknown, strong = (
        Rollouts(view, new_rng(1), shipped_layers(), strong_share=share).first_look([(END,)])[0]
        for share in (0, 0.5, 1)
    )
    assert weak[LEAGUE_CHANCE] > unknown[LEAGUE_CHANCE] > strong[LEAGUE_CHANCE]


@pytest.mark.parametrize(("deck", "stage"), [("", 0), ("; deck 6*calf 6*iM", 1)])
def test_each_stage_is_ramps_over_matrix_products(deck, stage):
    network = Network.of(shipped_layers())
    state = at(f"turn p1 play; p1 hand lH lM oT barn; p2 cow oH oM oT; first-cow p2{deck}")
    forecast(state.struct, 0, state.view(0).struct.unseen, network)
    first, *later = shipped_layers()[stage * DEPTH :][:DEPTH]
    units = network.sums.units[INPUT_ROW, :INPUTS] @ first[:-1] + first[-1]
    for layer in later:
        units = np.maximum(units, 0) @ layer[:-1] + layer[-1]
    assert network.sums.units[OUTPUT_ROW, :OUTPUTS] == pytest.approx(units, abs=1e-4)


def test_its_forecasts_are_the_same_whatever_the_hidden_cards():
    game = mooove.load("long-cow", preset="german", players=3)
    for state in list(random_states(game, 1))[::3]:
        if state.to_act >= 0:
            view = state.view(state.to_act)
            rollouts = Rollouts(view, new_rng(1), shipped_layers())
            by_world = rollouts.play(plans_for(view), 3, Horizon.AT_ONCE)
            assert np.ptp(by_world, axis=1).max() < 1e-3


def features_at(position, **options):
    network, state = Network.of(shipped_layers()), at(position, **options)
    forecast(state.struct, 0, state.view(0).struct.unseen, network)
    return network.features


def test_it_sees_each_of_several_opponents_in_turn_order():
    herds = "turn p1 play; p1 hand rustler; p2 calves 1; p3 cow oH 2*oM oT; first-cow p3"
    crowd = features_at(herds, players=3).crowd
    near, far = crowd.seats[0], crowd.seats[1]
    assert near.weight < far.weight == pytest.approx(1 - near.weight)
    assert near.points_behind > far.points_behind == 0
    assert (near.longest_unguarded, far.longest_unguarded) == (0, 4 / POINTS_A_UNIT)
    assert crowd.best_attack == 2 * 4 / POINTS_A_UNIT


def test_a_whole_cow_in_hand_is_worth_more_than_odd_parts_near_the_end():
    rest = "p2 hand 2*corn; deck 4*calf"
    whole, odd = (at(f"p1 hand {hand}; {rest}") for hand in ("oH 3*oM oT", "2*lH 3*oM"))
    assert foreseen(whole)[LEAD] > foreseen(odd)[LEAD] + 1


def test_a_head_start_counts_toward_the_lead_and_the_chance():
    behind, level, ahead = (
        foreseen(at("turn p1 draw; p1 hand oH lM; p2 hand 2*corn", bonus_points=bonus), (DRAW,))
        for bonus in ([0, 6], [0, 0], [6, 0])
    )
    assert ahead[LEAD] - behind[LEAD] == pytest.approx(12, abs=2.5)
    assert behind[CHANCE_TO_WIN] + 0.1 < level[CHANCE_TO_WIN] < ahead[CHANCE_TO_WIN] - 0.1
