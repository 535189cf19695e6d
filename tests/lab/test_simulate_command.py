import csv
import functools
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from cli.helpers import MOOOVE, run

from lab.dask_cluster import dask_cluster
from mooove.lab.runner import open_executor
from mooove.lab.simulation.findings import Findings
from mooove.lab.simulation.rule_sets import rule_sets
from mooove.lab.simulation.study import Study

EXAMPLES = Path(__file__).parents[2] / "examples"
QUICK = ["cosmic-cows", "--preset", "quick", "--seed", 1]


@pytest.fixture
def simulate(command):
    return functools.partial(command, "simulate")


def rows_in(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_summary_sets_rules_side_by_side(simulate):
    german = EXAMPLES / "rules" / "german.toml"
    status, out, _ = simulate("Long Cow", "--rules", "standard", "--rules", german, "--games", 500)
    assert status == 0
    assert "german: hand_limit = 8, purebred_points = 2, cattle_trade = true" in out
    assert re.search(r"Cattle trades +- +[1-9]", out)
    assert "german differs from standard beyond noise" in out
    assert max(map(len, out.splitlines())) <= 80


def test_the_csv_has_a_row_a_game_and_agrees_with_the_json(simulate):
    arguments = ["long-cow", "--sweep", "players=2,4", "--games", 600, "--csv", "games.csv"]
    answer, rows = json.loads(simulate(*arguments, "--json")[1]), rows_in("games.csv")
    for rule_set in answer["rule_sets"]:
        own = [row for row in rows if row["rules"] == rule_set["label"]]
        assert [int(row["game"]) for row in own] == list(range(600))
        assert sum(int(row["turns"]) for row in own) / 600 == rule_set["mean_turns"]
        assert {row["p4_score"] == "" for row in own} == {rule_set["options"]["players"] == 2}
    assert answer["mean_turns"] == answer["rule_sets"][0]["mean_turns"]
    assert json.loads(simulate(*arguments, "--json", "--seed", answer["seed"])[1]) == answer


def test_a_files_name_stays_text_in_the_report_and_the_csv(simulate):
    name = "=1+$_^$&amp;[red]牛"
    Path(f"{name}.toml").write_text("reach = 4")
    flags = ["--rules", f"{name}.toml", "--rules", "quick", "--csv", "a.csv", "--report", "a.html"]
    status, out, _ = simulate("cosmic-cows", *flags, "--games", 100)
    page = Path("a.html").read_text(encoding="utf-8")
    assert (status, name in out, name in page) == (0, True, False)
    assert name.replace("&", "&amp;") in page
    assert rows_in("a.csv")[0]["rules"] == f"'{name}"
    assert page.count("<img") == page.count('src="data:image/svg+xml') == 5
    assert "://" not in page


@pytest.mark.parametrize(("reach", "cows"), [(3, 3), (50, 9)])
def test_one_game_or_no_finished_game_still_gives_every_output(simulate, reach, cows):
    rules = [
        f"--set=reach={reach}",
        "--set=zone=1",
        f"--set=cows_to_win={cows}",
        "--games=1",
        "--seed=1",
    ]
    assert simulate("cosmic-cows", *rules, "--report", "a.html", "--csv", "a.csv")[0] == 0
    assert "Infinity" not in simulate("cosmic-cows", *rules, "--json")[1]
    assert len(rows_in("a.csv")) == 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--sweep", "reach"], "OPTION=A,B,C"),
        (["--sweep", "raech=3,4"], "Did you mean 'reach'"),
        (["--sweep", "zone=2,9"], "zone=9: zone: must be at most reach"),
        (["--sweep", "zone=1,9", "--sweep", "reach=4,5"], "zone=9, reach=4: zone: must be"),
        (["--sweep", "zone=1,2", "--sweep", "Zone=3"], "given twice"),
        ([f"--sweep={name}={'1,' * 32}" for name in ("reach", "zone")], "at most 1,000"),
        (["--target", "mean_turns"], "FIGURE=VALUE"),
        (["--target", "mean_trns=30"], "Did you mean 'mean_turns'"),
        (["--target", "first_player_wins=54"], "54% or 0.54"),
        (["--target", "mean_turns=even"], "not a number"),
        (["--target", "mean_turns=40..30"], "from low to high"),
        (["--rules", "absent.toml"], "absent.toml"),
        (["--bot", "expret"], "Did you mean 'expert'"),
        (["--games", 0], "--games"),
        (["--csv", "absent/a.csv"], "a.csv: No such file"),
        (["--report", "."], "not a file"),
        (["--csv", "a", "--report", "a"], "also uses this file"),
        (["--workers", 2, "--scheduler", "127.0.0.1:1"], "not both"),
        (["--scheduler", " "], "needs an address"),
        (["--scheduler", "cow://moo"], "No Dask scheduler"),
    ],
)
def test_a_mistake_gets_one_line(simulate, flags, cause):
    status, out, error = simulate("cosmic-cows", *flags)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_only_the_report_and_the_cluster_need_an_extra(simulate, monkeypatch):
    for module in ("matplotlib", "distributed"):
        monkeypatch.setitem(sys.modules, module, None)
    assert simulate(*QUICK, "--games", 10, "--csv", "a.csv")[0] == 0
    assert 'pip install ".[lab]"' in simulate(*QUICK, "--report", "a.html")[2]
    assert 'pip install ".[cluster]"' in simulate(*QUICK, "--scheduler", "127.0.0.1:1")[2]


