import json

import pytest
from cli.helpers import complaint, run

from coach.helpers import (
    A_BLUNDER_AND_A_WIN,
    A_PAIR_FOR_THE_WIN,
    BEFORE_THE_CHOICE,
    BEFORE_THE_LAST_TURN,
    TINY_DECK,
    record_of,
)

THEIR_FIVE_COW = "-8,0,0,0,-8,0,0,0,0 p1 12355 1"


def saved(folder, record):
    record.save(folder / "game.json")
    return folder / "game.json"


def test_hint_gives_three_choices_with_reasons():
    said = " ".join(run("hint", "cosmic-cows", *THEIR_FIVE_COW.split()).stdout.split())
    assert "Best: Keep 5 5" in said
    assert "Pulls the 5 cow out of the rival's Win Zone. That works out 4 times in 10." in said
    assert said.count("win chance") == 3


def test_hint_as_json_takes_house_rules(terminal):
    position = (
        "turn p3 play; deck; last-seat p3; p3 hand wild-head wild-middle wild-tail; p1 calves 1; "
        "p1 hand; p2 hand"
    )
    answer = terminal.answer("hint", "long-cow", position, "--set", "players=3", "--seed", 1)
    advice = answer["advice"]
    assert [(one["action"], one["win_chance"]) for one in advice] == [
        ("lay wild-head", 1),
        ("end", 0),
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["0,0,0 p1"], "nine whole numbers"),
        (["0,0,0,0,0,0,0,0,0 p1"], "until the dice are rolled"),
        (["8,8,8,0,0,0,0,0,0 p1"], "game is over"),
        ([THEIR_FIVE_COW, "--jsno"], "No such option: --jsno"),
    ],
)
def test_a_position_without_a_choice_gets_one_line(terminal, arguments, cause):
    assert cause in terminal.complaint("hint", "cosmic-cows", *arguments)


def test_review_tells_the_story(terminal, tmp_path):
    file = saved(tmp_path, record_of("cosmic-cows", A_BLUNDER_AND_A_WIN, **A_PAIR_FOR_THE_WIN))
    said = " ".join(terminal.run("review", file)[1].split())
    assert "Player 1 wins!" in said
    assert "Luck Choices cost Accuracy" in said
    assert "2 Player 1: blunder" in said
    assert "Better: Pull Sets (win chance 100.0%)" in said


def test_review_as_json(tmp_path):
    file = saved(tmp_path, record_of("long-cow", [*BEFORE_THE_LAST_TURN, "end"], **TINY_DECK))
    done = run("review", file, "--json")
    review = json.loads(done.stdout)
    last = review["decisions"][-1]
    assert [last[key] for key in ("seat", "played", "best")] == [0, "end", "lay holstein-head"]
    assert len(review["luck"]) == len(review["lost"]) == 2
    assert "Reviewing: 100%" in done.stderr


def test_review_names_a_bad_file(tmp_path):
    (tmp_path / "notes.json").write_text("moo")
    assert "not a record" in complaint("review", tmp_path / "notes.json")


@pytest.mark.parametrize(
    ("rival", "flags", "is_given"),
    [("casual", [], True), ("human", [], False), ("human", ["--hints"], True)],
)
def test_the_terminal_gives_hints_against_bots_or_by_flag(tmp_path, rival, flags, is_given):
    record = record_of("cosmic-cows", BEFORE_THE_CHOICE, **A_PAIR_FOR_THE_WIN)
    record.players[1] = rival
    said = run("play", "--resume", saved(tmp_path, record), *flags, typed="hint\nquit\n").stdout
    assert ("Best: Pull Sets" in said, "--hints" in said) == (is_given, not is_given)


def test_hint_needs_the_opponents_hand_and_counts_its_unknown_cards(terminal):
    position = "turn p1 play; deck 6*unknown; p1 hand wild-head 3*wild-middle wild-tail"
    assert "'p2 hand N*unknown'" in terminal.complaint("hint", "long-cow", position)
    against_none, against_ten = (
        terminal.answer("hint", "long-cow", f"{position}; p2 hand {hand}")["advice"][0]
        for hand in ("", "10*unknown")
    )
    assert against_none["win_chance"] > against_ten["win_chance"] + 0.3


@pytest.mark.parametrize(("flags", "rough"), [([], False), (["--set", "hand_limit=3"], True)])
def test_long_cow_advice_is_rough_under_unfamiliar_rules(terminal, flags, rough):
    position = "turn p1 play; deck; p1 hand wild-head wild-tail; p2 hand"
    assert terminal.answer("hint", "long-cow", position, *flags)["rough"] == rough
