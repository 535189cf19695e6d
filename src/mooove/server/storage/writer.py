"""The process's one writer. What arrives during a commit shares the next one."""

import asyncio
import secrets
import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic_core import to_json
from sqlalchemy import Connection, Engine, Executable, text
from sqlalchemy.exc import DBAPIError, IntegrityError

from mooove.server.storage.database import WHEN_DAMAGED, cause, is_damage, is_sqlite
from mooove.tables.fault_log import log_once
from mooove.tables.refusals import Refusal

T = TypeVar("T")
News = list[Any]
Rows = list[tuple[Executable, dict[str, Any]]]

CHANNEL = "mooove"
NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', :payload)")
NEWS_A_PAYLOAD = 100  # PostgreSQL takes 8000 bytes
POSTGRES_DISK_FULL = "53100"
# A commit costs about as much CPU as a move, so a busy server lets more moves share each.
SECONDS_BETWEEN_BUSY_COMMITS = 0.004


def attempt(work: Callable[[], T]) -> T:
    """Runs database work, again on a new connection if its own turns out to be dead."""
    try:
        try:
            return work()
        except DBAPIError as error:
            if not error.connection_invalidated:
                raise
        return work()
    except IntegrityError:
        raise
    except DBAPIError as error:
        if is_damage(error):
            log_once(f"The database is damaged ({cause(error)}). {WHEN_DAMAGED}")
            raise Refusal("damaged-database") from None
        log_once(f"The database failed: {cause(error)}")
        full = (
            getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            or getattr(error.orig, "sqlstate", None) == POSTGRES_DISK_FULL
        )
        raise Refusal("disk-full" if full else "storage-unavailable") from None


@dataclass(slots=True)
class Write:
    rows: Rows
    news: News | None
    done: asyncio.Future[bool] = field(default_factory=asyncio.Future)


class Writer:
    def __init__(self, engine: Engine) -> None:
        self.name = secrets.token_hex(6)
        self.shares_news = not is_sqlite(engine.url)
        self._connection = engine.connect()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: list[Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self.commits = 0
        self.commit_seconds = 0.0

    def write(self, rows: Rows, news: News | None = None) -> asyncio.Future[bool]:
        """True once all are durable; False if a key is taken. Other processes hear `news` too."""
        write = Write(rows, news if self.shares_news else None)
        self._waiting.append(write)
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return write.done

    async def ask(self, question: Callable[[Connection], T]) -> T:
        """Runs `question` on the writer's own connection, between commits."""

        def run() -> T:
            with self._connection.begin():
                return question(self._connection)

        return await asyncio.get_running_loop().run_in_executor(self._thread, attempt, run)

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        self._thread.shutdown()
        self._connection.close()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            began = time.monotonic()
            await self._settle(batch)
            self.commits += 1
            self.commit_seconds += time.monotonic() - began
            if len(batch) > 1:
                await asyncio.sleep(began + SECONDS_BETWEEN_BUSY_COMMITS - time.monotonic())
        self._flushing = None

    async def _settle(self, batch: list[Write]) -> None:
        try:
            await self.ask(lambda connection: self._execute(connection, batch))
            stored = True
        except IntegrityError:
            if len(batch) > 1:
                await self._settle(batch[: len(batch) // 2])
                await self._settle(batch[len(batch) // 2 :])
                return
            stored = False
        except Exception as error:
            for write in batch:
                if not write.done.cancelled():
                    write.done.set_exception(error)
            return
        for write in batch:
            if not write.done.cancelled():
                write.done.set_result(stored)

    def _execute(self, connection: Connection, batch: list[Write]) -> None:
        rows = defaultdict(list)
        for write in batch:
            for statement, row in write.rows:
                rows[statement].append(row)
        for statement, values in rows.items():
            # Processes that take their keys in one order cannot deadlock on them.
            connection.execute(statement, sorted(values, key=lambda row: tuple(row.values())))
        news = [write.news for write in batch if write.news is not None]
        for start in range(0, len(news), NEWS_A_PAYLOAD):
            payload = to_json([self.name, news[start : start + NEWS_A_PAYLOAD]])
            connection.execute(NOTIFY, {"payload": payload.decode()})
