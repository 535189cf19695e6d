"""Where batches are played: in this process, in worker processes, or on a Dask cluster."""

import functools
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar

Result = TypeVar("Result")

BATCHES_A_WORKER = 8
"""Results are taken in order, so this many keep a worker busy behind one slow batch."""
SECONDS_BETWEEN_LOOKS = 0.2
"""On Windows, Ctrl-C does not end a wait that has no timeout."""


class Executor(Protocol):
    def backlog(self) -> int:
        """How many batches to have under way."""

    def start(self, play: Callable[[range], Result], batch: range) -> Callable[[], Result]:
        """Begin a batch. The answer waits for its result."""


class InProcess:
    def backlog(self) -> int:
        return 1

    def start(self, play: Callable[[range], Result], batch: range) -> Callable[[], Result]:
        return functools.partial(play, batch)


@contextmanager
def on_ctrl_c(handler: Any) -> Iterator[None]:
    """Only the main thread hears it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
