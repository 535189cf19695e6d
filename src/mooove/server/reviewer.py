"""Reviews: queued, made one at a time, and remembered for a while."""

import asyncio
import bisect
from collections import OrderedDict
from dataclasses import dataclass, field

from mooove.match import Record
from mooove.server import jobs
from mooove.server.errors import Refusal
from mooove.server.faults import RemoteFault, log_fault
from mooove.server.settings import Limits
from mooove.server.work import Tasks
from mooove.server.worker import Worker

REMEMBERED = 200
MOST_STEPS = 3_000


@dataclass(eq=False)
class Job:
    record: Record
    address: str | None
    rank: int
    """How many reviews its address had in the queue. Addresses take turns."""
    story: asyncio.Future[bytes | None] = field(default_factory=asyncio.Future)
    """Gzipped JSON, or None if the review failed."""
    progress: float = 0


class Reviewer:
    def __init__(self, worker: Worker, limits: Limits, tasks: Tasks) -> None:
        self.queue: list[Job] = []
        """The first is being made."""
        self._worker = worker
        self._limits = limits
        self._tasks = tasks
        self._jobs: OrderedDict[object, Job] = OrderedDict()

    def find(self, key: object) -> Job | None:
        if key in self._jobs:
            self._jobs.move_to_end(key)
        return self._jobs.get(key)

    def start(self, key: object, record: Record, address: str | None) -> Job:
        if len(record.actions) > MOST_STEPS:
            raise Refusal("too-large", f"A game for review has at most {MOST_STEPS:,} steps.")
        job = Job(record, address, sum(other.address == address for other in self.queue))
        if len(self.queue) >= self._limits.queued_reviews:
            raise Refusal("busy")
        if address is not None and job.rank >= self._limits.reviews_an_address:
            raise Refusal("too-many")
        if not self.queue:
            self._tasks.start(self._work())
        bisect.insort(self.queue, job, lo=min(1, len(self.queue)), key=lambda job: job.rank)
        self._jobs[key] = job
        if len(self._jobs) > REMEMBERED + self._limits.queued_reviews:
            self._jobs.popitem(last=False)
        return job

    def forget(self, key: object) -> None:
        self._jobs.pop(key, None)

    async def _work(self) -> None:
        while self.queue:
            story = await self._make(self.queue[0])
            self.queue.pop(0).story.set_result(story)

    async def _make(self, job: Job) -> bytes | None:
        def note(share: float) -> None:
            job.progress = share

        try:
            return await self._worker.run(jobs.review, job.record, progress=note)
        except (RemoteFault, OSError) as error:
            log_fault("A review failed", error)
            return None
