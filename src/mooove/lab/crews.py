"""Where batches are played: in this process, in worker processes, or on a Dask cluster."""

import functools
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager, nullcontext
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
    if scheduler is None:
        return nullcontext(Alone()) if workers == 1 else _processes(workers)
    if workers != 1:
        raise InputError("Give --workers or --scheduler, not both: a cluster has its own workers.")
    from mooove.lab.cluster import cluster

    return cluster(scheduler)


class Alone:
    def backlog(self) -> int:
        return 1

    def start(self, play: Callable[[range], Result], batch: range) -> Callable[[], Result]:
        return functools.partial(play, batch)


class _Processes:
    def __init__(self, pool: ProcessPoolExecutor, workers: int) -> None:
        self._pool = pool
        self._workers = workers

    def backlog(self) -> int:
        return BATCHES_A_WORKER * self._workers

    def start(self, play: Callable[[range], Result], batch: range) -> Callable[[], Result]:
        return functools.partial(_result_of, self._pool.submit(play, batch))


def _result_of(future: Future[Result]) -> Result:
    while not future.done():
        wait([future], SECONDS_BETWEEN_LOOKS)
    return future.result()


@contextmanager
def _processes(workers: int) -> Iterator[Crew]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _settle_in)
    try:
        with _children_deaf_to_ctrl_c():
            for _ in range(workers):
                pool.submit(int)
        yield _Processes(pool, workers)
    except BrokenProcessPool:
        raise InputError("A worker died: a bot may have crashed it, or memory ran out.") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


@contextmanager
def _children_deaf_to_ctrl_c() -> Iterator[None]:
    """A child inherits this, and so prints no traceback even while it is still starting."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for library in ("OMP", "OPENBLAS", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
