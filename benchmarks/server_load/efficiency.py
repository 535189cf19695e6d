"""Moves per second of server CPU, beside boardgame.io, in alternating runs."""

import asyncio
import os
import subprocess
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import Any

import platformdirs
from players import COSMIC_COWS, LONG_COW, Table, in_background
from running import Server, serving

TABLES = 50
SECONDS = 6
ROUNDS = 3
PEER = Path(__file__).parents[1] / "peers" / "boardgameio.cjs"
PEER_PACKAGES = ["boardgame.io@0.50.2", "node-persist@3"]
PEER_FOLDER = platformdirs.user_cache_path("mooove-benchmarks", appauthor=False)


async def efficiency(database: str | None) -> None:
    if not (PEER_FOLDER / "node_modules" / "boardgame.io").exists():
        subprocess.run(["npm", "install", "--prefix", PEER_FOLDER, *PEER_PACKAGES], check=True)
    runs = defaultdict(list)
    async with serving(database) as server:
        for _ in range(ROUNDS):
            runs["mooove, durable"].append(await ours(server, COSMIC_COWS))
            runs["boardgame.io, file store"].append(await theirs("file"))
            runs["boardgame.io, in memory"].append(await theirs("memory"))
        await ours(server, LONG_COW)
    for name, rates in runs.items():
        ratio = median(runs["mooove, durable"]) / median(rates)
        print(f"{name}: {median(rates):,} moves a CPU second, of {rates}; ours is {ratio:.2f}x")


async def ours(server: Server, rules: dict[str, Any]) -> int:
    """As the peer's script does it: each table sends its next move when the last has come back."""
    tables = [Table(server, rules) for _ in range(TABLES)]
    moves = 0

    async def keep_playing(table: Table) -> None:
        nonlocal moves
        while True:
            await table.start_a_game()
            while not table.is_over:
                await table.move()
                moves += 1

    def counters() -> tuple[int, int, float]:
        return moves, sum(table.games for table in tables), server.cpu_seconds()

    async with in_background(*map(keep_playing, tables)):
        await asyncio.sleep(SECONDS / 2)
        before = counters()
        await asyncio.sleep(SECONDS)
        made, games, cpu = (now - then for now, then in zip(counters(), before, strict=True))
    await asyncio.gather(*(table.close() for table in tables))
    rate = round(made / cpu)
    print(f"{rules['game']}: {made:,} moves and {games} new games, {rate:,} moves a CPU second")
    return rate


async def theirs(storage: str) -> int:
    peer = await asyncio.create_subprocess_exec(
        *["node", PEER, storage, str(TABLES), str(SECONDS)],
        env={**os.environ, "NODE_PATH": str(PEER_FOLDER / "node_modules")},
        stdout=subprocess.PIPE,
    )
    output, _ = await peer.communicate()
    return int(output)
