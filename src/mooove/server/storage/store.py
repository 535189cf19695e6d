"""What the server asks of its database."""

import asyncio
import secrets
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from sqlalchemy import (
    Connection,
    Engine,
    Executable,
    Row,
    bindparam,
    delete,
    insert,
    select,
    text,
    update,
)
from sqlalchemy.exc import IntegrityError

from mooove.server.storage.database import is_sqlite
from mooove.server.storage.schema import codes, entries, key_values
from mooove.server.storage.writer import News, Rows, Writer, attempt
from mooove.tables.protocols import Stored, Values
from mooove.tables.refusals import Refusal

# No vowels, so that a code spells nothing rude.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 5
CODE_TRIES = 20
READERS = 3

APPEND = insert(entries)
READ = (
    select(entries.c.sequence, entries.c.written, entries.c.body)
    .where(entries.c.table_id == bindparam("table_id"), entries.c.sequence >= bindparam("start"))
    .order_by(entries.c.sequence)
)
REWRITE = (
    update(entries)
    .where(entries.c.table_id == bindparam("of_table"), entries.c.sequence == bindparam("at"))
    .values(body=bindparam("new"))
)
ADD_CODE = insert(codes)
FIND_CODE = select(codes.c.table_id, codes.c.watch).where(
    codes.c.code == bindparam("code"), codes.c.expires > bindparam("now")
)
DROP_CODE = delete(codes).where(
    codes.c.code == bindparam("old_code"), codes.c.table_id == bindparam("of_table")
)
DROP_EXPIRED_CODES = delete(codes).where(codes.c.expires <= bindparam("now"))
GET = select(key_values).where(key_values.c.key.in_(bindparam("keys", expanding=True)))
SCAN = (
    select(key_values)
    .where(key_values.c.key > bindparam("after"), key_values.c.key < bindparam("before"))
    .order_by(key_values.c.key)
    .limit(bindparam("most"))
)
PUT = text(
    "INSERT INTO key_values (key, value) VALUES (:key, :value) "
    "ON CONFLICT (key) DO UPDATE SET value = excluded.value"
)
DROP = delete(key_values).where(key_values.c.key == bindparam("old_key"))


class Changed(Exception):
    """A key no longer has the value that was read."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.writer = Writer(engine)
        self._reading = engine.execution_options(isolation_level="AUTOCOMMIT")
        self._readers = ThreadPoolExecutor(READERS, thread_name_prefix="reader")

    async def append(self, entries: Mapping[str, Stored], values: Values) -> bool:
        rows: Rows = [(APPEND, {"table_id": at, **one._asdict()}) for at, one in entries.items()]
        for key, value in values.items():
            rows.append(
                (DROP, {"old_key": key}) if value is None else (PUT, {"key": key, "value": value})
            )
        return await self.writer.write(rows, ["changed", next(iter(entries))])

    async def read(self, table_id: str, start: int = 0) -> list[Stored]:
        rows = await self._select(READ, table_id=table_id, start=start)
        return [Stored._make(row) for row in rows]

    async def erase(self, table_id: str, entries: Sequence[Stored]) -> None:
        changes = ({"of_table": table_id, "at": one.sequence, "new": one.body} for one in entries)
        await self.writer.write([(REWRITE, change) for change in changes])

    async def get(self, keys: Sequence[str]) -> dict[str, str]:
        return {row.key: row.value for row in await self._select(GET, keys=keys)}

    async def scan(self, prefix: str, limit: int, after: str = "") -> dict[str, str]:
        before = prefix[:-1] + chr(ord(prefix[-1]) + 1)
        rows = await self._select(SCAN, after=prefix + after, before=before, most=limit)
        return {row.key: row.value for row in rows}

    async def swap(self, old: Values, new: Values) -> bool:
        try:
            await self.writer.ask(lambda connection: _swap(connection, old, new))
        except (Changed, IntegrityError):
            return False
        return True

    async def wipe_deleted(self) -> None:
        """SQLite's write-ahead log keeps old pages. PostgreSQL's own vacuum sees to its."""
        if is_sqlite(self.engine.url):
            await self._select(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    async def issue_code(self, table_id: str, seconds: int, watch: bool) -> str:
        values = {"table_id": table_id, "watch": watch, "expires": int(time.time()) + seconds}
        for _ in range(CODE_TRIES):
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if await self.writer.write([(ADD_CODE, {"code": code, **values})]):
                return code
        raise Refusal("busy")

    async def find_code(self, code: str) -> tuple[str, bool] | None:
        if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
            return None
        rows = await self._select(FIND_CODE, code=code, now=int(time.time()))
        return (rows[0].table_id, rows[0].watch) if rows else None

    def drop_code(self, code: str, table_id: str) -> None:
        self._write_if_possible([(DROP_CODE, {"old_code": code, "of_table": table_id})])

    def drop_expired_codes(self) -> None:
        self._write_if_possible([(DROP_EXPIRED_CODES, {"now": int(time.time())})])

    def tell(self, news: News) -> None:
        """Passes a few words to the other processes. Nothing is stored, and they may be lost."""
        if self.writer.shares_news:
            self._write_if_possible([], news)

    async def close(self) -> None:
        await self.writer.close()
        self._readers.shutdown()
        self.engine.dispose()

    def _write_if_possible(self, rows: Rows, news: News | None = None) -> None:
        self.writer.write(rows, news).add_done_callback(asyncio.Future.exception)

    async def _select(self, statement: Executable, **values: Any) -> Sequence[Row[Any]]:
        def run() -> Sequence[Row[Any]]:
            with self._reading.connect() as connection:
                return connection.execute(statement, values).all()

        return await asyncio.get_running_loop().run_in_executor(self._readers, attempt, run)


def _swap(connection: Connection, old: Values, new: Values) -> None:
    # Processes that take their keys in one order cannot deadlock on them.
    for key, value in sorted(new.items()):
        is_unchanged = (key_values.c.key == key) & (key_values.c.value == old.get(key))
        if old.get(key) is None:
            if value is not None:
                connection.execute(insert(key_values).values(key=key, value=value))
        else:
            change = delete(key_values) if value is None else update(key_values).values(value=value)
            if not connection.execute(change.where(is_unchanged)).rowcount:
                raise Changed
