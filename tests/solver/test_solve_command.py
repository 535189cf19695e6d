import itertools
import shutil
import stat
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from mooove.solver import resources, solving, sweep
from mooove.solver.index import Index
from mooove.solver.layout import Layout
from mooove.solver.table import HEADER_BYTES, open_table
from solver.helpers import solved

TINY = Layout(1, 1, 3)
SOLVE_TINY = ("solve", "--set", "reach=1", "--set", "zone=1")
FIRST_PLAYER_WINS = pytest.approx(0.63418, abs=1e-4)
FIRST_RELEASE = Path(__file__).parents[1] / "promises" / "format-1" / "reach1.table"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "tiny.table"


def test_it_says_what_it_needs_then_shows_progress_then_the_answer(terminal, file):
    status, out, err = terminal.run(*SOLVE_TINY, "--table", file)
    assert status == 0
    assert err.index("748 positions") < err.index("of memory") < err.index("Sweep 2")
    assert "first player wins 63.42%" in out
    assert open_table(file).layout == TINY


def test_a_solved_table_is_read_and_left_alone(terminal, file):
    first = terminal.answer(*SOLVE_TINY, "--table", file)
    written = file.stat().st_mtime_ns
    second = terminal.answer(*SOLVE_TINY, "--table", file)
    assert first["first_player_wins"] == second["first_player_wins"] == FIRST_PLAYER_WINS
    assert first["positions_per_second"] == second["positions_per_second"] > 0
    assert file.stat().st_mtime_ns == written


def test_one_table_serves_every_opening(terminal):
    def first_player_wins(*flags):
        return terminal.answer(*SOLVE_TINY, "--table", FIRST_RELEASE, *flags)["first_player_wins"]

    assert first_player_wins("--set", "opening_rerolls=0") < first_player_wins() - 0.02


def test_it_resumes_after_control_c(terminal, file):
    def interrupt(sweep, share, change):
        if sweep == 30:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solving.solve(TINY, None, file, 1, interrupt)
    status, out, err = terminal.run(*SOLVE_TINY, "--table", file, "--workers", 1)
    assert (status, "Resuming with sweep 30" in err, "63.42%" in out) == (0, True, True)
    assert abs(open_table(file).work.sweeps - solved(TINY).work.sweeps) <= 3


def test_it_resumes_after_a_crash_from_its_last_save(terminal, file, tmp_path, monkeypatch):
    hasty = SimpleNamespace(monotonic=itertools.count().__next__, perf_counter=time.perf_counter)
    monkeypatch.setattr(solving, "time", hasty)
    left_behind = tmp_path / "left.table"

    def copy_midway(sweep, share, change):
        if sweep == 20:
            shutil.copy(file, left_behind)

    solving.solve(TINY, None, file, 1, copy_midway)
    assert 15 < open_table(left_behind).work.sweeps < 20
    answer = terminal.answer(*SOLVE_TINY, "--table", left_behind)
    assert answer["first_player_wins"] == FIRST_PLAYER_WINS


def test_a_dry_run_sizes_the_standard_board_without_solving_it(terminal, file):
    answer = terminal.answer("solve", "--dry-run", "--table", file)
    assert 11e9 < answer["memory_bytes"] < 12e9
    assert answer["likely_seconds"] > 60
    assert not file.exists()


def test_a_board_that_will_not_fit_is_refused(terminal, file, monkeypatch):
    assert "TB of memory" in terminal.complaint("solve", "--set", "reach=50")
    assert "0.0 MB is allowed" in terminal.complaint(*SOLVE_TINY, "--max-memory", 0)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=100))
    assert "of disk" in terminal.complaint(*SOLVE_TINY, "--table", file)


def test_a_containers_memory_limit_counts(monkeypatch, tmp_path):
    (tmp_path / "unlimited").write_text("max\n")
    (tmp_path / "limited").write_text("1000\n")
    monkeypatch.setattr(resources, "_CONTAINER_LIMITS", list(tmp_path.iterdir()))
    assert resources.free_memory() == 1000 < resources.memory_bytes(Index(TINY))


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda data: b"my diary", "not a table"),
        (lambda data: data[:-2], "cut short"),
        (lambda data: data[:40] + b" " * HEADER_BYTES, "header is damaged"),
        (lambda data: data.replace(b'"format":1', b'"format":9'), "newer release"),
        (lambda data: data.replace(b'"rules":1', b'"rules":0'), "another revision"),
        (lambda data: data.replace(b'"reach":1', b'"reach":0'), "reach"),
    ],
)
def test_a_file_that_is_no_sound_table_is_refused_and_kept(terminal, file, spoil, complaint):
    content = spoil(FIRST_RELEASE.read_bytes())
    file.write_bytes(content)
    assert complaint in terminal.complaint(*SOLVE_TINY, "--table", file)
    assert file.read_bytes() == content


