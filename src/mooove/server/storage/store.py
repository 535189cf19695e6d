"""What the server asks of its database."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from sqlalchemy import Engine, Executable, Row, bindparam, delete, insert, select

from mooove.server.storage.schema import codes, entries
from mooove.server.storage.writer import News, Writer, attempt
from mooove.tables.protocols import Stored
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
ADD_CODE = insert(codes)
FIND_CODE = select(codes.c.table_id, codes.c.watch).where(
    codes.c.code == bindparam("code"), codes.c.expires > bindparam("now")
)
DROP_CODE = delete(codes).where(
    codes.c.code == bindparam("old_code"), codes.c.table_id == bindparam("of_table")
)
DROP_EXPIRED_CODES = delete(codes).where(codes.c.expires <= bindparam("now"))


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.writer = Writer(engine)
        self._reading = engine.execution_options(isolation_level="AUTOCOMMIT")
        self._readers = ThreadPoolExecutor(READERS, thread_name_prefix="reader")

    async def append(self, table_id: str, entry: Stored) -> bool:
        values = {"table_id": table_id, **entry._asdict()}
        return await self.writer.write(APPEND, values, ["changed", table_id])

    async def read(self, table_id: str, start: int = 0) -> list[Stored]:
        rows = await self._select(READ, table_id=table_id, start=start)
        return [Stored._make(row) for row in rows]

    async def issue_code(self, table_id: str, seconds: int, watch: bool) -> str:
        values = {"table_id": table_id, "watch": watch, "expires": int(time.time()) + seconds}
        for _ in range(CODE_TRIES):
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if await self.writer.write(ADD_CODE, {"code": code, **values}):
                return code
        raise Refusal("busy")

    async def find_code(self, code: str) -> tuple[str, bool] | None:
        if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
            return None
        rows = await self._select(FIND_CODE, code=code, now=int(time.time()))
        return (rows[0].table_id, rows[0].watch) if rows else None

    def drop_code(self, code: str, table_id: str) -> None:
        self._write_if_possible(DROP_CODE, {"old_code": code, "of_table": table_id})

    def drop_expired_codes(self) -> None:
        self._write_if_possible(DROP_EXPIRED_CODES, {"now": int(time.time())})

    def tell(self, news: News) -> None:
        """Passes a few words to the other processes. Nothing is stored, and they may be lost."""
        if self.writer.shares_news:
            self._write_if_possible(None, {}, news)

    async def close(self) -> None:
        await self.writer.close()
        self._readers.shutdown()
        self.engine.dispose()

    def _write_if_possible(
        self, statement: Executable | None, values: dict[str, Any], news: News | None = None
    ) -> None:
        self.writer.write(statement, values, news).add_done_callback(asyncio.Future.exception)

    async def _select(self, statement: Executable, **values: Any) -> Sequence[Row[Any]]:
        def run() -> Sequence[Row[Any]]:
            with self._reading.connect() as connection:
                return connection.execute(statement, values).all()

        return await asyncio.get_running_loop().run_in_executor(self._readers, attempt, run)
