"""Experts, hints and reviews think in a child process of low priority.

On threads of the server they would take turns with the event loop at the GIL, and delay every
table. One child serves them all, because each process that loads compiled code takes 150 MB.
"""

import asyncio
import itertools
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar, cast

from mooove.server.thoughts import ANSWER, FAILURE, PROGRESS
from mooove.server.work import THINKING_THREADS, WorkQueue

T = TypeVar("T")

IDLE_SECONDS = 900
PROGRAM = "from mooove.server.thoughts import main; main()"


class ThinkingFailed(Exception):
    """The child has logged why, or has died."""


def _ignore_failure(thought: asyncio.Future[Any]) -> None:
    if not thought.cancelled():
        thought.exception()


class _Child:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", PROGRAM],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # One core a thought; and uncompiled, a review would take hours.
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "MOOOVE_UNCOMPILED": "0"},
        )
        self.waiting: dict[int, SimpleQueue[tuple[str, Any]]] = {}
        self.has_ended = False
        self._numbers = itertools.count()
        self._speaking = threading.Lock()
        threading.Thread(target=self._listen, daemon=True).start()

    def ask(self, *request: Any, progress: Callable[[float], None]) -> Any:
        number = next(self._numbers)
        replies = self.waiting[number] = SimpleQueue()
        try:
            self._send(pickle.dumps((number, *request)))
            if self.has_ended:
                raise ThinkingFailed
            kind, value = replies.get()
            while kind == PROGRESS:
                progress(value)
                kind, value = replies.get()
        finally:
            del self.waiting[number]
        if kind != ANSWER:
            raise ThinkingFailed
        return value

    def _send(self, message: bytes) -> None:
        assert self.process.stdin is not None
        with self._speaking, suppress(OSError):
            self.process.stdin.write(message)
            self.process.stdin.flush()

    def _listen(self) -> None:
        assert self.process.stdout is not None
        try:
            with suppress(EOFError, pickle.UnpicklingError):
                while True:
                    number, kind, value = pickle.load(self.process.stdout)
                    self.waiting[number].put((kind, value))
        finally:
            self.has_ended = True
            for replies in list(self.waiting.values()):
                replies.put((FAILURE, None))
            self.process.kill()
            self.process.wait()


class Thinker:
    def __init__(self, most_queued: int) -> None:
        self.queue = WorkQueue("thinker", THINKING_THREADS, most_queued)
        self.is_closed = False
        self._child: _Child | None = None
        self._starting = threading.Lock()
        self._last_wanted = time.monotonic()

    def submit(self, function: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        """Queue a call to `think`, or refuse it at once with `busy`."""
        return self.queue.submit(self.think, function, *arguments)

    def keep_awake(self, first_thought: Callable[..., Any], *arguments: Any) -> None:
        """The child takes seconds to start, which a player should not have to wait for."""
        self._last_wanted = time.monotonic()
        is_asleep = self._child is None or self._child.has_ended
        if is_asleep and self.queue.size == 0:
            self.submit(first_thought, *arguments).add_done_callback(_ignore_failure)

    def think(
        self,
        function: Callable[..., T],
        *arguments: Any,
        progress: Callable[[float], None] = lambda share: None,
    ) -> T:
        """Call a module's function in the child, and wait. Not for the event loop's thread."""
        self._last_wanted = time.monotonic()
        with self._starting:
            if self.is_closed:
                raise ThinkingFailed
            if self._child is None or self._child.has_ended:
                self._child = _Child()
            child = self._child
        return cast("T", child.ask(function, arguments, progress=progress))

    def dismiss_if_idle(self) -> None:
        is_idle = time.monotonic() - self._last_wanted > IDLE_SECONDS
        if is_idle and self._child is not None and not self._child.waiting:
            self._child.process.kill()
            self._child = None

    def close(self) -> None:
        self.queue.close()
        with self._starting:
            self.is_closed = True
            if self._child is not None:
                self._child.process.kill()
