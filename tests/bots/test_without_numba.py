"""What the experts and the coach do where nothing can be compiled."""

import json
from itertools import islice

import numpy as np
import pytest
from core.test_compiling import python

import mooove
from bots.test_long_cow_expert import HOUSE_RULES, LAST_TURN, at, choices_in, gesture, spelt
from mooove.bots.cosmic_cows import network
from mooove.bots.cosmic_cows.expert import analyst_for
from mooove.bots.long_cow.expert import Expert
from mooove.bots.long_cow.search.plans import plans_for
from mooove.bots.long_cow.search.shallow import EFFORT, ShallowSearch
from mooove.bots.long_cow.weights import nearest_layers
from mooove.coach.long_cow.adviser import LongCowAdviser, ShallowAdviser
from mooove.core.rng import new_rng
from mooove.solver import turn

LONG_COW = mooove.load("long-cow")
WITHOUT_NUMPY = """
import json, sys
sys.modules["numba"] = sys.modules["numpy"] = None
import mooove, mooove.bots, mooove.coach.review
for name, options in ("cosmic-cows", {}), ("cosmic-cows", {"reach": 6}), ("long-cow", {}):
    game = mooove.load(name, **options)
    record = mooove.Record.from_json(mooove.play(game, ["gentle", "casual"], seed=1).to_json())
    print(json.dumps([mooove.bots.weakness("expert", game), record.to_json()]))
"""


def test_without_numpy_a_seed_plays_the_same_game_and_the_expert_says_where_it_is_weaker():
    weaknesses, records = zip(
        *map(json.loads, python(WITHOUT_NUMPY).stdout.splitlines()), strict=True
    )
    assert weaknesses == (None, "untrained", "no-numba")
    for record in map(mooove.Record.from_json, records):
        assert record.actions == mooove.play(record.game, record.players, seed=1).actions


def test_a_seed_gives_the_generator_that_it_does_through_numpy():
    for seed in (*range(100), 2**32, 2**64 + 5, 2**128 - 1, 7**99, np.int64(7)):
        assert bytes(new_rng(seed)) == bytes(new_rng(np.random.default_rng(seed)))


@pytest.mark.parametrize("options", [{}, {"preset": "quick"}, {"reach": 6}])
def test_the_cosmic_cows_expert_chooses_as_the_compiled_one_does(monkeypatch, options):
    game = mooove.load("cosmic-cows", **options)
    record = mooove.play(game, ["expert", "casual"], seed=1)
    views = [state.view(state.to_act) for state in record.replay() if state.to_act >= 0]
    bot, compiled = mooove.load_bot("expert"), analyst_for(game)
    expected = [(compiled.best_action(view), compiled.action_values(view)) for view in views]
    for module, entry_point in (network, "_log_odds"), (turn, "_play_turns"):
        monkeypatch.setattr(module, "can_compile", lambda: False)
        monkeypatch.delattr(module, entry_point)
    by_arrays = analyst_for(game)
    for view, (action, values) in zip(views, expected, strict=True):
        assert bot.choose(view) == action
        assert by_arrays.action_values(view) == pytest.approx(values, abs=1e-5)


def test_the_shallow_expert_beats_casual():
    wins = 0
    for seed in range(20):
        players = [Expert(seed, shallow=True), "casual"][:: -1 if seed % 2 else 1]
        wins += mooove.play(LONG_COW, players, seed).outcome().winners == [seed % 2]
    assert wins > 9


@pytest.mark.parametrize("options", HOUSE_RULES[1:])
def test_the_shallow_search_is_legal_and_bounded_and_reads_no_hidden_card(options):
    game, rng = mooove.load("long-cow", **options), np.random.default_rng(1)
    for state in islice(choices_in(game, 1), 1, None, 25):
        view = state.view(state.to_act)
        plans, other = plans_for(view), view.sample_state(rng).view(state.to_act)
        one, two = (
            ShallowSearch(v, plans, new_rng(1), nearest_layers(game)) for v in (view, other)
        )
        first_look = one.steps
        assert one.best() == two.best()
        assert one.steps <= max(1.5 * EFFORT, first_look)


def test_the_shallow_expert_attacks_for_the_ribbon():
    state = at(
        f"{LAST_TURN}; p1 hand tornado; p1 cow lH lM lM lM lT; p1 cow lH lT; "
        "p2 cow oH oM oM oM oM oT; length-clock p1 p2; first-cow p1"
    )
    assert gesture(Expert(1, shallow=True), state) == spelt("play tornado, target p2 c1, remove oM")


def test_the_shallow_coach_marks_a_thrown_away_win():
    view = at(f"{LAST_TURN}; p1 hand lH 2*lM lT; p2 cow oH oT; first-cow p2").view(0)
    coach = ShallowAdviser(LONG_COW, 1)
    best, ending = coach.advise(view)
    assert (len(best.steps), best.win_chance > 0.95, ending.win_chance < 0.05) == (4, True, True)
    assert [coach.judge(view, one.steps).mark for one in (best, ending)] == [None, "blunder"]


@pytest.mark.parametrize("players", [2, 4])
def test_the_shallow_coachs_chances_add_up_and_are_near_the_compiled_ones(players):
    game, gaps = mooove.load("long-cow", players=players), []
    for state in islice(choices_in(game, 1), 0, None, 20):
        rough, fine = (
            np.array(coach(game, 1).win_chances(state))[:, 0]
            for coach in (ShallowAdviser, LongCowAdviser)
        )
        assert rough.sum() == pytest.approx(1)
        gaps.append(np.abs(rough - fine).mean())
    assert np.mean(gaps) < 0.08
