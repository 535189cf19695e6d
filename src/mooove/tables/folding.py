"""Making a table from its log."""

from collections.abc import Sequence

from mooove.tables import applying, entries
from mooove.tables.entries import Entry
from mooove.tables.protocols import Stored
from mooove.tables.table import Table


class DamagedLog(Exception):
    def __init__(self, table_id: str, stored: Stored, cause: Exception) -> None:
        # The cause's own text could name a card.
        kind = type(cause).__name__
        super().__init__(f"Table {table_id} is damaged at entry {stored.sequence} ({kind}).")


def folded(table_id: str, log: Sequence[Stored]) -> Table:
    """Raises DamagedLog."""
    stored = log[0]
    try:
        table = Table(table_id, entries.read_entry(stored.body), stored.written)
        for stored in log:
            applying.apply(table, next_entry(table, stored), stored.written)
        if table.started and table.outcome is None and table.state.to_act < 0:
            raise ValueError("Chance's steps are missing.")
    except Exception as error:
        raise DamagedLog(table_id, stored, error) from None
    return table


def next_entry(table: Table, stored: Stored) -> Entry:
    if stored.sequence != table.sequence:
        raise ValueError("An entry is missing.")
    return entries.read_entry(stored.body)
