"""Grids, targets, the replay of the best, and the page for the playtest table."""

import json
import math
from pathlib import Path

import pytest

import mooove
from mooove.lab.simulation.rule_sets import RuleSet, rule_sets
from mooove.lab.simulation.search import targets_for
from mooove.lab.simulation.sheets import sheet_for

GRID = ["simulate", "cosmic-cows", "--sweep", "reach=2,3,4,5,6", "--sweep", "zone=1,2,3"]
TARGETS = ["--target", "first_player_wins=even", "--target", "mean_turns<20"]


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("First Player Wins = 50 %", 0.5, 0.5),
        ("first_player_wins=0.5±2%", 0.48, 0.52),
        ("seat_wins=even+-3%", -0.03, 0.03),
        ("mean_turns=20..30", 20, 30),
        ("mean_turns=..30", -math.inf, 30),
        ("mean-turns >= 20", 20, math.inf),
    ],
)
def test_a_target_is_read_as_people_write_it(text, low, high):
    (target,) = targets_for([text], rule_sets("cosmic-cows"))
    assert (target.low, target.high) == pytest.approx((low, high))


def test_a_grid_is_ranked_and_its_best_are_played_again_on_other_dice(command):
    answer = json.loads(command(*GRID, *TARGETS, "--games", 200, "--seed", 1, "--json")[1])
    assert len(answer["ranking"]) == len(answer["rule_sets"]) == 14
    assert answer["notices"][0].startswith("1 left out that cannot be played, such as reach=2, zo")
    figures = {one["label"]: one for one in answer["rule_sets"]}

    def miss(label):
        first, turns = figures[label]["first_player_wins"], figures[label]["mean_turns"]
        return abs(first - 0.5) / 0.5 + max(turns - 20, 0) / 20

    labels = [one["label"] for one in answer["ranking"]]
    assert labels == sorted(figures, key=miss)

    replay, best = answer["replay"], answer["best"]
    assert {one["label"] for one in replay["ranking"]} == set(labels[:3])
    assert (replay["games"], replay["seed"] != 1, best) == (800, True, replay["ranking"][0])
    settings = [f"--set={setting}" for setting in best["label"].split(", ")]
    again = ["--games", 800, "--seed", replay["seed"], "--json"]
    alone = json.loads(command("simulate", "cosmic-cows", *settings, *again)[1])
    values = [shot["value"] for shot in best["targets"]]
    assert values == [alone["first_player_wins"], alone["mean_turns"]]


def test_a_search_over_seats_finds_the_bonus_and_prints_it(command):
    grid = ["--sweep", "bonus_points.p2=0,2,9", "--sweep", "deck.tornado=1,2"]
    flags = ["--target", "seat_wins=even+-8%", "--games", 300, "--seed", 1, "--finalists", 1]
    status, out, _ = command("simulate", "long-cow", *grid, *flags, "--report", "a.html")
    assert status == 0
    assert "Best on fresh seeds: bonus_points.p2=2" in out
    assert max(map(len, out.splitlines())) <= 80
    page = Path("a.html").read_text(encoding="utf-8")
    assert "It meets every target" in page
    assert "Whoever goes second adds 2 points to their final score." in page
    assert page.count("% missed") >= 2


def sheet(name, **options):
    return sheet_for(RuleSet("", mooove.load(name, **options)))


def test_the_page_to_print_lists_the_cards_to_change():
    german = sheet("long-cow", preset="german", players=4)
    assert german["Cards to remove"] == ["1 \u00d7 Alien Abduction, so that the deck has 1."]
    assert german["Cards to add"][0].startswith("1 \u00d7 Rustler")
    assert sheet("long-cow", players=4) == sheet("cosmic-cows") == {}


@pytest.mark.parametrize("name", ["cosmic-cows", "long-cow"])
def test_the_page_to_print_has_words_for_every_option(name):
    lists = {"cows": [1] + [0] * 8, "bonus_points": [0, 1]}
    for option, usual in mooove.load(name).options:
        if option not in ("players", "deck", "head_start"):
            other = not usual if isinstance(usual, bool) else lists.get(option) or abs(usual - 1)
            assert sheet(name, **{option: other}), option
