"""One process with 2,000 tables and 4,000 sockets, while experts and a review are thinking."""

import asyncio
import gc
import os
import random
import resource
import tempfile
import time
from collections import Counter
from typing import Any

import numpy as np
from players import COSMIC_COWS, LONG_COW, Table, in_background
from running import Server, serving

import mooove

TABLES = 2000
MOVES_A_SECOND = 400
SECONDS = 30
OPENED_AT_ONCE = 8
STALL_SECONDS = 0.05
# A table's experts pause to store each step, so it takes more than two to keep two thinking.
EXPERTS_TABLES = 3


async def capacity(database: str | None, turn_seconds: int | None = None) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    async with serving(database) as server:
        _casual_game()  # so that this process compiles nothing while it measures
        clock = {"turn_seconds": turn_seconds} if turn_seconds else {}
        tables = [
            Table(server, (LONG_COW if n % 2 else COSMIC_COWS) | clock) for n in range(TABLES)
        ]
        await asyncio.gather(*(_open(tables[n::OPENED_AT_ONCE]) for n in range(OPENED_AT_ONCE)))
        work: Counter[str] = Counter()
        memory: list[float] = []
        disk: list[float] = []
        experts = [_keep_an_expert_thinking(server, work) for _ in range(EXPERTS_TABLES)]
        reviews = _keep_a_review_running(server, work)
        gc.disable()  # A pause in this process would be taken for the server's.
        async with in_background(
            *experts, reviews, _watch_memory(server, memory), _watch_disk(disk)
        ):
            while not work["reports of a review's progress"]:
                await asyncio.sleep(0.1)
            work.clear()
            disk.clear()
            cpu, began = server.cpu_seconds(), time.monotonic()
            waits = await _play_at_a_steady_rate(tables)
            cpu, seconds = server.cpu_seconds() - cpu, time.monotonic() - began
        gc.enable()
        sockets = sum(len(table.sockets) for table in tables)
    half, most, worst = np.percentile(waits, [50, 99, 100]) * 1000
    print(f"{TABLES:,} tables, {sockets:,} sockets, {len(waits) / seconds:.0f} moves a second")
    print(f"answered in {half:.1f} ms (median), {most:.1f} ms (99%), {worst:.0f} ms (worst)")
    print(f"{max(memory):.0f} MB at most, {cpu / seconds:.2f} cores; meanwhile {dict(work)}")
    stalls = [round(wait * 1000) for wait in disk if wait > STALL_SECONDS]
    print(f"a bare synced write beside it stalled for these ms: {stalls}")


async def _open(tables: list[Table]) -> None:
    for table in tables:
        await table.start_a_game()


async def _play_at_a_steady_rate(tables: list[Table]) -> list[float]:
    """Moves fall due at random, however slow the answers, and are timed from when they fell due."""
    ready: asyncio.Queue[Table] = asyncio.Queue()
    for table in tables:
        ready.put_nowait(table)
    waits = []

    async def move(table: Table, due: float) -> None:
        await table.move()
        waits.append(time.monotonic() - due)
        if table.is_over:
            await table.start_a_game()
        ready.put_nowait(table)

    due = time.monotonic()
    async with asyncio.TaskGroup() as group:
        for _ in range(SECONDS * MOVES_A_SECOND):
            due += random.expovariate(MOVES_A_SECOND)
            await asyncio.sleep(due - time.monotonic())
            group.create_task(move(await ready.get(), due))
    return waits


async def _keep_an_expert_thinking(server: Server, work: Counter[str]) -> None:
    while True:
        table = await server.post("/api/tables", {**LONG_COW, "seats": ["expert", "expert"]})
        snapshot = {"status": "playing", "step": 0}
        while snapshot["status"] != "over":
            await asyncio.sleep(0.2)
            step = snapshot["step"]
            snapshot = (await server.http.get(f"/api/tables/{table['id']}")).json()
            work["steps at experts' tables"] += snapshot["step"] - step


async def _keep_a_review_running(server: Server, work: Counter[str]) -> None:
    """The next is already waiting when one ends."""

    async def review_one_after_another() -> None:
        while True:
            record = _casual_game()
            while "progress" in (review := await server.post("/api/reviews", record)):
                work["reports of a review's progress"] += review["progress"] > 0
            work["reviews finished"] += 1

    await asyncio.gather(review_one_after_another(), review_one_after_another())


def _casual_game() -> dict[str, Any]:
    return mooove.play(mooove.load("long-cow"), ["casual", "casual"]).to_json()


async def _watch_memory(server: Server, memory: list[float]) -> None:
    while True:
        memory.append(server.megabytes())
        await asyncio.sleep(1)


async def _watch_disk(waits: list[float]) -> None:
    """No durable move is answered while the disk stalls, whatever the server does."""
    with tempfile.TemporaryFile() as file:

        def write() -> float:
            began = time.monotonic()
            os.pwrite(file.fileno(), b"moo", 0)
            os.fdatasync(file.fileno())
            return time.monotonic() - began

        while True:
            waits.append(await asyncio.to_thread(write))
            await asyncio.sleep(STALL_SECONDS)
