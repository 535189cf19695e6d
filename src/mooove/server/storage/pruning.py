"""Deleting old tables, while servers go on using the database."""

import time
from typing import NamedTuple

from sqlalchemy import URL, Connection, Select, delete, func, select

from mooove.server.storage.database import explaining, open_database, read_database
from mooove.server.storage.schema import entries
from mooove.server.storage.store import READ
from mooove.tables.protocols import Stored
from mooove.tables.table import OVER, DamagedLog, folded

TABLES_AT_ONCE = 200
SECONDS_A_DAY = 24 * 3600
DAMAGED = "damaged"


class OldTable(NamedTuple):
    id: str
    game: str
    status: str
    """That of the last of its rematches, since it is the way there for those who left early."""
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
            batch = entries.c.table_id.in_(table_ids[start : start + TABLES_AT_ONCE])
            doomed = delete(entries).where(entries.c.table_id.in_(_still_for(days).where(batch)))
            with explaining(url), engine.begin() as connection:
                deleted += len(set(connection.scalars(doomed.returning(entries.c.table_id))))
    finally:
        engine.dispose()
    return deleted


def _still_for(days: int) -> Select[str]:
    return (
        select(entries.c.table_id)
        .group_by(entries.c.table_id)
        .having(func.max(entries.c.written) < int(time.time()) - days * SECONDS_A_DAY)
    )


def _game_and_status(connection: Connection, table_id: str) -> tuple[str, str]:
    rows = connection.execute(READ, {"table_id": table_id, "start": 0}).all()
    if not rows:
        return "", OVER
    try:
        table = folded(table_id, [Stored._make(row) for row in rows])
    except DamagedLog:
        return "", DAMAGED
    if table.rematch is not None:
        return table.game.name, _game_and_status(connection, table.rematch)[1]
    return table.game.name, OVER if table.closed else table.status
