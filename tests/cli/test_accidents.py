"""Numba is missing or broken, or Ctrl-C comes at once."""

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


@pytest.mark.parametrize(
    "line",
    [
        "play cosmic-cows human expert",
        "hint cosmic-cows 0,0,0,0,0,0,0,0,0 p1 22456 1",
        "hint long-cow turn p1 draw; p2 hand",
        "review RECORD",
        "arena long-cow expert casual",
        "simulate long-cow",
        "solve --preset quick",
        "train",
    ],
)
def test_without_numba_heavy_work_is_refused_in_one_line(tmp_path, line):
    mooove.Record(mooove.load("long-cow"), ["human"] * 2).save(tmp_path / "record")
    arguments = [tmp_path / "record" if word == "RECORD" else word for word in line.split()]
    done = run_after(WITHOUT_NUMBA, tmp_path, *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    assert "need Numba, which is not installed" in done.stderr


def test_without_numba_people_and_the_other_bots_play(tmp_path):
    done = run_after(WITHOUT_NUMBA, tmp_path, "play", "long-cow", typed="hint\n" + "1\n" * 2000)
    assert (done.returncode, done.stderr) == (0, "")
    assert "need Numba" in " ".join(done.stdout.split())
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
    ("module", "reaction"), [("typer", "raise"), ("numpy", "raise ImportError from error")]
)
def test_ctrl_c_while_starting_gives_no_traceback(tmp_path, module, reaction):
    done = run_after(CTRL_C_WHILE_IMPORTING.format(module, reaction), tmp_path, "play", "long-cow")
    assert (done.returncode, done.stderr) == (130, "")
