"""Copying and backing up a database, while servers go on using it. The source is only read."""

import secrets
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, func, insert, inspect, select
from sqlalchemy.exc import IntegrityError

from mooove.core.errors import InputError
from mooove.core.files import PRIVATE_FILE, naming
from mooove.server.storage.database import (
    describe,
    explaining,
    open_database,
    read_database,
    sqlite_url,
)
from mooove.server.storage.schema import entries, metadata

ROWS_AT_ONCE = 2000

Batch = tuple[str, list[dict[str, object]]]


def copy(source: URL, target: URL) -> int:
    """Copy every table, as of one moment and all or nothing. Returns how many there were."""
    with read_database(source) as reading:
        count = select(func.count()).select_from(entries).where(entries.c.sequence == 0)
        tables = reading.execute(count).scalar_one()
        writer = open_database(target)
        try:
            _insert_all(_batches(reading, source), writer)
        finally:
            writer.dispose()
    return tables


def backup(source: URL, file: Path) -> int:
    """Write a SQLite database that appears under its name only once it is whole."""
    with naming(file):
        if file.exists():
            raise InputError("The file exists. A backup never replaces one.")
        draft = file.with_name(f".mooove-{secrets.token_hex(6)}.tmp")
        draft.touch(PRIVATE_FILE)
    try:
        tables = copy(source, sqlite_url(draft))
        draft.rename(file)
    finally:
        draft.unlink(missing_ok=True)
    return tables


def _batches(reading: Connection, source: URL) -> Iterator[Batch]:
    """A source that an earlier release left lacks the later tables."""
    for name, table in metadata.tables.items():
        with explaining(source):
            if not inspect(reading).has_table(name):
                continue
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
                f"{describe(engine.url)} already has some of these tables, or its own standings "
                "or clocks, so nothing was copied."
            ) from None
