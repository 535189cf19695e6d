"""A child process of low priority that runs jobs, and is replaced when one of them is stuck.

On threads of the server, jobs would take turns with the event loop at the GIL and delay every
table, and a stuck one could not be stopped.
"""

import asyncio
import itertools
import os
import pickle
import sys
import time
from asyncio.subprocess import PIPE, create_subprocess_exec
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from mooove.core.progress import Progress
from mooove.server.compute.worker_main import ANSWER, FAILURE, LENGTH, PROGRESS, framed
from mooove.tables.fault_log import RemoteFault
from mooove.tables.refusals import Refusal
from mooove.tables.tasks import Tasks

T = TypeVar("T")

PROGRAM = "from mooove.server.compute.worker_main import main; main()"
IDLE_SECONDS = 900
THREADS = max(2, (os.cpu_count() or 1) - 1)


class Replaced(RemoteFault):
    """The process was stopped on account of another job."""


@dataclass
class _Job:
    progress: Progress
    result: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    last_heard: float = field(default_factory=time.monotonic)


class _Process:
    def __init__(self, child: asyncio.subprocess.Process) -> None:
        self.jobs: dict[int, _Job] = {}
        self.has_ended = False
        self._child = child
        self._numbers = itertools.count()

    async def run(self, call: tuple[Any, ...], progress: Progress, seconds: float) -> Any:
        """A job is stuck when nothing has been heard of it for this many seconds."""
        assert self._child.stdin is not None
        number, job = next(self._numbers), _Job(progress)
        self._child.stdin.write(framed((number, pickle.dumps(call))))
        self.jobs[number] = job
        try:
            while not job.result.done():
                if (left := job.last_heard + seconds - time.monotonic()) <= 0:
                    job.result.set_exception(RemoteFault(f"no answer within {seconds} seconds"))
                    self.end(Replaced("the worker was replaced"))
                await asyncio.wait([job.result], timeout=left)
            return job.result.result()
        finally:
            self.jobs.pop(number).result.cancel()

    async def listen(self) -> None:
        assert self._child.stdout is not None
        try:
            with suppress(asyncio.IncompleteReadError, OSError):
                while True:
                    (length,) = LENGTH.unpack(await self._child.stdout.readexactly(LENGTH.size))
                    self._hear(*pickle.loads(await self._child.stdout.readexactly(length)))
        finally:
            self.end(RemoteFault("the worker has died"))
            await self._child.communicate()

    def end(self, why: RemoteFault) -> None:
        if not self.has_ended and self._child.returncode is None:
            with suppress(ProcessLookupError):
                self._child.kill()
        self.has_ended = True
        for job in self.jobs.values():
            if not job.result.done():
                job.result.set_exception(why)

    def _hear(self, number: int | None, kind: str, value: Any) -> None:
        """A message with no number says that the process is loading, which delays every job."""
        for job in [job for its, job in self.jobs.items() if number in (None, its)]:
            job.last_heard = time.monotonic()
            if kind == PROGRESS:
                job.progress(value)
            elif kind == ANSWER and not job.result.done():
                job.result.set_result(value)
            elif kind == FAILURE and not job.result.done():
                job.result.set_exception(RemoteFault(value))


class Worker:
    def __init__(self, name: str, seconds: float, tasks: Tasks) -> None:
        """The name shows in the list of processes."""
        self._command = [sys.executable, "-P", "-c", PROGRAM, name]
        self._seconds = seconds
        self._tasks = tasks
        self._turns = asyncio.Semaphore(THREADS)
        self._starting = asyncio.Lock()
        self._process: _Process | None = None
        self.last_wanted = time.monotonic()

    @property
    def is_running(self) -> bool:
        return self._process is not None and not self._process.has_ended

    async def run(
        self, function: Callable[..., T], *arguments: Any, progress: Progress = lambda share: None
    ) -> T:
        """Call a module's function in the child, beside those in the queue."""
        while True:
            process = await self._running_process()
            with suppress(Replaced):
                return cast("T", await process.run((function, arguments), progress, self._seconds))

    async def run_in_turn(self, function: Callable[..., T], *arguments: Any) -> T:
        """A short job, which is refused if it has to wait too long."""
        try:
            await asyncio.wait_for(self._turns.acquire(), self._seconds)
        except TimeoutError:
            raise Refusal("busy") from None
        try:
            return await self.run(function, *arguments)
        finally:
            self._turns.release()

    def stop_if_idle(self, seconds: float = IDLE_SECONDS) -> None:
        is_idle = time.monotonic() - self.last_wanted >= seconds
        if is_idle and self._process is not None and not self._process.jobs:
            self._process.end(Replaced())

    async def _running_process(self) -> _Process:
        self.last_wanted = time.monotonic()
        async with self._starting:
            if self._process is None or self._process.has_ended:
                # One core a job; and uncompiled, a review would take hours.
                env = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "MOOOVE_UNCOMPILED": "0"}
                child = await create_subprocess_exec(
                    *self._command, stdin=PIPE, stdout=PIPE, env=env
                )
                self._process = _Process(child)
                self._tasks.start(self._process.listen())
            return self._process
