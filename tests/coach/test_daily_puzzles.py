import json
import subprocess
import sys
from pathlib import Path

import pytest

import mooove
from mooove.coach import puzzles
from mooove.coach.timeline import first_gesture

PROJECT = Path(__file__).parents[2]
FOLDER = Path(mooove.__file__).parent / "web/coach/practice/daily"


def year_of(name, folder=FOLDER):
    return json.loads((folder / f"{name}.json").read_text())


@pytest.mark.parametrize("name", ["cosmic-cows", "long-cow"])
def test_there_is_a_year_of_whole_weeks_and_every_answer_can_be_played(name):
    game, year = mooove.load(name), year_of(name)
    assert (len({one["position"] for one in year}), len(year) % 7) == (len(year), 0)
    assert len(year) >= 366
    for puzzle in year:
        state = game.parse_position(puzzle["position"])
        best = [game.parse_action(text) for text in puzzle["best"]]
        assert first_gesture(state, best) == best
        assert not state.view(None).mid_gesture


def test_the_script_mines_a_week_of_clear_puzzles(tmp_path):
    script = PROJECT / "scripts/daily_puzzles.py"
    flags = ["cosmic-cows", "--weeks", "1", "--folder", tmp_path]
    subprocess.run([sys.executable, script, *flags], check=True, capture_output=True)
    game, week = mooove.load("cosmic-cows"), year_of("cosmic-cows", tmp_path)
    assert len(week) == 7
    for puzzle in week + year_of("cosmic-cows"):
        state = game.parse_position(puzzle["position"])
        found = puzzles.find(state.view(state.to_act))
        assert [game.action_text(step) for step in found.best] == puzzle["best"]
