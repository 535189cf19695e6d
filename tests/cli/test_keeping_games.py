import json
import shlex
import stat
import tempfile

import pytest

import mooove
from cli.helpers import complaint, run
from mooove.cli.terminal import narration
from mooove.cli.terminal.saving import Saver
from mooove.core.engine import STEP_LIMIT
from mooove.match import StandIn

GAME = mooove.load("cosmic-cows", preset="quick")
BEGUN = ["start 2 1", "roll 22456"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def unwritable(tmp_path):
    """Even for root, whom no mode stops."""
    (tmp_path / "file").touch()
    return tmp_path / "file" / "data"


def file_named_last(done):
    return shlex.split(done.stdout.splitlines()[-1])[-1]


def test_a_finished_game_is_kept_privately_without_being_asked(tmp_path):
    done = run("play", "long-cow", "casual", "casual", MOOOVE_DATA=str(tmp_path / "data"))
    (kept,) = (tmp_path / "data" / "saved").iterdir()
    assert file_named_last(done) == str(kept)
    assert mooove.Record.load(kept).outcome()
    assert {place.stat().st_mode & 0o077 for place in (kept, *kept.parents[:2])} == {0}


def test_without_a_data_folder_the_game_goes_to_the_current_one(tmp_path, unwritable, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = run("play", "long-cow", typed="1\nquit\n", MOOOVE_DATA=str(unwritable))
    (kept,) = tmp_path.glob("*.json")
    assert (done.returncode, file_named_last(done)) == (0, str(kept))
    assert "draw" in mooove.Record.load(kept).actions


def test_with_nowhere_to_write_the_record_is_printed(unwritable, monkeypatch):
    monkeypatch.setenv("MOOOVE_DATA", str(unwritable))
    monkeypatch.setattr("os.getcwd", lambda: str(unwritable))
    monkeypatch.setattr(tempfile, "tempdir", str(unwritable))
    record = mooove.Record(GAME, ["human"] * 2, BEGUN)
    saver = Saver(record, unwritable / "game.json")
    saver.save()
    assert mooove.Record.from_json(json.loads(saver.how_to_resume([]).splitlines()[-1])) == record


def test_a_finished_record_is_not_resumed(path):
    mooove.play(GAME, ["casual", "gentle"], seed=1).save(path)
    before = path.read_bytes()
    assert "is over" in complaint("play", "cosmic-cows", "human", "expert", "--resume", path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("mode", [0o600, 0o640])
def test_a_resumed_record_keeps_its_mode_and_says_who_played_which_steps(path, mode):
    mooove.Record(GAME, ["Ada", "gentle"], list(BEGUN)).save(path)
    path.chmod(mode)
    run(
        "play",
        "cosmic-cows",
        "casual",
        "random",
        "--resume",
        path,
        "--save",
        f"{path.parent}/./x/../{path.name}",
    )
    record = mooove.Record.load(path)
    assert record.players == ["Ada", "random"]
    assert record.stand_ins == [
        StandIn(1, "gentle", 0, 2),
        StandIn(0, "casual", 2, len(record.actions)),
    ]
    assert stat.S_IMODE(path.stat().st_mode) == mode
    assert list(path.parent.iterdir()) == [path]


def test_seats_that_are_not_named_on_resuming_keep_their_players(path):
    mooove.Record(GAME, ["Ada", "gentle"], list(BEGUN)).save(path)
    run("play", "cosmic-cows", "human", "--resume", path)
    assert mooove.Record.load(path) == mooove.Record(GAME, ["Ada", "gentle"], BEGUN)


def test_a_game_at_the_step_limit_says_why_it_ended():
    passing = ["roll 12356", *["keep none", "roll 12356"] * 2, "pass"] * STEP_LIMIT
    record = mooove.Record(
        mooove.load("cosmic-cows"), ["human"] * 2, ["start 2 1", *passing][:STEP_LIMIT]
    )
    assert "no winner: it has reached the limit of 100,000" in narration.result(record, ["A", "B"])
