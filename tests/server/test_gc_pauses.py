import asyncio
import gc
import weakref

import pytest

from mooove.server import gc_pauses


class Ring:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def quick_steps(monkeypatch):
    monkeypatch.setattr(gc_pauses, "SECONDS_BETWEEN", 0)
    yield
    gc.unfreeze()


@pytest.mark.parametrize(
    ("newcomers", "is_collected"), [(gc_pauses.EMPTY_SERVER, False), (0, True)]
)
def test_old_garbage_is_sought_only_when_memory_outgrows_the_load(
    monkeypatch, newcomers, is_collected
):
    now = {"blocks": 1000, "load": 0}
    monkeypatch.setattr(gc_pauses.sys, "getallocatedblocks", lambda: now["blocks"])

    async def double_the_memory():
        ring = Ring()
        watcher = weakref.ref(ring)
        collecting = asyncio.create_task(gc_pauses.collect_in_small_steps(lambda: now["load"]))
        await asyncio.sleep(0)
        del ring
        now.update(blocks=2000, load=newcomers)
        for _ in range(3):
            await asyncio.sleep(0)
        collecting.cancel()
        return watcher() is None

    assert asyncio.run(double_the_memory()) == is_collected
