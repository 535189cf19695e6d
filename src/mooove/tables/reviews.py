"""Reviews: queued, made one at a time, and remembered for a while."""

import asyncio
import bisect
from dataclasses import dataclass, field

from cachetools import LRUCache

from mooove.match import Record
from mooove.tables import jobs
from mooove.tables.fault_log import log_fault
from mooove.tables.limits import TableLimits
from mooove.tables.protocols import Compute
from mooove.tables.refusals import Refusal
from mooove.tables.tasks import Tasks

REMEMBERED_BYTES = 32 * 1024 * 1024
MOST_STEPS = 3_000
FAILED = b""


@dataclass(eq=False)
class Job:
    key: object
    record: Record
    address: str | None
    rank: int
    """How many reviews its address had in the queue. Addresses take turns."""
    done: asyncio.Event = field(default_factory=asyncio.Event)
    progress: float = 0


class Reviews:
    def __init__(self, compute: Compute, limits: TableLimits, tasks: Tasks) -> None:
        self.queue: list[Job] = []
        """The first is being made."""
        self.stories: LRUCache[object, bytes] = LRUCache(REMEMBERED_BYTES, getsizeof=len)
        self._compute = compute
        self._limits = limits
        self._tasks = tasks

    def find(self, key: object) -> Job | None:
        return next((job for job in self.queue if job.key == key), None)

    def start(self, key: object, record: Record, address: str | None) -> None:
        if len(record.actions) > MOST_STEPS:
            raise Refusal("too-large", f"A game for review has at most {MOST_STEPS:,} steps.")
        job = Job(key, record, address, sum(other.address == address for other in self.queue))
        if len(self.queue) >= self._limits.queued_reviews:
            raise Refusal("busy")
        if address is not None and job.rank >= self._limits.reviews_an_address:
            raise Refusal("too-many")
        if not self.queue:
            self._tasks.start(self._work())
        bisect.insort(self.queue, job, lo=min(1, len(self.queue)), key=lambda job: job.rank)

    async def _work(self) -> None:
        while self.queue:
            await self._make(self.queue[0])
            self.queue.pop(0).done.set()

    async def _make(self, job: Job) -> None:
        def note(share: float) -> None:
            job.progress = share

        try:
            self.stories[job.key] = await self._compute.run(jobs.review, job.record, progress=note)
        except Exception as error:
            log_fault("A review failed", error)
            self.stories[job.key] = FAILED
