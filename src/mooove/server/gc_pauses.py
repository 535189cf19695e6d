"""Keeping the garbage collector's pauses short.

Left alone, it walks every object of every open socket every minute or so, which with thousands of
sockets stops all tables for half a second.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

SECONDS_BETWEEN = 0.5
GROWTH_BEFORE_A_FULL_PASS = 1.3
EMPTY_SERVER = 4000
"""Its memory, counted in sockets."""


async def collect_in_small_steps(load: Callable[[], int]) -> None:
    """Look at each new object once, and at the old ones again only when there may be garbage.

    That is when memory has outgrown the `load`, which counts the open sockets and tables.
    """

    def memory_for_the_load() -> float:
        return sys.getallocatedblocks() / (EMPTY_SERVER + load())

    settled = memory_for_the_load()
    while True:
        gc.freeze()
        await asyncio.sleep(SECONDS_BETWEEN)
        has_grown = memory_for_the_load() > settled * GROWTH_BEFORE_A_FULL_PASS
        if has_grown:
            gc.unfreeze()
        gc.collect()
        if has_grown:
            settled = memory_for_the_load()
