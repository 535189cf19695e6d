"""Work that would stall the event loop."""

import asyncio
import os
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from mooove.server.errors import Refusal

T = TypeVar("T")

THINKING_THREADS = max(2, (os.cpu_count() or 1) - 1)


class WorkQueue:
    """Runs functions on a few threads, in order, and refuses them when too many are waiting."""

    def __init__(self, name: str, threads: int, most: int) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._most = most
        self.size = 0

    def check_room(self) -> None:
        if self.size >= self._most:
            raise Refusal("busy")

    def submit(self, function: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        """Refuses at once with `busy`. Await the result, or keep it and ask later."""
        self.check_room()
        future = asyncio.get_running_loop().run_in_executor(self._threads, function, *arguments)
        self.size += 1
        future.add_done_callback(self._finished)
        return future

    def _finished(self, _: object) -> None:
        self.size -= 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


class Tasks:
    """Background tasks, held so that they are neither collected nor left behind at shutdown."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    async def cancel(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)
