"""What the experts and the coach do where nothing can be compiled."""

import json
from itertools import islice

import numpy as np
import pytest
from core.test_compiling import python

import mooove
from bots.test_long_cow_expert import HOUSE_RULES, LAST_TURN, at, choices_in, rollouts_of
from mooove.bots.cosmic_cows import network
from mooove.bots.cosmic_cows.expert import analyst_for
from mooove.bots.long_cow.expert import Expert
from mooove.bots.long_cow.search import rollouts
from mooove.bots.long_cow.search.plans import plans_for
from mooove.coach.long_cow.adviser import LongCowAdviser, SearchlessAdviser
from mooove.core.compiled import skip_optional_compiling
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


@pytest.mark.parametrize("options", HOUSE_RULES)
def test_the_long_cow_network_foresees_what_the_compiled_one_does(monkeypatch, options):
    for state in islice(choices_in(mooove.load("long-cow", **options), 1), 1, None, 25):
        view, found = state.view(state.to_act), []
        for can_compile in (lambda: True, lambda: False):
            monkeypatch.setattr(rollouts, "can_compile", can_compile)
            found.append(rollouts_of(view).first_look(plans_for(view)[:8])[:, :2])
        assert found[1] == pytest.approx(found[0], abs=2e-3)


def test_a_game_that_compiles_nothing_else_still_compiles_the_search(monkeypatch):
    view = at("turn p1 play; p1 hand lH lT").view(0)
    expected = Expert(1).choose(view)
    monkeypatch.setattr(rollouts, "appraise", None)  # which only plain Python would now call
    skip_optional_compiling(True)
    try:
        assert Expert(1).choose(view) == expected
    finally:
        skip_optional_compiling(False)


def test_the_searchless_coach_marks_a_thrown_away_win():
    view = at(f"{LAST_TURN}; p1 hand lH 2*lM lT; p2 cow oH oT; first-cow p2").view(0)
    coach = SearchlessAdviser(LONG_COW, 1)
    best, ending = coach.advise(view)
    assert (len(best.steps), best.win_chance, ending.win_chance) == (4, 1, 0)
    assert [coach.judge(view, one.steps).mark for one in (best, ending)] == [None, "blunder"]


@pytest.mark.parametrize("players", [2, 4])
def test_the_searchless_coachs_chances_add_up_and_are_near_the_compiled_ones(players):
    game, gaps = mooove.load("long-cow", players=players), []
    for state in islice(choices_in(game, 1), 0, None, 20):
        rough, fine = (
            np.array(coach(game, 1).win_chances(state))[:, 0]
            for coach in (SearchlessAdviser, LongCowAdviser)
        )
        assert rough.sum() == pytest.approx(1)
        gaps.append(np.abs(rough - fine).mean())
    assert np.mean(gaps) < 0.08
