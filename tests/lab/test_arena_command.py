import functools
import json
import re
import signal
from pathlib import Path

import pytest
from solver.helpers import solved

import mooove
from lab.dask_cluster import dask_cluster
from mooove.solver.layout import Layout

BOTS_PAGE = Path(__file__).parents[2] / "docs" / "bots.md"
QUICK = ["cosmic-cows", "--preset", "quick", "--seed", 1]
BOT = """\
import random, signal, sys
class Mine:
    def __init__(self, seed=None):
        self.random = random.Random(seed)
    def choose(self, view):
        {deed}
        return self.random.choice(view.legal_actions())
"""


@pytest.fixture
def arena(command):
    return functools.partial(command, "arena")


def own_bot(deed="pass"):
    Path("mine.py").write_text(BOT.format(deed=deed))
    return "mine.py:Mine"


def results(outcome):
    """All that the JSON holds but the times."""
    status, out, error = outcome
    assert status == 0, error
    answer = json.loads(out)
    del answer["seconds_a_decision"]
    return answer


def test_the_table_gives_wins_overall_and_by_seat(arena):
    status, out, error = arena("Long Cow", "Casual", "gentle", "random", "--games", 30, "--seed", 3)
    assert (status, error.splitlines()[-1]) == (0, "Playing: 100%")
    assert "30 games (10 deals, each from every seat), seed 3" in out
    assert re.search(r"casual +\d+\.\d% \([\d.]+-[\d.]+\) +[\d.]+ +[\d.]+ ms", out)
    assert re.search(r"In seat +p1 +p2 +p3", out)
    assert "Going" not in out


def test_where_the_dice_pick_who_starts_it_also_gives_wins_by_turn_order(arena):
    assert re.search(r"Going +first +second", arena(*QUICK, "casual", "gentle")[1])


def test_json_keeps_the_order_given_and_holds_nothing_that_a_bot_prints(arena):
    answer = results(arena(*QUICK, own_bot("print('moo')"), "casual", "--games", 20, "--json"))
    assert answer["bots"] == ["mine.py:Mine", "casual"]
    assert answer["win_rates"][0] < answer["win_rates"][1]
    for rate, (low, high) in zip(answer["win_rates"], answer["intervals"], strict=True):
        assert low <= rate <= high


def test_a_run_without_a_seed_says_how_to_repeat_it(arena):
    flags = ["long-cow", "random", "gentle", "--games", 10, "--json"]
    first = results(arena(*flags))
    assert results(arena(*flags, "--seed", first["seed"])) == first
    assert results(arena(*flags, "--seed", first["seed"] + 1)) != first


def test_workers_and_a_cluster_give_the_same_result(arena, tmp_path):
    flags = [*QUICK, own_bot(), "gentle", "--games", 40, "--json"]
    alone = results(arena(*flags))
    assert results(arena(*flags, "--workers", 2)) == alone
    (tmp_path / "elsewhere").mkdir()
    with dask_cluster(tmp_path / "elsewhere") as dask:
        assert results(arena(*flags, "--scheduler", dask.address)) == alone


@pytest.mark.parametrize(
    ("deed", "blame", "workers"),
    [
        ("1 / 0", "raised ZeroDivisionError: division by zero (mine.py, line 6)", 1),
        ("1 / 0", "raised ZeroDivisionError: division by zero (mine.py, line 6)", 2),
        ("sys.exit(0)", "it tried to end the program (mine.py, line 6)", 1),
        ("return 'roll 11111'", "chose an illegal action", 1),
        ("return None", "chose an illegal action", 1),
    ],
)
def test_a_faulty_bot_is_named_with_the_record_that_shows_it(arena, deed, blame, workers):
    status, out, error = arena(*QUICK, "casual", own_bot(deed), "--workers", workers)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "the bot mine.py:Mine" in error
    assert blame in error
    record = mooove.Record.load(error.split()[-1])
    assert record.players[record.state().to_act] == "mine.py:Mine"


def test_the_record_of_a_fault_replaces_no_file(arena, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    Path("arena-1-game-1.json").write_text("mine")
    error = arena(*QUICK, "casual", own_bot("1 / 0"))[2]
    assert Path("arena-1-game-1.json").read_text() == "mine"
    assert mooove.Record.load(error.strip().partition(" is in ")[2]).actions


def test_ctrl_c_reports_the_deals_that_were_finished(arena):
    bot = own_bot(f"self.random.random() < 0.002 and signal.raise_signal({int(signal.SIGINT)})")
    status, out, _ = arena(*QUICK, "casual", bot, "--games", 10**9, "--json")
    assert (status, json.loads(out)["interrupted"]) == (130, True)
    assert json.loads(out)["games"] > 0


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("long-cow casual", "Name a bot for each seat"),
        ("long-cow casual exprt", "expert"),
        ("long-cow casual casual --set players=4", "name 4 bots"),
        ("long-cow" + " casual" * 6, "players"),
        ("cosmic-cows casual casual casual", "players"),
        ("cosmic-cows casual casual --games 0", "--games"),
        ("cosmic-cows casual missing.py:Bot", "missing.py"),
        ("cosmic-cows casual perfect", "--table"),
        ("cosmic-cows casual perfect --table missing.table", "missing.table"),
    ],
)
def test_a_mistake_gets_one_line(arena, arguments, complaint):
    status, out, error = arena(*arguments.split())
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert complaint in error


def test_a_solved_table_brings_the_perfect_bot(arena):
    solved(Layout(2, 1, 3)).save("small.table")
    flags = ["cosmic-cows", "perfect", "random", "--table", "small.table", "--seed", 1]
    small = ["--set", "reach=2", "--set", "zone=1", "--games", 40]
    assert results(arena(*flags, *small, "--json"))["intervals"][0][0] > 0.5
    assert "not for reach 8" in arena(*flags)[2]


def test_the_bot_in_the_manual_is_ten_lines_and_beats_random(arena):
    page = BOTS_PAGE.read_text(encoding="utf-8")
    code, command = re.search(r"```python\n(.*?)```.*?mooove arena (.*?)\n", page, re.S).groups()
    assert len([line for line in code.splitlines() if line]) <= 10
    Path("builder.py").write_text(code)
    assert results(arena(*command.split(), "--json"))["intervals"][0][0] > 0.5
