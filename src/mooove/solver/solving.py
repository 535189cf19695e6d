"""Solving a board: sweeping on every core until no value moves, and saving along the way."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from mooove.core.errors import InputError
from mooove.core.files import data_folder, naming
from mooove.solver.index import Index
from mooove.solver.layout import Layout
from mooove.solver.stored_turn import CERTAIN
from mooove.solver.sweep import Pace, rough_guess, update_blocks
from mooove.solver.table import Table, Work, open_table

FOLDER = "tables"
SETTLED = 4
"""Once no value moves by more than this, rounding hides what movement is left."""

MOST_SWEEPS = 2000
SECONDS_BETWEEN_SAVES = 20.0
_POSITIONS_A_TASK = 500_000
_GOLDEN_RATIO = 0.618

Report = Callable[[int, float, float | None], None]
"""Hears the sweep's number, the share of it done, and the largest change in the sweep before."""


def default_table(layout: Layout) -> Path:
    return data_folder() / FOLDER / f"{layout.file_stem}.table"


def saved_table(layout: Layout, path: Path) -> Table | None:
    """Earlier work on this board. A file that holds anything else is refused, never replaced."""
    with naming(path):
        if not path.exists() or (path.is_file() and path.stat().st_size == 0):
            return None
    table = open_table(path)
    if table.layout != layout:
        with naming(path):
            raise InputError(f"This table is for {table.layout}, not for {layout}.")
    return table


def solve(
    layout: Layout, saved: Table | None, path: Path | None, workers: int, report: Report
) -> Table:
    """Go on from the saved table, if there is one. An interruption leaves the work at `path`."""
    index = Index(layout)
    table = saved or Table(index, rough_guess(index), Work())
    if table.work.solved:
        return table
    if saved:
        table.values = np.array(table.values)

    saver = _Saver(table, path)
    saver.save()
    try:
        _sweep_until_settled(table, workers, report, saver)
    finally:
        saver.save()
    return table


class _Saver:
    """Any mix of old and new values is a sound place to go on from, so it may save at any time."""

    def __init__(self, table: Table, path: Path | None) -> None:
        self._table = table
        self._path = path
        self._due = 0.0

    def save(self) -> None:
        started = time.monotonic()
        if self._path:
            self._table.save(self._path, private=self._path == default_table(self._table.layout))
        ended = time.monotonic()
        self._due = ended + max(SECONDS_BETWEEN_SAVES, 20 * (ended - started))

    def save_if_due(self) -> None:
        if time.monotonic() >= self._due:
            self.save()


def _sweep_until_settled(table: Table, workers: int, report: Report, saver: _Saver) -> None:
    index, work = table.index, table.work
    _, stored = index.placing
    count = min(len(stored), max(8 * workers, index.positions // _POSITIONS_A_TASK))
    tasks = np.array_split(stored, count)
    stuck, last_change = False, None
    update_blocks(index, table.values, Pace(), stored[:1])  # Compile before the clock starts.
    pool = ThreadPoolExecutor(workers)
    try:
        while not work.solved:
            if work.last_sweep is None and work.sweeps >= MOST_SWEEPS:
                raise InputError(f"This board has not settled in {MOST_SWEEPS:,} sweeps.")
            update = partial(update_blocks, index, table.values, _pace(work, stuck))
            largest, clock = 0, time.perf_counter()
            for done, (updates, change) in enumerate(pool.map(update, tasks), 1):
                largest = max(largest, change)
                before, clock = clock, time.perf_counter()
                work.updates += updates
                work.seconds += clock - before
                report(work.sweeps + 1, done / count, last_change)
                saver.save_if_due()
            work.sweeps += 1
            if work.last_sweep is None and largest <= SETTLED:
                work.last_sweep = work.sweeps + 1 + work.sweeps // 3
            stuck = last_change is not None and largest / CERTAIN >= last_change
            last_change = largest / CERTAIN
    finally:
        pool.shutdown(cancel_futures=True)


def _pace(work: Work, stuck: bool) -> Pace:
    if work.last_sweep is None:
        # On some boards the two players' values see-saw for ever. A half step ends that.
        return Pace(step=0.5) if stuck else Pace()
    # Rounding to the nearest stops every value a little short, and over a long game that adds up.
    # So the finishing sweeps round now up and now down, and only the last to the nearest.
    return Pace(rounding=(0.5 + _GOLDEN_RATIO * (work.last_sweep - 1 - work.sweeps)) % 1)
