import sys

import pytest

import mooove
from mooove.coach.advising import adviser_for
from mooove.coach.sampling import SamplingAdviser
from mooove.core.optional import import_if_present


def test_only_the_module_itself_may_be_absent(tmp_path, monkeypatch):
    (tmp_path / "half_written.py").write_text("import half")
    monkeypatch.syspath_prepend(tmp_path)
    assert import_if_present("mooove.bots.long_cow.grandmaster") is None
    assert import_if_present("mooove.bots.chess.expert") is None
    with pytest.raises(ModuleNotFoundError, match="'half'"):
        import_if_present("half_written")


@pytest.mark.parametrize(
    ("absent", "stand_in"),
    [
        ([], "Expert"),
        (["expert"], "Casual"),
        (["expert", "casual"], "Gentle"),
        (["expert", "casual", "gentle"], "Uniform"),
    ],
)
def test_the_next_weaker_level_plays_for_an_absent_one(monkeypatch, absent, stand_in):
    mooove.load_bot("gentle").for_game("long-cow")  # it imports casual, so load it first
    for level in absent:
        monkeypatch.setitem(sys.modules, f"mooove.bots.long_cow.{level}", None)
    assert type(mooove.load_bot("expert").for_game("long-cow")).__name__ == stand_in


def test_a_game_without_an_adviser_is_coached_by_sampling(monkeypatch):
    monkeypatch.setitem(sys.modules, "mooove.coach.long_cow.adviser", None)
    assert type(adviser_for(mooove.load("long-cow"))) is SamplingAdviser
