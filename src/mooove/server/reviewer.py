"""Reviews: queued, made one at a time by a child process, and remembered for a while."""

import asyncio
import gzip
import os
import subprocess
import sys
from collections import OrderedDict

from pydantic_core import to_json

from mooove.match import Record
from mooove.server.errors import Refusal
from mooove.server.faults import log_fault
from mooove.server.work import WorkQueue

REMEMBERED = 200
MOST_STEPS = 3_000
IDLE_SECONDS = 300


class Job:
    story: "asyncio.Future[bytes]"
    """Gzipped JSON."""
    progress = 0.0


class Reviewer:
    def __init__(self, queue: WorkQueue) -> None:
        self._queue = queue
        self._jobs: OrderedDict[object, Job] = OrderedDict()
        self._child: subprocess.Popen[bytes] | None = None
        self._is_closed = False
        self._dismissal: asyncio.TimerHandle | None = None

    def find(self, key: object) -> Job | None:
        if key in self._jobs:
            self._jobs.move_to_end(key)
        return self._jobs.get(key)

    def start(self, key: object, record: Record) -> Job:
        if len(record.actions) > MOST_STEPS:
            raise Refusal("too-large", f"A game for review has at most {MOST_STEPS:,} steps.")
        job = Job()
        job.story = self._queue.submit(self._make, job, to_json(record.to_json()))
        job.story.add_done_callback(self._finished)
        self._jobs[key] = job
        if len(self._jobs) > REMEMBERED:
            self._jobs.popitem(last=False)
        return job

    def forget(self, key: object) -> None:
        self._jobs.pop(key, None)

    def close(self) -> None:
        self._is_closed = True
        self._end_child()

    def _finished(self, story: "asyncio.Future[bytes]") -> None:
        if not story.cancelled() and (error := story.exception()) and not self._is_closed:
            log_fault("A review failed", error)
        if self._dismissal is not None:
            self._dismissal.cancel()
        self._dismissal = story.get_loop().call_later(IDLE_SECONDS, self._dismiss_if_idle)

    def _dismiss_if_idle(self) -> None:
        if self._queue.size == 0:
            self._end_child()

    def _end_child(self) -> None:
        if self._child is not None:
            self._child.kill()
            self._child = None

    def _make(self, job: Job, record: bytes) -> bytes:
        child = self._running_child()
        assert child.stdin is not None
        child.stdin.write(record + b"\n")
        child.stdin.flush()
        for line in child.stdout or ():
            if line.startswith(b"{"):
                return gzip.compress(line)
            job.progress = float(line)
        raise RuntimeError(f"The reviewing process ended with status {child.wait()}.")

    def _running_child(self) -> "subprocess.Popen[bytes]":
        if self._child is None or self._child.poll() is not None:
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", "mooove.coach.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # One core at most; and uncompiled, a review would take hours.
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "MOOOVE_UNCOMPILED": "0"},
            )
        return self._child
