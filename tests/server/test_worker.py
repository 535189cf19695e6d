import asyncio
import operator
import os
import time

import psutil
import pytest

from mooove.server.compute.pool import Pool
from mooove.server.compute.worker import Worker
from mooove.server.settings import Limits
from mooove.tables.fault_log import RemoteFault
from mooove.tables.protocols import Queue
from mooove.tables.refusals import Refusal
from mooove.tables.tasks import Tasks
from server.helpers import PATIENCE


def with_worker(scenario, seconds=PATIENCE):
    async def run():
        tasks = Tasks()
        try:
            await asyncio.wait_for(scenario(Worker("test", seconds, tasks)), PATIENCE)
        finally:
            await tasks.cancel()

    asyncio.run(run())


async def until_gone(process):
    while psutil.pid_exists(process):
        await asyncio.sleep(0.02)


def test_short_jobs_run_beside_a_long_one_in_one_other_process():
    async def scenario(worker):
        pool = Pool(Limits(queued_bots=60), worker._tasks)
        pool.workers[Queue.EXPERTS] = worker
        child = await worker.run(os.getpid)
        assert child != os.getpid()
        endless = asyncio.create_task(worker.run(time.sleep, 600))
        doubles = [pool.submit(Queue.EXPERTS, operator.mul, 2, number) for number in range(60)]
        with pytest.raises(Refusal, match="busy"):
            pool.submit(Queue.EXPERTS, os.getpid)
        assert await asyncio.gather(*doubles) == list(range(0, 120, 2))
        assert (await worker.run(os.getpid), endless.done()) == (child, False)
        endless.cancel()

    with_worker(scenario)


def test_a_failure_comes_back_without_its_text_and_harms_no_other_job():
    async def scenario(worker):
        child = await worker.run(os.getpid)
        with pytest.raises(RemoteFault, match="ValueError") as failure:
            await worker.run(int, "wild-head")
        assert "wild-head" not in str(failure.value)
        assert await worker.run(os.getpid) == child

    with_worker(scenario)


def test_a_job_has_no_input_to_wait_on_and_may_print():
    async def scenario(worker):
        assert await worker.run(os.read, 0, 1) == b""
        assert await worker.run(os.write, 1, b"moo") == 3
        assert await worker.run(abs, -1) == 1

    with_worker(scenario)


def test_a_child_that_dies_is_replaced():
    async def scenario(worker):
        with pytest.raises(RemoteFault, match="died"):
            await worker.run(os._exit, 1)
        assert await worker.run(abs, -1) == 1

    with_worker(scenario)


def test_a_stuck_child_is_replaced_and_the_other_jobs_run_again():
    async def scenario(worker):
        child = await worker.run(os.getpid)
        psutil.Process(child).suspend()
        stuck = asyncio.create_task(worker.run_in_turn(os.getpid))
        await asyncio.sleep(1)
        assert await worker.run(os.getpid) != child
        with pytest.raises(RemoteFault, match="no answer"):
            await stuck
        await until_gone(child)

    with_worker(scenario, seconds=4)


def test_a_child_that_is_loading_is_not_stuck(tmp_path, monkeypatch):
    (tmp_path / "slow_library.py").write_text("import time; time.sleep(5)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)

    async def scenario(worker):
        assert await worker.run(eval, "__import__('slow_library').__name__", {}) == "slow_library"

    with_worker(scenario, seconds=4)


def test_an_idle_child_is_stopped_and_comes_back_when_needed():
    async def scenario(worker):
        child = await worker.run(os.getpid)
        worker.stop_if_idle()
        assert await worker.run(os.getpid) == child
        worker.stop_if_idle(0)
        await until_gone(child)
        assert await worker.run(os.getpid) != child

    with_worker(scenario)
