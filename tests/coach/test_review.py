import json
from pathlib import Path

import pytest
from server.positions import SMALL_DECK

import mooove
from coach.helpers import (
    A_BLUNDER_AND_A_WIN,
    A_PAIR_FOR_THE_WIN,
    BEFORE_THE_CHOICE,
    BEFORE_THE_LAST_TURN,
    TINY_DECK,
    cosmic_record,
    record_of,
    view_of,
)
from mooove.coach import advising
from mooove.coach.adviser import Fact
from mooove.coach.cosmic_cows.words import SENTENCES as COSMIC_SENTENCES
from mooove.coach.long_cow.words import SENTENCES as LONG_SENTENCES
from mooove.coach.review import Review
from mooove.coach.sampling import SamplingAdviser
from mooove.match import Resignation

MESSAGES = Path(mooove.__file__).parent / "web" / "coach" / "messages" / "en.json"


def books(summary):
    luck, lost = summary["luck"], summary["lost"]
    return 0.5 + luck[0] - luck[1] - lost[0] + lost[1]


@pytest.mark.parametrize("options", [{}, {"preset": "quick"}, {"reach": 6, "zone": 2}], ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_the_books_balance(options, seed):
    record = cosmic_record(seed, **options)
    summary = Review(record).summary()
    assert books(summary) == pytest.approx(int(record.outcome().winners == [0]), abs=0.05)
    assert summary["rough"] == ("reach" in options)


@pytest.mark.parametrize(("opening", "sign"), [("start 5 3", 1), ("start 1 2", -1)])
def test_the_opening_roll_counts_for_p1(opening, sign):
    summary = Review(record_of("cosmic-cows", [opening])).summary()
    assert summary["luck"] == pytest.approx([sign * 0.11, 0], abs=0.005)


def test_luck_is_the_rollers_and_averages_nothing():
    before = ["start 1 2", "roll 22456", "keep 2256"]
    so_far = Review(record_of("cosmic-cows", before)).summary()["luck"]
    after = [
        Review(record_of("cosmic-cows", [*before, f"roll {face}"])).summary()["luck"]
        for face in range(1, 7)
    ]
    assert {luck[0] for luck in after} == {so_far[0]}
    assert sum(luck[1] for luck in after) / 6 == pytest.approx(so_far[1], abs=1e-5)
    assert max(luck[1] for luck in after) > so_far[1] + 0.005


def test_a_choice_is_judged_without_hindsight():
    def first_decision(roll):
        record = record_of("cosmic-cows", [*BEFORE_THE_CHOICE, "keep 3", roll])
        return Review(record).summary()["decisions"][0]

    assert first_decision("roll 3333") == first_decision("roll 1246")


def test_a_blunder_is_found_and_forced_moves_are_not_counted():
    summary = Review(record_of("cosmic-cows", A_BLUNDER_AND_A_WIN, **A_PAIR_FOR_THE_WIN)).summary()
    own = [decision for decision in summary["decisions"] if decision["seat"] == 0]
    blunder = own[0]
    assert [decision["step"] for decision in own] == [2, 4, 14]
    assert [blunder[key] for key in ("played", "best", "mark")] == [
        "keep 3",
        "pull sets",
        "blunder",
    ]
    assert summary["accuracy"][0] == pytest.approx(1 / 3)
    assert summary["lost"][0] == pytest.approx(sum(decision["loss"] for decision in own))
    assert (2, "choice") in [(one["step"], one["cause"]) for one in summary["turning_points"]]


def test_the_expert_loses_nothing():
    summary = Review(cosmic_record(1, ("expert", "random"), preset="quick")).summary()
    assert (summary["lost"][0], summary["accuracy"][0]) == (0, 1)
    assert summary["lost"][1] > 0.1


def test_a_resignation_ends_the_graph():
    record = record_of("cosmic-cows", BEFORE_THE_CHOICE)
    record.resigned.append(Resignation(0, 2))
    story = Review(record).story()
    assert story["moments"][-1]["chances"] == [0, 1]
    assert (story["decisions"], story["accuracy"]) == ([], [None, None])


def test_a_whole_cow_is_one_decision():
    short_cow = ["lay holstein-head", "lay holstein-tail"]
    record = record_of("long-cow", [*BEFORE_THE_LAST_TURN, *short_cow, "end"], **TINY_DECK)
    last = Review(record).summary()["decisions"][-1]
    assert (last["step"], last["played_steps"]) == (len(BEFORE_THE_LAST_TURN), short_cow)
    assert last["best_steps"] == ["lay holstein-head", "lay holstein-middle", "lay holstein-tail"]
    assert (last["loss"], last["mark"]) == (0.5, "blunder")


def test_a_record_may_stop_in_the_middle_of_a_cow():
    record = record_of("long-cow", [*BEFORE_THE_LAST_TURN, "lay holstein-head"], **TINY_DECK)
    story = Review(record).story()
    assert story["decisions"][-1]["step"] < len(BEFORE_THE_LAST_TURN)
    assert story["outcome"] is None


def test_a_long_cow_review_of_three_players():
    game = mooove.load("long-cow", players=3, **SMALL_DECK)
    record, shares = mooove.play(game, ["casual", "random", "gentle"], seed=4), []
    review = Review(record, progress=shares.append)
    story = review.story()
    marked = [decision for decision in story["decisions"] if decision["mark"]]
    assert marked
    assert all(decision["loss"] > decision["margin"] for decision in marked)
    assert all(record.actions[one["step"]] == one["played"] for one in story["decisions"])
    assert all(margin > 0 for margin in story["luck_margin"])
    assert (shares == sorted(shares), shares[-1]) == (True, 1)
    for moment in story["moments"][:-1]:
        assert sum(moment["chances"]) == pytest.approx(1)
        assert moment["view"]["seat"] == moment["seat"]
        for fact in (moment["played"]["move"], *moment["played"]["reasons"]):
            assert review.adviser.in_english(Fact(**fact), "ABC")


def test_the_browser_can_say_all_that_the_terminal_can():
    messages = json.loads(MESSAGES.read_text("utf-8"))
    for game, sentences in (("cosmic-cows", COSMIC_SENTENCES), ("long-cow", LONG_SENTENCES)):
        assert {f"coach.{game}.{code}" for code in sentences} <= messages.keys()


def test_a_game_without_an_adviser_is_coached_from_random_play(monkeypatch):
    monkeypatch.setattr(advising, "folder_of", lambda name: "a_third_game")
    view = view_of("cosmic-cows", "8,8,0,0,0,4,-8,-8,0 p1 34566 0")
    assert isinstance(advising.adviser_for(view.game), SamplingAdviser)
    best = advising.hint(view)["advice"][0]
    assert (best["move"]["fields"], best["win_chance"]) == ({"text": "pull sets"}, 1)
    no_reroll_left = [*BEFORE_THE_CHOICE, "keep 3456", "roll 6", "keep 3456", "roll 6"]
    record = record_of("cosmic-cows", [*no_reroll_left, "pull straight"], **A_PAIR_FOR_THE_WIN)
    last = Review(record).story()["decisions"][-1]
    assert (last["best"], last["mark"]) == ("pull sets", "blunder")
