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
        ("long-cow --set players=5" + " casual" * 17, "at most 5,000"),
        ("cosmic-cows casual casual --set players=3", "players"),
        ("long-cow casual expert:efort=5", "no setting 'efort'. It has effort"),
        ("long-cow casual expert:effort=much", "effort: must be a whole number"),
        ("long-cow casual expert:effort=-1", "effort: must be a whole number"),
        ("long-cow casual expert:networks=x", "no setting 'networks'"),
        ("long-cow casual expert:effort=1:effort=2", "twice"),
        ("long-cow casual random:seed=1", "may not set one"),
        ("long-cow casual casual:effort=1", "It has none"),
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


def test_more_bots_than_seats_make_a_league_of_every_table(arena):
    flags = [*QUICK, "gentle", "random", "casual", "--games", 100]
    answer = results(arena(*flags, "--json"))
    assert [(table["bots"], table["games"]) for table in answer["tables"]] == [
        ([0, 1], 34),
        ([0, 2], 34),
        ([1, 2], 34),
    ]
    gentle, random, casual = answer["rating_intervals"]
    assert random[1] < gentle[0] < gentle[1] < casual[0]
    assert sum(answer["win_rates"]) == pytest.approx(1.5)
    assert re.search(r"Elo rating\s+casual +\+\d+ \(.*\s+gentle .*\s+random +-", arena(*flags)[1])


@pytest.mark.parametrize(
    ("bots", "flags", "seats", "tables"),
    [(3, [], 3, 1), (6, [], 2, 15), (4, ["--set", "players=3"], 3, 4)],
)
def test_every_bot_has_a_seat_unless_that_cannot_be_or_the_seats_are_set(
    arena, bots, flags, seats, tables
):
    answer = results(arena("long-cow", *["random"] * bots, *flags, "--games", 1, "--json"))
    assert (answer["options"]["players"], answer["games"]) == (seats, seats * tables)


def test_settings_reach_a_bots_class_as_numbers_switches_and_text(arena):
    wanted = {"depth": 3, "heat": 0.5, "greedy": True, "file": "C:\\a b.py"}
    source = BOT.format(deed="pass").replace("seed=None):", "seed=None, **given):")
    check = f"assert given == {wanted!r}; self.random ="
    Path("mine.py").write_text(source.replace("self.random =", check))
    name = "mine.py:Mine:depth=3:heat=.5:greedy=True:file=C:\\a b.py"
    assert results(arena(*QUICK, name, "casual", "--games", 2, "--json"))["bots"][0] == name
    assert "AssertionError" in arena(*QUICK, "mine.py:Mine:depth=4", "casual")[2]


def test_saved_records_are_the_games_that_were_counted_and_are_never_replaced(arena):
    def saving(place, *more, seed=1):
        flags = ["casual", "gentle", "random", "--games", 12, "--seed", seed, "--json", *more]
        return arena("cosmic-cows", "--preset", "quick", *flags, "--save", place)

    answer = results(saving("new/games", "--workers", 2))
    files = sorted(Path("new/games").iterdir())
    records = list(map(mooove.Record.load, files))
    winners = [record.players[record.outcome().winners[0]] for record in records]
    assert [winners.count(bot) / 8 for bot in answer["bots"]] == answer["win_rates"]
    assert (len(files), files[-1].name) == (12, "arena-1-game-000012.json")
    assert "has games from seed 1" in saving("new/games")[2]
    assert "needs a folder" in saving(files[0])[2]
    results(saving("new/games", seed=2))
    assert len(list(Path("new/games").iterdir())) == 24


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
