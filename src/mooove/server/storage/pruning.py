"""Deleting old tables, while servers go on using the database."""

import time
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import URL, Connection, Select, delete, func, select

from mooove.server.storage.database import explaining, open_database, read_database
from mooove.server.storage.schema import entries
from mooove.server.storage.store import DROP, READ
from mooove.tables.folding import DamagedLog, folded
from mooove.tables.indexing import index_of
from mooove.tables.protocols import Stored
from mooove.tables.table import OVER, Table

TABLES_AT_ONCE = 200
SECONDS_A_DAY = 24 * 3600
DAMAGED = "damaged"


class OldTable(NamedTuple):
    id: str
    game: str
    status: str
    """That of its last rematch or takeback, since it is the way there for those who left early."""
    updated: int

    @property
    def is_finished(self) -> bool:
        return self.status == OVER


def old_tables(url: URL, days: int) -> list[OldTable]:
    """The tables at which nothing has happened for this long."""
    with read_database(url) as connection:
        found = connection.execute(_still_for(days).add_columns(func.max(entries.c.written))).all()
        return [OldTable(id_, *_game_and_status(connection, id_), when) for id_, when in found]


def delete_tables(url: URL, table_ids: list[str], days: int) -> int:
    """Returns how many were deleted. One that has come back to life meanwhile is spared."""
    engine, deleted = open_database(url), 0
    try:
        # Small transactions, so that no move waits long for SQLite's one writer.
        for start in range(0, len(table_ids), TABLES_AT_ONCE):
            batch = table_ids[start : start + TABLES_AT_ONCE]
            with explaining(url), engine.begin() as connection:
                deleted += _delete(connection, batch, days)
    finally:
        engine.dispose()
    return deleted


def _still_for(days: int) -> Select[str]:
    return (
        select(entries.c.table_id)
        .group_by(entries.c.table_id)
        .having(func.max(entries.c.written) < int(time.time()) - days * SECONDS_A_DAY)
    )


def _delete(connection: Connection, table_ids: list[str], days: int) -> int:
    """They leave their players' lists too. The standings keep what they counted."""
    indexes = {table_id: index_of(_load(connection, table_id)) for table_id in table_ids}
    still = _still_for(days).where(entries.c.table_id.in_(table_ids))
    doomed = delete(entries).where(entries.c.table_id.in_(still))
    deleted = set(connection.scalars(doomed.returning(entries.c.table_id)))
    if keys := [{"old_key": key} for table_id in deleted for key in indexes[table_id]]:
        connection.execute(DROP, keys)
    return len(deleted)


def _read(connection: Connection, table_id: str) -> list[Stored]:
    return list(map(Stored._make, connection.execute(READ, {"table_id": table_id, "start": 0})))


def _load(connection: Connection, table_id: str) -> Table | None:
    """None if it is damaged or gone."""
    log = _read(connection, table_id)
    with suppress(DamagedLog):
        return folded(table_id, log) if log else None
    return None


def _game_and_status(connection: Connection, table_id: str) -> tuple[str, str]:
    table = _load(connection, table_id)
    if table is None:
        return "", DAMAGED if _read(connection, table_id) else OVER
    if table.successor is not None:
        return table.game.name, _game_and_status(connection, table.successor)[1]
    return table.game.name, OVER if table.closed else table.status
