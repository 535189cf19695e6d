"""Keeping the garbage collector's pauses short.

Left alone, it walks every object of every open socket every minute or so, which with thousands of
sockets stops all tables for half a second.
"""

import asyncio
import gc
import sys

SECONDS_BETWEEN = 0.5
GROWTH_BEFORE_A_FULL_PASS = 1.3


async def collect_in_small_steps() -> None:
    """Look at each new object once, and at the old ones again only when memory has grown."""
    settled = sys.getallocatedblocks()
    while True:
        gc.freeze()
        await asyncio.sleep(SECONDS_BETWEEN)
        has_grown = sys.getallocatedblocks() > settled * GROWTH_BEFORE_A_FULL_PASS
        if has_grown:
            gc.unfreeze()
        gc.collect()
        if has_grown:
            settled = sys.getallocatedblocks()
