"""Where batches are played: in this process, in worker processes, or on a Dask cluster."""

import functools
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol, TypeVar

from mooove.core.errors import InputError

Result = TypeVar("Result")

BATCHES_A_WORKER = 8
"""Results are taken in order, so this many keep a worker busy behind one slow batch."""
SECONDS_BETWEEN_LOOKS = 0.2
"""On Windows, Ctrl-C does not end a wait that has no timeout."""


class Crew(Protocol):
    def backlog(self) -> int:
        """How many batches to have under way."""

    def start(self, play: Callable[[range], Result], batch: range) -> Callable[[], Result]:
        """Begin a batch. The answer waits for its result."""


def hire(workers: int = 1, scheduler: str | None = None) -> AbstractContextManager[Crew]:
    if scheduler is None and workers == 1:
        return nullcontext(Alone())
    if scheduler is None:
        from mooove.lab.processes import processes

        return processes(workers)
    if workers != 1:
        raise InputError("Give --workers or --scheduler, not both: a cluster has its own workers.")
    from mooove.lab.cluster import cluster

    return cluster(scheduler)


class Alone:
    def backlog(self) -> int:
        return 1

    def start(self, play: Callable[[range], Result], batch: range) -> Callable[[], Result]:
        return functools.partial(play, batch)
