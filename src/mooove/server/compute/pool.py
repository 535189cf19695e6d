"""Where each kind of work runs: the light on threads, and the heavy in worker processes."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from mooove.core.compiled import UNCOMPILED, skip_optional_compiling
from mooove.core.progress import Progress
from mooove.games import GAME_NAMES
from mooove.server.compute import worker_main
from mooove.server.compute.warmup import RULES, ask_expert, warm_up
from mooove.server.compute.worker import THREADS, Worker
from mooove.server.settings import Limits
from mooove.tables.protocols import LongJob, Queue
from mooove.tables.refusals import Refusal
from mooove.tables.tasks import Tasks

T = TypeVar("T")


class Pool:
    def __init__(self, limits: Limits, tasks: Tasks) -> None:
        self.queued: Counter[Queue] = Counter()
        # One process for experts, hints and reviews, since each that loads compiled code takes
        # 150 MB; and one for the operator's bots, so that those can harm only each other.
        self.workers = {
            Queue.EXPERTS: Worker("experts", limits.thinking_seconds, tasks),
            Queue.OPERATORS_BOTS: Worker("operators-bots", limits.thinking_seconds, tasks),
        }
        self._threads = ThreadPoolExecutor(THREADS, "bot")
        self._limits, self._tasks = limits, tasks
        self._stages = set() if UNCOMPILED else {RULES, *GAME_NAMES}

    def start(self) -> None:
        skip_optional_compiling(True)
        if self._stages:
            compiler = Worker("compiler", self._limits.thinking_seconds, self._tasks)
            self._tasks.start(warm_up(compiler, self._stages))

    def is_warming_up(self, game: str | None = None) -> bool:
        return (game or RULES) in self._stages

    def prepare_expert(self, game: str) -> None:
        """The worker takes seconds to start, which a player should not have to wait for."""
        experts = self.workers[Queue.EXPERTS]
        experts.last_wanted = time.monotonic()
        is_ready = not (UNCOMPILED or self.is_warming_up(game))
        if is_ready and not experts.is_running and not self.queued[Queue.EXPERTS]:
            self.submit(Queue.EXPERTS, ask_expert, game)

    def check_room(self, queue: Queue | None = None) -> None:
        queued = self.queued[queue] if queue else max(self.queued.values(), default=0)
        if queued >= self._limits.queued_bots:
            raise Refusal("busy")

    def submit(self, queue: Queue, job: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        on_thread = asyncio.get_running_loop().run_in_executor
        if queue is Queue.CHORES:
            return on_thread(None, job, *arguments)

        def finish(result: asyncio.Future[T]) -> None:
            self.queued[queue] -= 1
            if not result.cancelled():
                result.exception()  # whoever asked may have stopped waiting

        self.check_room(queue)
        self.queued[queue] += 1
        if queue is Queue.LIGHT_BOTS:
            result = on_thread(self._threads, job, *arguments)
        else:
            result = self._tasks.start(self.workers[queue].run_in_turn(job, *arguments))
        result.add_done_callback(finish)
        return result

    async def run(self, job: Callable[..., LongJob[T]], *arguments: Any, progress: Progress) -> T:
        experts = self.workers[Queue.EXPERTS]
        return await experts.run(worker_main.finish, job, *arguments, progress=progress)
