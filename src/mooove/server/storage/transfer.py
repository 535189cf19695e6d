"""Copying, backing up and pruning a database, while servers go on using it."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, delete, func, insert, select
from sqlalchemy.exc import IntegrityError

from mooove.core.errors import InputError
from mooove.core.files import naming
from mooove.server.storage.database import (
    describe,
    explaining,
    is_sqlite,
    open_database,
    sqlite_url,
)
from mooove.server.storage.schema import entries, metadata

ROWS_AT_ONCE = 2000
TABLES_AT_ONCE = 200
SECONDS_A_DAY = 24 * 3600


def copy(source: URL, target: URL) -> int:
    """Copy every table, as of one moment and all or nothing. Returns how many there were."""
    with _existing(source) as reader, _opened(target) as writer:
        with explaining(source), _one_moment(reader) as reading:
            count = select(func.count()).select_from(entries).where(entries.c.sequence == 0)
            tables = reading.execute(count).scalar_one()
            _insert_all(_batches(reading), writer)
        return tables


def backup(source: URL, file: Path) -> int:
    """Write a SQLite database that appears under its name only once it is whole."""
    with naming(file):
        if file.exists():
            raise InputError("The file exists. A backup never replaces one.")
        draft = file.with_name(f".mooove-{secrets.token_hex(6)}.tmp")
        draft.touch(mode=0o600)
    try:
        tables = copy(source, sqlite_url(draft))
        draft.rename(file)
    finally:
        draft.unlink(missing_ok=True)
    return tables


def prune(url: URL, days: int) -> int:
    """Delete the tables at which nothing has happened for this long. Returns how many."""
    stale = (
        select(entries.c.table_id)
        .group_by(entries.c.table_id)
        .having(func.max(entries.c.written) < int(time.time()) - days * SECONDS_A_DAY)
    )
    with _existing(url) as engine, explaining(url):
        with engine.connect() as connection:
            table_ids = connection.execute(stale).scalars().all()
        # Small transactions, so that no move waits long for SQLite's one writer.
        for start in range(0, len(table_ids), TABLES_AT_ONCE):
            still_stale = stale.where(
                entries.c.table_id.in_(table_ids[start : start + TABLES_AT_ONCE])
            )
            with engine.begin() as connection:
                connection.execute(delete(entries).where(entries.c.table_id.in_(still_stale)))
    return len(table_ids)


Batch = tuple[str, list[dict[str, object]]]


def _batches(reading: Connection) -> Iterator[Batch]:
    for name, table in metadata.tables.items():
        with explaining(reading.engine.url):
            rows = reading.execution_options(yield_per=ROWS_AT_ONCE).execute(select(table))
            for part in rows.mappings().partitions():
                yield name, [dict(row) for row in part]


def _insert_all(batches: Iterator[Batch], engine: Engine) -> None:
    with explaining(engine.url), engine.begin() as writing:
        try:
            for name, rows in batches:
                writing.execute(insert(metadata.tables[name]), rows)
        except IntegrityError:
            raise InputError(
                f"{describe(engine.url)} already has some of these tables, so nothing was copied."
            ) from None


@contextmanager
def _one_moment(engine: Engine) -> Iterator[Connection]:
    with engine.connect() as connection:
        if is_sqlite(engine.url):
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


@contextmanager
def _existing(url: URL) -> Iterator[Engine]:
    if is_sqlite(url) and not Path(url.database or "").is_file():
        raise InputError(f"There is no database at {describe(url)}.")
    with _opened(url) as engine:
        yield engine


@contextmanager
def _opened(url: URL) -> Iterator[Engine]:
    engine = open_database(url)
    try:
        yield engine
    finally:
        engine.dispose()
