"""Numba is missing or broken, or Ctrl-C comes at once."""

import json
import os

import pytest

import mooove
from cli.helpers import run

WITHOUT_NUMBA = "import sys; sys.modules['numba'] = sys.modules['llvmlite'] = None"
CTRL_C_WHILE_IMPORTING = """
import signal, sys

class Interrupter:
    def find_spec(self, name, *_):
        if name == {!r}:
            try:
                signal.default_int_handler(signal.SIGINT, None)
            except KeyboardInterrupt as error:
                {}

sys.meta_path.insert(0, Interrupter())
"""


def run_after(prelude, folder, *arguments, file="sitecustomize.py", **keywords):
    (folder / file).write_text(prelude)
    path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    return run(*arguments, PYTHONPATH=path, MOOOVE_UNCOMPILED="0", **keywords)


@pytest.mark.parametrize("line", ["simulate long-cow", "solve --preset quick", "train"])
def test_without_numba_heavy_work_is_refused_in_one_line(tmp_path, line):
    done = run_after(WITHOUT_NUMBA, tmp_path, *line.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    assert "need Numba, which is not installed" in done.stderr


@pytest.mark.parametrize(("game", "is_weaker"), [("cosmic-cows", False), ("long-cow", True)])
def test_without_numba_the_expert_and_the_coach_work(tmp_path, game, is_weaker):
    record, saved = mooove.play(mooove.load(game), ["random"] * 2, seed=1), tmp_path / "game.json"
    record.actions = record.actions[:24]
    record.save(saved)
    line = ["play", game, "human", "expert", "--resume", saved, "--seed", 1]
    done = run_after(WITHOUT_NUMBA, tmp_path, *line, typed="hint\n" + "1\n" * 6)
    assert (done.returncode, done.stderr) == (0, "")
    assert ("Best: " in done.stdout, "weaker than usual" in done.stdout) == (True, is_weaker)
    review = json.loads(run_after(WITHOUT_NUMBA, tmp_path, "review", saved, "--json").stdout)
    experts = [one for one in review["decisions"] if one["seat"] == 1 and one["step"] >= 24]
    assert (review["rough"], {one["mark"] for one in experts}) == (is_weaker, {None})


def test_people_and_the_other_bots_play_without_numpy(tmp_path):
    prelude = f"{WITHOUT_NUMBA}; sys.modules['numpy'] = None"
    (tmp_path / "rules.toml").write_text("reach = 6", "utf-16")
    for line in (["cosmic-cows", "--rules", tmp_path / "rules.toml"], ["long-cow"]):
        done = run_after(prelude, tmp_path, "play", *line, "--seed", 1, typed="1\n" * 2000)
        assert (done.returncode, done.stderr) == (0, "")
        assert "To review it" in done.stdout


def test_a_numba_that_fails_to_load_is_as_good_as_none(tmp_path):
    broken = ("raise ImportError('Numba needs NumPy 1')", tmp_path)
    arena = run_after(
        *broken, "arena", "long-cow", "casual", "gentle", "--games", 2, file="numba.py"
    )
    assert arena.returncode == 0, arena.stderr
    solve = run_after(*broken, "solve", file="numba.py")
    assert (solve.returncode, solve.stderr.count("\n")) == (2, 1)
    assert "fails to load: Numba needs NumPy 1" in solve.stderr


@pytest.mark.parametrize(
    ("module", "reaction"), [("typer", "raise"), ("pydantic", "raise ImportError from error")]
)
def test_ctrl_c_while_starting_gives_no_traceback(tmp_path, module, reaction):
    done = run_after(CTRL_C_WHILE_IMPORTING.format(module, reaction), tmp_path, "play", "long-cow")
    assert (done.returncode, done.stderr) == (130, "")
