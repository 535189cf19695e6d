"""Reviews: queued, made one at a time, and remembered for a while."""

import asyncio
from collections import OrderedDict

from mooove.match import Record
from mooove.server import thoughts
from mooove.server.errors import Refusal
from mooove.server.faults import log_fault
from mooove.server.thinker import Thinker
from mooove.server.work import WorkQueue

REMEMBERED = 200
MOST_STEPS = 3_000


class Job:
    story: "asyncio.Future[bytes]"
    """Gzipped JSON."""
    progress = 0.0


class Reviewer:
    def __init__(self, queue: WorkQueue, thinker: Thinker) -> None:
        self._queue = queue
        self._thinker = thinker
        self._jobs: OrderedDict[object, Job] = OrderedDict()

    def find(self, key: object) -> Job | None:
        if key in self._jobs:
            self._jobs.move_to_end(key)
        return self._jobs.get(key)

    def start(self, key: object, record: Record) -> Job:
        if len(record.actions) > MOST_STEPS:
            raise Refusal("too-large", f"A game for review has at most {MOST_STEPS:,} steps.")
        job = Job()
        job.story = self._queue.submit(self._make, job, record)
        job.story.add_done_callback(self._finished)
        self._jobs[key] = job
        if len(self._jobs) > REMEMBERED:
            self._jobs.popitem(last=False)
        return job

    def forget(self, key: object) -> None:
        self._jobs.pop(key, None)

    def _finished(self, story: "asyncio.Future[bytes]") -> None:
        if not story.cancelled() and (error := story.exception()) and not self._thinker.is_closed:
            log_fault("A review failed", error)

    def _make(self, job: Job, record: Record) -> bytes:
        def note(share: float) -> None:
            job.progress = share

        return self._thinker.think(thoughts.review, record, progress=note)
