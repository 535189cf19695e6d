"""Start-up, a move and a player's pages, when that player has finished 100 and 100,000 games."""

import asyncio
import secrets
import sqlite3
import tempfile
import time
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
PAGES = {"your games": "/api/players/me", "standings": "/api/players/me/standings?game=cosmic-cows"}
VISITS = 100


async def history(_database: str | None) -> None:
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        async with serving(None, Path(few)) as server:
            names = ("Ana", "Bo")
            players = [await server.post("/api/players", {"name": name}) for name in names]
            tokens = {player["name"]: player["token"] for player in players}
            await asyncio.gather(*(_finish_a_game(server, tokens) for _ in range(FEW)))
        _multiply(Path(few, DATABASE_FILE), Path(many, DATABASE_FILE))
        seconds: dict[str, dict[str, list[float]]] = {
            few: defaultdict(list),
            many: defaultdict(list),
        }
        for _ in range(ROUNDS):
            for folder, taken in seconds.items():
                async with serving(None, Path(folder)) as server:
                    taken["start-up"].append(server.seconds_to_listen)
                    taken["a move"] += await _time_moves(server)
                    for page, path in PAGES.items():
                        taken[page] += await _time_page(server, path, tokens["Ana"])
        for games, folder in ((FEW, few), (MANY, many)):
            size = Path(folder, DATABASE_FILE).stat().st_size / 1e6
            medians = (
                f"{what} {median(each) * 1000:,.1f} ms" for what, each in seconds[folder].items()
            )
            print(f"{games:,} games ({size:,.0f} MB): {', '.join(medians)} (medians)")


async def _finish_a_game(server: Server, tokens: dict[str, str | None]) -> None:
    table = Table(server, COSMIC_COWS)
    table.player_tokens = tokens
    await table.start_a_game()
    while not table.is_over:
        await table.move()
    await table.close()


def _multiply(source: Path, target: Path) -> None:
    """Copies of the real games, under new ids, in the same players' lists."""
    with closing(sqlite3.connect(source)) as few, closing(sqlite3.connect(target)) as many:
        few.backup(many)
        many.execute("PRAGMA journal_mode=OFF")
        many.execute("ATTACH ? AS few", [str(source)])
        real = [row[0] for row in few.execute("SELECT DISTINCT table_id FROM entries")]
        new = sorted(secrets.token_urlsafe(16) for _ in range(MANY - FEW))
        copy = "SELECT ?, sequence, written, body FROM few.entries WHERE table_id = ?"
        many.executemany(f"INSERT INTO main.entries {copy}", zip(new, cycle(real)))
        values = few.execute("SELECT key, value FROM key_values").fetchall()
        listed = {one: [row for row in values if one in row[0]] for one in real}
        many.executemany(
            "INSERT INTO main.key_values (key, value) VALUES (?, ?)",
            (
                (key.replace(old, one), value.replace(old, one))
                for one, old in zip(new, cycle(real))
                for key, value in listed[old]
                if key.startswith("of/")
            ),
        )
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


async def _time_page(server: Server, path: str, token: str) -> list[float]:
    seconds = []
    for _ in range(VISITS):
        began = time.monotonic()
        answer = await server.http.get(path, headers={"authorization": f"Bearer {token}"})
        answer.raise_for_status()
        seconds.append(time.monotonic() - began)
    return seconds
