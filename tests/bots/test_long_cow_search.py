import numpy as np
import pytest
from games.long_cow.helpers import at

import mooove
from mooove.bots.long_cow.expert import Expert, effort_limit
from mooove.bots.long_cow.search.choice_cache import ChoiceCache, cached_choice
from mooove.bots.long_cow.search.plans import plans_for
from mooove.bots.long_cow.search.race import FIRST_WORLDS, race
from mooove.bots.long_cow.search.rollouts import Horizon, Rollouts
from mooove.bots.long_cow.value.greedy import Scratch, choose, look_around
from mooove.bots.long_cow.value.network import Network
from mooove.bots.long_cow.weights import shipped_layers
from mooove.core.rng import new_rng

MIDDLE_GAME = "turn p1 draw"
A_ROLLOUT = 50


class MadeUpRollouts:
    """The network likes the plans in their order, but the second wins `gain` more often."""

    def __init__(self, gain):
        self.seen, self.work, self.worlds = at(MIDDLE_GAME).view(0).struct, 0, 0
        self._gain, self._rng = gain, np.random.default_rng(1)

    def first_look(self, plans):
        return np.array([[0, 0.5, 0.5 - 0.001 * number] for (number,) in plans])

    def play(self, plans, worlds, _horizon):
        self.work += A_ROLLOUT * len(plans) * worlds
        self.worlds += worlds
        found = np.zeros((len(plans), worlds, 3))
        luck = self._rng.normal(0.5, 0.2, worlds) + self._rng.normal(0, 0.05, found.shape[:2])
        found[..., 2] = luck + [[self._gain * (plan == (1,))] for plan in plans]
        return found


def run(gain, effort):
    rollouts = MadeUpRollouts(gain)
    return race(rollouts, [(number,) for number in range(5)], effort), rollouts


@pytest.mark.parametrize("effort", [500, 1_000, 2_000, 3_500, 5_000, 10_000])
def test_a_race_either_uses_its_worlds_or_stops_after_trying_two(effort):
    best, rollouts = run(gain=0.2, effort=effort)
    assert (best, rollouts.worlds) == (((0,), 2) if effort < 5_000 else ((1,), FIRST_WORLDS))
    assert rollouts.work <= effort


def test_a_close_call_gets_more_worlds_and_more_still_with_more_effort():
    clear, close = run(0.2, 100_000)[1], run(0.001, 100_000)[1]
    assert clear.worlds == FIRST_WORLDS < close.worlds < run(0.001, 10_000_000)[1].worlds
    assert close.work < 100_000


def test_against_strong_opponents_it_keeps_its_effort_for_the_ending():
    middle, ending = at(MIDDLE_GAME).struct.table, at("deck 4*calf").struct.table
    assert effort_limit(100, middle, strong_share=1) == 0
    assert 0 < effort_limit(100, ending, strong_share=1) < effort_limit(100, ending, strong_share=0)


def test_the_rest_of_a_turn_is_weighed_once_for_all_worlds():
    view = at("turn p1 play; last-seat p1; deck; p1 hand cow-love calf lH lM oM oT lT").view(0)
    rollouts, plans = Rollouts(view, new_rng(1), shipped_layers()), plans_for(view)
    rollouts.play(plans, 1, Horizon.END)
    forecasts = rollouts._network.memory.appraisals
    rollouts.play(plans, 20, Horizon.END)
    assert rollouts._network.memory.appraisals == forecasts > 0


def test_a_cached_choice_is_the_one_that_the_network_would_make_afresh():
    game = mooove.load("long-cow", preset="german", players=3)
    states = mooove.play(game, [Expert(1, 0)] * 3, seed=1).replay()
    states = [state.struct for state in states if state.to_act >= 0][::4]
    network, scratch, cache = Network.of(shipped_layers()), Scratch(), ChoiceCache.empty()
    for state in states * 2:
        look_around(state, scratch)
        assert cached_choice(state, network, scratch, cache) == choose(state, network, scratch)


@pytest.mark.parametrize(
    "change",
    ["p1 hand oH oT oM", "p1 hand oH oT lM; p2 shown corn", "p1 hand oH oT lM; p2 calves 1"],
)
def test_the_cache_tells_positions_apart_by_all_that_the_mover_knows(change):
    network, scratch, cache = Network.of(shipped_layers()), Scratch(), ChoiceCache.empty()

    def is_weighed(clauses):
        state = at(f"turn p1 play; p2 hand corn calf; {clauses}").struct
        before = network.memory.appraisals
        look_around(state, scratch)
        cached_choice(state, network, scratch, cache)
        return network.memory.appraisals > before

    usual = "p1 hand oH oT lM"
    assert [is_weighed(clauses) for clauses in (usual, usual, change)] == [True, False, True]
