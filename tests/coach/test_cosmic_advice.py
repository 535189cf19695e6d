import gzip
import json
import statistics
from pathlib import Path

import numpy as np
import pytest

import mooove
from coach.helpers import cosmic_record, view_of
from mooove.coach.adviser import Advice, Fact, Verdict
from mooove.coach.advising import adviser_for, hint

CASES = Path(__file__).parents[2] / "benchmarks" / "cases"
BOARDS = {
    "standard": {},
    "reach5-zone2": {"reach": 5, "zone": 2},
    "reach4-zone2": {"reach": 4, "zone": 2},
}


def reasons(position, action):
    view = view_of("cosmic-cows", position)
    explanation = adviser_for(view.game).explain(view, [view.game.parse_action(action)])
    return [(reason.code, *reason.fields.values()) for reason in explanation.reasons]


@pytest.mark.parametrize("board", BOARDS)
def test_win_chances_match_the_cases_and_no_perfect_move_is_marked(board):
    game = mooove.load("cosmic-cows", **BOARDS[board])
    with gzip.open(CASES / f"{board}.jsonl.gz") as lines:
        cases = [json.loads(line) for line in list(lines)[::40]]
    errors = []
    for case in cases:
        state, values = game.parse_position(case["position"]), case["values"]
        view = state.view(state.to_act)
        for advice in mooove.advise(view):
            errors.append(abs(advice.win_chance - values[game.action_text(advice.action)]))
        perfect = game.parse_action(max(values, key=values.get))
        assert adviser_for(game).judge(view, [perfect]).mark is None
    assert statistics.fmean(errors) < 0.0015


def test_advice_lists_every_legal_action_best_first():
    view = view_of("cosmic-cows", "0,2,-3,0,0,6,0,4,1 p2 22456 1")
    advice = mooove.advise(view)
    chances = [one.win_chance for one in advice]
    assert sorted(one.action for one in advice) == view.legal_actions()
    assert chances == sorted(chances, reverse=True)
    assert all(one.steps == [one.action] for one in advice)


def test_only_the_seat_to_act_gets_advice():
    state = mooove.load("cosmic-cows").parse_position("0,0,0,0,0,0,0,0,0 p2 22456 1")
    assert mooove.advise(state.view(0)) == mooove.advise(state.view(None)) == []
    with pytest.raises(ValueError, match=r"state\.view"):
        mooove.advise(state)


def test_a_winning_pull_comes_before_a_reroll_that_wins_too():
    best = hint(view_of("cosmic-cows", "8,8,0,0,0,4,0,0,0 p1 12366 2"))["advice"][0]
    assert (best["action"], best["win_chance"]) == ("pull sets", 1)
    assert [reason["code"] for reason in best["reasons"]] == ["catches", "wins"]


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        (-8, ("loosens", 4, 2)),
        (-7, ("rescues", 4)),
        (-3, ("wins-back", 4, 2)),
        (0, ("advances", 4, 2)),
        (2, ("nears", 4, 2)),
        (4, ("catches", 4)),
        (6, ("secures", 4)),
        (8, ("stuck", 4)),
    ],
)
def test_a_pulls_reason_is_what_happens_to_the_cow(place, reason):
    assert reasons(f"0,0,0,0,{place},0,0,0,0 p1 12355 0", "pull sets") == [reason]
    assert reasons(f"0,0,0,0,{-place},0,0,0,0 p2 12355 0", "pull sets") == [reason]


def test_a_keep_names_its_goal_and_the_odds_of_it():
    one_five_in_three_dice = 1 - (5 / 6) ** 3
    assert reasons("-8,0,0,0,-8,0,0,0,0 p1 12355 1", "keep 55") == [
        ("rescues", 4),
        ("odds", round(10 * one_five_in_three_dice)),
    ]


def test_the_odds_of_a_keep_come_true_over_two_rerolls():
    game, position = mooove.load("cosmic-cows"), "8,8,0,0,3,0,0,0,0 p1 12355 2"
    goal, (_, tenths) = reasons(position, "keep 55")
    rng, adviser, wins = np.random.default_rng(1), adviser_for(game), []
    for _ in range(600):
        state = game.parse_position(position)
        state.apply("keep 55")
        while state.view(None).to_json()["turn"] == 0 and state.outcome() is None:
            is_chance = state.to_act == mooove.CHANCE
            state.apply(
                state.random_outcome(rng) if is_chance else adviser.advise(state.view(0))[0].action
            )
        wins.append(state.outcome() is not None)
    assert goal == ("wins",)
    assert statistics.fmean(wins) == pytest.approx(tenths / 10, abs=0.08)


def test_a_plain_pair_is_not_explained_by_a_long_shot():
    (code, beam, _), (_, tenths) = reasons("0,0,0,0,0,0,0,0,0 p1 22456 2", "keep 22")
    assert (code, beam) in [("advances", 1), ("nears", 1)]
    assert tenths >= 2


def test_a_keep_aims_beyond_what_its_dice_already_pull():
    goal = reasons("0,0,0,0,0,0,0,0,0 p1 13666 1", "keep 666")[0]
    assert goal not in [("advances", 5, 2), ("advances", 5, 3)]


def test_a_worse_keep_is_told_where_it_falls_short_of_the_best():
    best, worse, *_ = hint(view_of("cosmic-cows", "0,0,0,0,0,0,0,0,0 p1 12266 2"))["advice"]
    assert (best["action"], worse["action"]) == ("keep 2266", "keep 66")
    assert best["reasons"][-1] == {"code": "safe-both", "fields": {"beam": 1, "other": 5}}
    (shortfall,) = worse["reasons"]
    assert shortfall["code"] == "best-pulls"
    assert shortfall["fields"] == {
        "beam": 1,
        "count": 2,
        "best": 100,
        "own": pytest.approx(9, abs=3),
    }


def test_no_reason_in_a_whole_game_argues_for_a_worse_move():
    record, compared = cosmic_record(0), 0
    adviser = adviser_for(record.game)
    for state in record.replay():
        best, *others = hint(state.view(state.to_act))["advice"] if state.to_act >= 0 else [None]
        for other in others:
            if best["win_chance"] - other["win_chance"] > 1e-5:
                (reason,) = other["reasons"]
                assert adviser.in_english(Fact(**reason), []).startswith("The best move")
                if reason["code"] != "best-overall":
                    assert reason["fields"]["best"] > reason["fields"]["own"]
                    compared += 1
    assert compared > 50


def test_a_reroll_that_risks_nothing_says_so():
    position = "0,0,0,0,0,0,0,0,0 p1 22556 1"
    assert reasons(position, "keep 2255")[-1] == ("safe-both", 1, 4)
    assert reasons(position, "keep 556")[-1] == ("safe",)
    assert ("safe",) not in reasons(position, "keep 256")


@pytest.mark.parametrize(
    ("loss", "margin", "mark"),
    [
        (0.0199, 0, None),
        (0.02, 0, "doubtful"),
        (0.0399, 0, "doubtful"),
        (0.04, 0, "mistake"),
        (0.08, 0, "blunder"),
        (0.09, 0.1, None),
    ],
)
def test_marks_begin_at_2_4_and_8_points_and_outside_the_margin(loss, margin, mark):
    assert Verdict(Advice([0], 0), Advice([1], loss), margin).mark == mark
