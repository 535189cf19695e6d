"""Progress on standard error: a bar in a terminal, and now and then a line in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress

Show = Callable[[str, float], None]
"""Takes what is being done, and the share of it that is finished."""

_SECONDS_BETWEEN_LINES = 10


@contextmanager
def progress_bar() -> Iterator[Show]:
    if not sys.stderr.isatty():
        yield _in_lines()
        return
    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("Starting", total=1)

        def show(label: str, share: float) -> None:
            if share < progress.tasks[0].completed:
                progress.reset(task)
            progress.update(task, description=label, completed=share)

        yield show


def _in_lines() -> Show:
    due = 0.0

    def show(label: str, share: float) -> None:
        nonlocal due
        if share == 1 or time.monotonic() >= due:
            print(f"{label}: {share:.0%}", file=sys.stderr, flush=True)
            due = time.monotonic() + _SECONDS_BETWEEN_LINES

    return show
