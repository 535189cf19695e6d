"""What solving a board will take, and whether this machine has it."""

import os
import shutil
import time
from pathlib import Path

import psutil

from mooove.core.errors import InputError
from mooove.core.files import naming
from mooove.solver.index import Index
from mooove.solver.layout import Layout
from mooove.solver.sweep import Pace, rough_guess, update_blocks
from mooove.solver.table import file_bytes

_PROGRAM_BYTES = 300_000_000
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")
_TRIAL_BOARD = Layout(3, 1, 3)
_TRIAL_BLOCKS = 2000


def cores() -> int:
    process = psutil.Process()
    return len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else os.cpu_count() or 1


def memory_bytes(index: Index) -> int:
    return _PROGRAM_BYTES + file_bytes(index) + 8 * (index.keys + index.blocks)


def free_memory() -> int:
    limits = [int(psutil.virtual_memory().available)]
    for file in _CONTAINER_LIMITS:
        try:
            limits.append(int(Path(file).read_text(encoding="ascii")))
        except (OSError, ValueError):
            continue
    return min(limits)


def check_room(index: Index, path: Path, most_memory: float | None) -> None:
    needed, free = memory_bytes(index), free_memory()
    allowed = free if most_memory is None else min(free, most_memory)
    if needed > allowed:
        raise InputError(
            f"This board has {index.positions:,} positions and needs {spell_bytes(needed)} of "
            f"memory, but only {spell_bytes(allowed)} is {'free' if allowed == free else 'allowed'}"
            ". Try one of a smaller reach: --dry-run says what each needs."
        )
    with naming(path):
        # Each save is written beside the one before, and then takes its place.
        needed = file_bytes(index) * (1 if path.exists() else 2)
        free = shutil.disk_usage(path.parent).free
        if needed > free:
            raise InputError(
                f"Saving this table needs {spell_bytes(needed)} of disk, "
                f"but only {spell_bytes(free)} is free."
            )


def likely_sweeps(layout: Layout) -> int:
    """Values spread about one turn a sweep, so longer games need more."""
    return 4 * layout.cows_to_win * max(int(layout.zone_edges[0]), 3)


def likely_seconds(index: Index, sweeps_done: int, workers: int) -> float:
    """From a moment's sweeping of a small board."""
    trial = Index(_TRIAL_BOARD)
    values, (_, stored) = rough_guess(trial), trial.placing
    update_blocks(trial, values, Pace(), stored[:1])
    started = time.perf_counter()
    updates, _ = update_blocks(trial, values, Pace(), stored[len(stored) // 2 :][:_TRIAL_BLOCKS])
    seconds_each = (time.perf_counter() - started) / updates / min(workers, cores())
    return seconds_each * index.positions * max(likely_sweeps(index.layout) - sweeps_done, 3)


def spell_bytes(count: float) -> str:
    for unit, size in (("TB", 1e12), ("GB", 1e9)):
        if count >= size:
            return f"{count / size:,.1f} {unit}"
    return f"{count / 1e6:.1f} MB"


def spell_seconds(seconds: float) -> str:
    for unit, size in (("days", 86_400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:,.0f} {unit}"
    return f"{max(seconds, 2):.0f} seconds"