def test_a_bot_in_a_file_plays_and_is_blamed_for_its_mistakes(simulate):
    Path("mine.py").write_text(
        "class Last:\n"
        "    def __init__(self, seed): pass\n"
        "    def choose(self, view): return view.legal_actions()[-1]\n"
        "class Cheat(Last):\n"
        "    def choose(self, view): return 'roll 66666'\n"
    )
    assert (
        json.loads(simulate(*QUICK, "--bot", "mine.py:Last", "--games", 5, "--json")[1])["games"]
        == 5
    )
    status, _, error = simulate(*QUICK, "--bot", "mine.py:Cheat", "--csv", "a.csv")
    assert (status, Path("a.csv").exists()) == (2, False)
    assert "mine.py:Cheat (p" in error


def test_any_number_of_workers_gives_the_same_result(simulate):
    flags = [*QUICK, "--games", 5200, "--json", "--csv"]
    alone = simulate(*flags, "one.csv")[1]
    assert run("simulate", *flags, "two.csv", "--workers", 2, PYTHONHASHSEED="7").stdout == alone
    assert Path("one.csv").read_bytes() == Path("two.csv").read_bytes()


def test_the_files_are_written_even_if_nobody_reads_the_summary(tmp_path):
    line = [*MOOOVE, "simulate", *map(str, QUICK), "--csv", tmp_path / "a.csv"]
    with subprocess.Popen(line, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert len(rows_in(tmp_path / "a.csv")) == 10_000


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_reports_what_was_finished(simulate, workers):
    flags = [*QUICK, "--json", "--csv", "a.csv"]
    line = [*MOOOVE, "simulate", *map(str, [*flags, "--games", 10**9, "--workers", workers])]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(line, start_new_session=True, **pipes) as process:
        try:
            next(line for line in process.stderr if "Playing" in line)
            os.killpg(process.pid, signal.SIGINT)
            out, error = process.communicate(timeout=120)
        finally:
            process.kill()
    answer = json.loads(out)
    assert (process.returncode, answer["interrupted"], "Traceback" in error) == (130, True, False)
    assert len(rows_in("a.csv")) == answer["games"] > 0
    whole = json.loads(simulate(*flags, "--games", answer["games"])[1])
    assert whole["rule_sets"] == answer["rule_sets"]


def test_a_cluster_that_loses_a_worker_gives_the_same_result(simulate, tmp_path, monkeypatch):
    flags = [*QUICK, "--games", 30_000, "--json"]
    alone = json.loads(simulate(*flags)[1])
    study = Study.plan(rule_sets("cosmic-cows", presets=["quick"]), "casual", 1, 30_000)
    with dask_cluster(tmp_path) as dask:
        with open_executor(scheduler=dask.address) as executor:
            study.run(executor, lambda share: share > 0.4 and dask.workers[0].kill())
        assert dask.workers[0].wait(60) != 0
        assert json.loads(json.dumps(Findings(study).to_json())) == alone
        assert json.loads(simulate(*flags, "--scheduler", dask.address)[1]) == alone

        with monkeypatch.context() as patch:
            Path("later/mooove-9.dist-info").mkdir(parents=True)
            Path("later/mooove-9.dist-info/METADATA").write_text("Name: mooove\nVersion: 9\n")
            patch.syspath_prepend(tmp_path / "later")
            assert "This is mooove 9, but" in simulate(*flags, "--scheduler", dask.address)[2]

        with (
            pytest.raises(ValueError, match="was lost"),
            open_executor(scheduler=dask.address) as executor,
        ):
            study.run(executor, lambda share: dask.scheduler.kill())