def test_a_table_for_another_board_is_refused(terminal):
    complaint = terminal.complaint("solve", "--preset", "quick", "--table", FIRST_RELEASE)
    assert "is for reach 1, zone 1, 3 to win, not for reach 5" in complaint


def test_a_place_that_cannot_hold_a_table_is_refused(terminal, tmp_path):
    for place in (tmp_path, tmp_path / "missing" / "tiny.table"):
        assert str(place) in terminal.complaint(*SOLVE_TINY, "--table", place)


def test_without_a_file_the_work_is_kept_in_the_data_folder(terminal, tmp_path, monkeypatch):
    monkeypatch.setenv("MOOOVE_DATA", str(tmp_path))
    kept = Path(terminal.answer(*SOLVE_TINY)["table"])
    assert kept.parent == tmp_path / "tables"
    assert open_table(kept).work.solved
    assert stat.S_IMODE(kept.stat().st_mode) == 0o600
    assert "Sweep" not in terminal.run(*SOLVE_TINY)[2]
    arena = ("arena", "cosmic-cows", "perfect", "random", *SOLVE_TINY[1:], "--games", 2)
    assert terminal.answer(*arena)["games"] == 2


def with_values(data, place, change):
    values = np.frombuffer(data, "<u2", offset=HEADER_BYTES).copy()
    values[place] = change(values[place])
    return data[:HEADER_BYTES] + values.tobytes()


@pytest.mark.parametrize("format_", [1, 2])
@pytest.mark.parametrize(
    ("place", "change"),
    [
        (slice(400, None), np.zeros_like),
        (slice(None), np.zeros_like),
        (-1, lambda value: value ^ 64),
        (0, lambda value: 9),
    ],
)
def test_damaged_values_are_noticed_and_left_alone(terminal, file, format_, place, change):
    solved(TINY).save(file)
    sound = (FIRST_RELEASE if format_ == 1 else file).read_bytes()
    file.write_bytes(sound)
    assert open_table(file).work.solved
    damaged = with_values(sound, place, change)
    file.unlink()
    file.write_bytes(damaged)
    assert "is damaged" in terminal.complaint(*SOLVE_TINY, "--table", file)
    arena = ("arena", "cosmic-cows", "perfect", "random", *SOLVE_TINY[1:], "--table", file)
    assert "is damaged" in terminal.complaint(*arena)
    assert file.read_bytes() == damaged


def test_a_changed_header_is_noticed(terminal, file):
    solved(TINY).save(file)
    file.write_bytes(file.read_bytes().replace(b'"format":2', b'"format":1'))
    assert "is damaged" in terminal.complaint(*SOLVE_TINY, "--table", file)


def test_a_nearly_finished_table_without_a_checksum_is_swept_until_it_is_right(terminal, file):
    sweeps = open_table(FIRST_RELEASE).work.sweeps
    data = FIRST_RELEASE.read_bytes().replace(
        b'"sweeps":%d' % sweeps, b'"sweeps":%d' % (sweeps - 1)
    )
    file.write_bytes(with_values(data, slice(400, None), np.zeros_like))
    assert terminal.answer(*SOLVE_TINY, "--table", file)["first_player_wins"] == FIRST_PLAYER_WINS


def test_a_sweep_refuses_values_that_it_could_overrun():
    table = solved(TINY)
    with pytest.raises(ValueError, match="do not fit"):
        sweep.largest_error(table.index, table.values[:-1])


@pytest.mark.parametrize("layout", [TINY, Layout(2, 2, 1), Layout(3, 1, 9), Layout(50, 1, 4)])
def test_every_slot_that_a_sweep_reads_lies_within_its_block(layout):
    index = Index(layout)
    by_next_shape = index.links.max(axis=1).reshape(-1, len(index.sizes))
    assert (by_next_shape <= index.sizes).all()
