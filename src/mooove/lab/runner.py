"""Many games, in batches, with the same result wherever they are played."""

import hashlib
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from mooove.core.errors import InputError
from mooove.core.progress import Progress
from mooove.lab.cluster import cluster
from mooove.lab.executor import Executor, InProcess, Result, on_ctrl_c
from mooove.lab.processes import processes


def open_executor(
    workers: int = 1, scheduler: str | None = None
) -> AbstractContextManager[Executor]:
    if scheduler is None:
        return nullcontext(InProcess()) if workers == 1 else processes(workers)
    if workers != 1:
        raise InputError("Give --workers or --scheduler, not both: a cluster has its own workers.")
    return cluster(scheduler)


def chosen_seed(seed: int | None) -> int:
    """The seed given, or a fresh one that is short enough to type again."""
    return secrets.randbelow(10**9) if seed is None else seed


def seed_of(run_seed: int, number: int) -> int:
    """The seed for one game, deal or batch of a run."""
    return int.from_bytes(hashlib.sha256(f"{run_seed} {number}".encode()).digest()[:8])


def run_batches(
    executor: Executor,
    play: Callable[[range], Result],
    take: Callable[[Result], None],
    count: int,
    batch_size: int,
    progress: Progress = lambda share: None,
) -> int:
    """Cut range(count) into batches, `play` each anywhere, and `take` the results here in order.

    `play` must pickle, and depend on nothing but its batch. Returns how many of `count` were
    taken, which is fewer after Ctrl-C.
    """
    batches = (range(at, min(at + batch_size, count)) for at in range(0, count, batch_size))
    waiting: deque[tuple[range, Callable[[], Result]]] = deque()
    taken, pressed, is_waiting = 0, False, False

    def press(*_: object) -> None:
        """Ctrl-C interrupts only where no total is half added."""
        nonlocal pressed
        pressed = True
        if is_waiting:
            raise KeyboardInterrupt

    with on_ctrl_c(press):
        try:
            while taken < count and not pressed:
                while len(waiting) < executor.backlog() and (batch := next(batches, None)):
                    waiting.append((batch, executor.start(play, batch)))
                batch, wait_for_result = waiting.popleft()
                is_waiting = True
                if pressed:
                    break
                result = wait_for_result()
                is_waiting = False
                take(result)
                taken = batch.stop
                progress(taken / count)
        except BaseException:
            # Compiled code and bots may turn the KeyboardInterrupt into some other error.
            if not pressed:
                raise
        finally:
            is_waiting = False
    return taken
