"""Many games, in batches, with the same result wherever they are played."""

import hashlib
import secrets
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from mooove.lab.crews import Crew

Result = TypeVar("Result")


def chosen_seed(seed: int | None) -> int:
    """The seed given, or a fresh one that is short enough to type again."""
    return secrets.randbelow(10**9) if seed is None else seed


def seed_of(run_seed: int, number: int) -> int:
    """The seed for one game, deal or batch of a run."""
    return int.from_bytes(hashlib.sha256(f"{run_seed} {number}".encode()).digest()[:8])


def run_batches(
    crew: Crew,
    play: Callable[[range], Result],
    take: Callable[[Result], None],
    count: int,
    batch_size: int,
    progress: Callable[[float], None] = lambda share: None,
) -> int:
    """Cut range(count) into batches, `play` each anywhere, and `take` the results here in order.

    `play` must pickle, and depend on nothing but its batch. Returns how many of `count` were
    taken, which is fewer after Ctrl-C.
    """
    batches = (range(at, min(at + batch_size, count)) for at in range(0, count, batch_size))
    waiting: deque[tuple[range, Callable[[], Result]]] = deque()
    taken = 0
    with _CtrlC() as ctrl_c:
        try:
            while taken < count and not ctrl_c.pressed:
                while len(waiting) < crew.backlog() and (batch := next(batches, None)):
                    waiting.append((batch, crew.start(play, batch)))
                batch, wait_for_result = waiting.popleft()
                with ctrl_c.allowed():
                    result = wait_for_result()
                take(result)
                taken = batch.stop
                progress(taken / count)
        except BaseException:
            # Compiled code and bots may turn the KeyboardInterrupt into some other error.
            if not ctrl_c.pressed:
                raise
    return taken


class _CtrlC:
    """Notes Ctrl-C, and lets it interrupt only where no total is half added."""

    def __init__(self) -> None:
        self.pressed = False
        self._is_allowed = False
        self._previous: Any = None

    def __enter__(self) -> "_CtrlC":
        if threading.current_thread() is threading.main_thread():
            self._previous = signal.signal(signal.SIGINT, self._press)
        return self

    def __exit__(self, *_: object) -> None:
        if self._previous is not None:
            signal.signal(signal.SIGINT, self._previous)

    def _press(self, *_: object) -> None:
        self.pressed = True
        if self._is_allowed:
            raise KeyboardInterrupt

    @contextmanager
    def allowed(self) -> Iterator[None]:
        self._is_allowed = True
        try:
            if self.pressed:
                raise KeyboardInterrupt
            yield
        finally:
            self._is_allowed = False
