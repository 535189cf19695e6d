"""Where each kind of work runs: the light on threads, and the heavy in worker processes."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from mooove.server.compute.warmup import RULES, WarmUp, ask_expert
from mooove.server.compute.worker import THREADS, BoundedQueue, Worker
from mooove.server.compute.worker_main import report_progress
from mooove.server.settings import Limits
from mooove.tables.protocols import Progress, Queue
from mooove.tables.tasks import Tasks

T = TypeVar("T")


class _Threads(BoundedQueue):
    executor = ThreadPoolExecutor(THREADS, "bot")

    def _start(self, job: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self.executor, job, *arguments)


class Pool:
    def __init__(self, limits: Limits, tasks: Tasks) -> None:
        self.warm_up = WarmUp()
        # One process for experts, hints and reviews, since each that loads compiled code takes
        # 150 MB; and one for the operator's bots, so that those can harm only each other.
        self._experts, self._operators_bots = (
            Worker(limits.queued_bots, limits.thinking_seconds, tasks) for _ in range(2)
        )
        self._queues: dict[Queue, BoundedQueue] = {
            Queue.LIGHT_BOTS: _Threads(limits.queued_bots),
            Queue.EXPERTS: self._experts,
            Queue.OPERATORS_BOTS: self._operators_bots,
        }

    @property
    def queued(self) -> int:
        return sum(queue.size for queue in self._queues.values())

    @property
    def why_no_experts(self) -> str | None:
        return self.warm_up.why_no_experts

    def is_warming_up(self, game: str | None = None) -> bool:
        return (game or RULES) in self.warm_up.stages

    def prepare_expert(self, game: str) -> None:
        if self.warm_up.has_compiled(game):
            self._experts.keep_awake(ask_expert, game)

    def check_room(self) -> None:
        for queue in self._queues.values():
            queue.check_room()

    def submit(self, queue: Queue, job: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        if queue is Queue.CHORES:
            return asyncio.get_running_loop().run_in_executor(None, job, *arguments)
        return self._queues[queue].submit(job, *arguments)

    async def run(self, job: Callable[..., T], *arguments: Any, progress: Progress) -> T:
        return await self._experts.run(job, *arguments, report_progress, progress=progress)

    def stop_idle_workers(self) -> None:
        self._experts.stop_if_idle()
        self._operators_bots.stop_if_idle()
