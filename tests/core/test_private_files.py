import os
import stat

import platformdirs
import pytest

from mooove.core.files import make_data_folder, write_text


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def open_folder(folder):
    (folder / "saved").mkdir(parents=True)
    for name in ("mooove.sqlite3", "mooove.sqlite3-wal", "saved/game.json", "notes.txt"):
        (folder / name).touch()
    return folder


def test_a_new_data_folder_is_private(tmp_path):
    assert mode(make_data_folder(tmp_path / "games")) == 0o700


def test_the_default_folder_is_made_private_where_it_exists(tmp_path, monkeypatch):
    folder = open_folder(tmp_path / "mooove")
    monkeypatch.delenv("MOOOVE_DATA")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: folder)
    assert mode(make_data_folder()) == 0o700


def test_in_a_chosen_folder_only_our_own_files_are_made_private(tmp_path):
    folder = make_data_folder(open_folder(tmp_path / "mine"))
    assert {path.name: mode(path) for path in [folder, *folder.rglob("*")]} == {
        "mine": 0o755,
        "notes.txt": 0o644,
        "saved": 0o700,
        "game.json": 0o600,
        "mooove.sqlite3": 0o600,
        "mooove.sqlite3-wal": 0o600,
    }


@pytest.mark.parametrize("kept", [0o600, 0o640, 0o664])
@pytest.mark.parametrize("private", [False, True])
def test_a_replaced_file_keeps_its_mode(tmp_path, kept, private):
    file = tmp_path / "game.json"
    file.touch()
    file.chmod(kept)
    write_text(file, "new", private)
    assert (file.read_text(), mode(file)) == ("new", kept)


@pytest.mark.parametrize(("private", "expected"), [(False, 0o644), (True, 0o600)])
def test_a_new_file_is_private_when_asked(tmp_path, private, expected):
    write_text(tmp_path / "game.json", "new", private)
    assert mode(tmp_path / "game.json") == expected
