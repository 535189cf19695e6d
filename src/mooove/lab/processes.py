"""Batches in worker processes, each at the end of a pipe of its own.

The standard library's pools share pipes and locks, and can hang for good when Ctrl-C, or the end
of a worker, catches one of those in use.
"""

import functools
import itertools
import multiprocessing
import os
import pickle
import queue
import signal
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any

from mooove.core.errors import InputError
from mooove.lab.executor import BATCHES_A_WORKER, SECONDS_BETWEEN_LOOKS, Executor, Result, on_ctrl_c

_BATCHES_IN_HAND = 2


@contextmanager
def processes(count: int) -> Iterator[Executor]:
    context, pipes = multiprocessing.get_context("spawn"), []
    with ExitStack() as endings:
        # A child inherits this, and so prints no traceback even while it is still starting.
        with on_ctrl_c(signal.SIG_IGN):
            for _ in range(count):
                ours, theirs = context.Pipe()
                pipes.append(endings.enter_context(ours))
                with theirs:
                    worker = context.Process(target=_work, args=(theirs,))
                    worker.start()
                endings.callback(worker.join)
                endings.callback(worker.kill)
        yield _Processes(pipes)


class _Processes:
    def __init__(self, pipes: list[Any]) -> None:
        self._tickets = itertools.count()
        self._unsent: deque[tuple[int, bytes]] = deque()
        self._in_hand: dict[Any, deque[int]] = {pipe: deque() for pipe in pipes}
        self._answers: dict[int, bytes] = {}

    def backlog(self) -> int:
        return BATCHES_A_WORKER * len(self._in_hand)

    def start(self, play: Callable[[range], Result], batch: range) -> Callable[[], Result]:
        ticket = next(self._tickets)
        self._unsent.append((ticket, pickle.dumps(functools.partial(play, batch))))
        return functools.partial(self._result_of, ticket)

    def _result_of(self, ticket: int) -> Any:
        try:
            self._exchange(0)
            while ticket not in self._answers:
                self._exchange(SECONDS_BETWEEN_LOOKS)
        except (EOFError, OSError):
            raise InputError(
                "A worker died: a bot may have crashed it, or memory ran out."
            ) from None
        result, error = pickle.loads(self._answers.pop(ticket))
        if error:
            raise error
        return result

    def _exchange(self, seconds: float) -> None:
        ready: list[Any] = wait(list(self._in_hand), seconds)
        for pipe in ready:
            answer = pipe.recv_bytes()
            self._answers[self._in_hand[pipe].popleft()] = answer
        while self._unsent:
            pipe, tickets = min(self._in_hand.items(), key=lambda worker: len(worker[1]))
            if len(tickets) == _BATCHES_IN_HAND:
                return
            ticket, job = self._unsent.popleft()
            tickets.append(ticket)
            pipe.send_bytes(job)


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for library in ("OMP", "OPENBLAS", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, jobs), daemon=True).start()
    with suppress(OSError):
        while True:
            pipe.send_bytes(_answer(jobs.get()))


def _listen(pipe: Any, jobs: queue.SimpleQueue[bytes]) -> None:
    """Keeps the parent from ever waiting to send, and ends the worker when the parent has gone."""
    with suppress(EOFError, OSError):
        while True:
            jobs.put(pipe.recv_bytes())
    os._exit(1)


def _answer(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))
