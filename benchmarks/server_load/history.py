"""Start-up and a move, with 100 and with 100,000 finished games stored."""

import asyncio
import secrets
import sqlite3
import tempfile
from collections import defaultdict
from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import median

from players import COSMIC_COWS, Table
from running import Server, serving

from mooove.server.storage.database import DATABASE_FILE

FEW, MANY = 100, 100_000
ROUNDS = 3
MOVES = 500


async def history(_database: str | None) -> None:
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        async with serving(None, Path(few)) as server:
            await asyncio.gather(*(_finish_a_game(server) for _ in range(FEW)))
        _multiply(Path(few, DATABASE_FILE), Path(many, DATABASE_FILE))
        starts, moves = defaultdict(list), defaultdict(list)
        for _ in range(ROUNDS):
            for folder in (few, many):
                async with serving(None, Path(folder)) as server:
                    starts[folder].append(server.seconds_to_listen)
                    moves[folder] += await _time_moves(server)
        for games, folder in ((FEW, few), (MANY, many)):
            size = Path(folder, DATABASE_FILE).stat().st_size / 1e6
            print(
                f"{games:,} games ({size:,.0f} MB): start-up {median(starts[folder]):.2f} s, "
                f"a move {median(moves[folder]) * 1000:.2f} ms (medians)"
            )


async def _finish_a_game(server: Server) -> None:
    table = Table(server, COSMIC_COWS)
    await table.start_a_game()
    while not table.is_over:
        await table.move()
    await table.close()


def _multiply(source: Path, target: Path) -> None:
    """Copies of the real games, under new ids."""
    with closing(sqlite3.connect(source)) as few, closing(sqlite3.connect(target)) as many:
        few.backup(many)
        many.execute("PRAGMA journal_mode=OFF")
        many.execute("ATTACH ? AS few", [str(source)])
        real = [row[0] for row in few.execute("SELECT DISTINCT table_id FROM entries")]
        new = sorted(secrets.token_urlsafe(16) for _ in range(MANY - FEW))
        copy = "SELECT ?, sequence, written, body FROM few.entries WHERE table_id = ?"
        many.executemany(f"INSERT INTO main.entries {copy}", zip(new, cycle(real)))
        many.commit()


async def _time_moves(server: Server) -> list[float]:
    table = Table(server, COSMIC_COWS)
    await table.start_a_game()
    seconds = []
    for _ in range(MOVES):
        seconds.append(await table.move())
        if table.is_over:
            await table.start_a_game()
    await table.close()
    return seconds
