import numpy as np
import pytest
from games.helpers import random_states
from games.long_cow.helpers import spelt

import mooove
from mooove.bots.long_cow.heuristic.parameters import tuned_style
from mooove.bots.long_cow.heuristic.policy import Heuristic
from mooove.bots.long_cow.search.payoffs import forecasts
from mooove.bots.long_cow.search.plans import plans_for
from mooove.bots.long_cow.value.greedy import Scratch, make_best_gesture
from mooove.bots.long_cow.value.network import POINTS_A_UNIT, Network, final_lead, lead
from mooove.bots.long_cow.weights import find_layers
from mooove.coach.long_cow.estimates import search_of
from mooove.games.long_cow.actions import DISCARD, DRAW, END
from mooove.games.long_cow.table import Phase


def at(position, **options):
    return mooove.load("long-cow", **options).parse_position(spelt(position))


def shipped_network(players):
    return Network.of(find_layers(mooove.load("long-cow", players=players)))


def forecast(state, network=None):
    network = network or shipped_network(state.game.players)
    return final_lead(state.copy().struct, 0, state.view(0).struct.unseen, network)


def after(state, plan):
    state = state.copy()
    for action in plan:
        state.apply(action)
    return state


@pytest.mark.parametrize("players", [2, 3, 5])
def test_it_foretells_the_result_better_than_the_score_does(players):
    game, misses = mooove.load("long-cow", players=players), []
    for seed in range(40):
        states = [
            state.copy() for state in mooove.play(game, [Heuristic()] * players, seed).replay()
        ]
        last_draw = [state for state in states if DRAW in state.view(0).legal_actions()][-1]
        guesses = forecast(after(last_draw, [DRAW])), lead(last_draw.struct.table, 0)
        misses.append(np.subtract(guesses, lead(states[-1].struct.table, 0)))
    by_network, by_score = np.square(misses).mean(axis=0)
    assert by_network < 0.7 * by_score


def test_the_layers_are_ramps_over_matrix_products():
    network = shipped_network(2)
    state = at("turn p1 play; p1 hand lH lM oT barn; p2 cow oH oM oT; first-cow p2")
    found, units = forecast(state, network), network.units[0]
    for layer in network.layers:
        units = np.maximum(units, 0) @ layer[:-1] + layer[-1]
    assert found == pytest.approx(-4 + POINTS_A_UNIT * units[0], abs=1e-4)


def test_it_reads_no_hidden_card():
    rng = np.random.default_rng(1)
    for state in list(random_states(mooove.load("long-cow", players=3), 1))[::5]:
        assert forecast(state) == forecast(state.view(0).sample_state(rng))


def test_a_whole_cow_in_hand_is_worth_more_than_odd_parts():
    whole, odd = (at(f"turn p1 play; p1 hand {hand}") for hand in ("oH 3*oM oT", "2*lH 3*oM"))
    assert forecast(whole) > forecast(odd) + 1


def test_it_makes_a_legal_gesture_in_every_phase():
    """Rollouts go on from the state that it leaves, unchecked."""
    game, phases = mooove.load("long-cow"), set()
    for seed in range(3):
        for state in random_states(game, seed):
            view = state.view(0)
            if not view.legal_actions() or view.struct.table.phase in phases:
                continue
            phases.add(view.struct.table.phase)
            plans = [*plans_for(view)]
            if END in view.legal_actions():
                plans += [
                    (END, one) for one in after(state, [END]).legal_actions() if one >= DISCARD
                ]
            played, unseen = state.copy(), view.struct.unseen
            make_best_gesture(played.struct, unseen, tuned_style(2), shipped_network(2), Scratch())
            assert played.position() in [after(state, plan).position() for plan in plans]
    assert phases >= {Phase.DRAW, Phase.PLAY, Phase.BUILD, Phase.TARGET, Phase.DISCARD}


@pytest.mark.parametrize(
    ("options", "is_used"),
    [
        ({}, True),
        ({"players": 5}, True),
        ({"hand_limit": 8}, False),
        ({"deck": {"barn": 3}}, False),
    ],
)
def test_the_search_uses_it_under_the_standard_rules_only(options, is_used):
    view = at("turn p1 play; p1 hand lH lT oH oT", **options).view(0)
    plans = plans_for(view)
    by_heuristic = forecasts(search_of(view, 1).play_out(plans, 50), 1, 0)[..., 0]
    assert np.array_equal(search_of(view, 1).wins(plans, 50), by_heuristic) != is_used


def test_a_certain_result_stays_certain():
    state = at("turn p1 play; last-seat p1; deck; p1 hand lH lM lT; p2 cow oH oT; first-cow p2")
    cow = tuple(map(state.game.parse_action, spelt("lay lH, lay lM, lay lT").split(", ")))
    wins = search_of(state.view(0), 1).wins([cow, (END,)], 20)
    assert wins.tolist() == [[0.5] * 20, [0] * 20]
