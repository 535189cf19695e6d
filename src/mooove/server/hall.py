"""The tables in memory. They are a cache of the log, and change only by appending to it."""

import asyncio
import re
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from pydantic_core import from_json, to_json

from mooove.server.audience import Audience
from mooove.server.errors import Refusal
from mooove.server.faults import log_once
from mooove.server.settings import Limits
from mooove.server.storage.store import Store, Stored
from mooove.server.table import Entry, Table
from mooove.server.work import Tasks

Decision = Callable[[Table], Entry | None]
"""Returns the entry to log, or None if nothing need change, or raises a Refusal."""

TABLE_ID = re.compile(r"[A-Za-z0-9_-]{22}")
SHORTEST_STAY_SECONDS = 1
RETRY_SECONDS = 1


class Hall:
    def __init__(self, store: Store, audience: Audience, limits: Limits, tasks: Tasks) -> None:
        self._store = store
        self._audience = audience
        self._limits = limits
        self._tasks = tasks
        self._tables: dict[str, Table] = {}
        self._behind: set[str] = set()
        self.after_change: list[Callable[[Table], None]] = []
        """Called when a table has changed, or has come into memory."""
        self.entries_written = 0

    def __len__(self) -> int:
        return len(self._tables)

    def holds(self, table: Table) -> bool:
        return self._tables.get(table.id) is table

    async def create(self, table_id: str, entry: Entry) -> Table:
        stored = _stored(0, entry)
        await self._store.append(table_id, stored)
        self.entries_written += 1
        return self._admit(table_id, [stored], written_here=True)

    async def get(self, table_id: str) -> Table:
        """The table as this process last knew it: enough for `change`, which checks."""
        table = self._tables.get(table_id)
        if table is None:
            log = await self._store.read(table_id) if TABLE_ID.fullmatch(table_id) else []
            if not log:
                raise Refusal("no-table")
            table = self._tables.get(table_id) or self._admit(table_id, log, written_here=False)
        if table.closed:
            raise Refusal("no-table")
        table.last_used = time.monotonic()
        return table

    async def fresh(self, table_id: str) -> Table:
        """The table with every entry that any process has acknowledged."""
        table = await self.get(table_id)
        await self.refresh(table)
        return table

    async def with_rematches(self, table: Table) -> list[Table]:
        """The table and each later one of its run, up to date."""
        await self.refresh(table)
        tables = [table]
        while (rematch := tables[-1].rematch) is not None:
            try:
                tables.append(await self.fresh(rematch))
            except Refusal as refusal:
                if refusal.code != "no-table":
                    raise
                break
        return tables

    async def refresh(self, table: Table) -> None:
        async with table.lock:
            await self._catch_up(table)

    async def change(self, table: Table, decide: Decision) -> None:
        """Log what `decide` returns; then, once it is durable, apply and announce it.

        The log's key shows whether another process got there first, so an accepted change needs
        no read. A refusal does: it may rest on a table that is out of date.
        """
        async with table.lock:
            while True:
                try:
                    entry = decide(table)
                except Refusal:
                    if await self._catch_up(table):
                        continue
                    raise
                if entry is None:
                    if not await self._catch_up(table):
                        return
                elif await self._append(table, entry):
                    return

    def suspect(self, table_ids: Iterable[str] | None = None) -> None:
        """Another process has written to these tables, or perhaps to any."""
        for table_id in self._tables if table_ids is None else table_ids:
            if table_id not in self._behind and self._audience.attends(table_id):
                self._behind.add(table_id)
                self._tasks.start(self._follow(table_id))

    def forget_idle(self) -> None:
        now = time.monotonic()
        idle = [
            table
            for table in self._tables.values()
            if not self._audience.attends(table.id) and not table.lock.locked()
        ]
        idle.sort(key=lambda table: table.last_used, reverse=True)
        for rank, table in enumerate(idle):
            has_room = rank < self._limits.idle_tables
            stay = self._limits.idle_seconds if has_room else SHORTEST_STAY_SECONDS
            if now - table.last_used > stay:
                del self._tables[table.id]

    async def _follow(self, table_id: str) -> None:
        self._behind.discard(table_id)
        with suppress(Refusal):
            await self.fresh(table_id)
            return
        await asyncio.sleep(RETRY_SECONDS)
        self.suspect([table_id])

    async def _append(self, table: Table, entry: Entry) -> bool:
        stored = _stored(table.sequence, entry)
        if not await self._store.append(table.id, stored):
            # The key may be taken by this very entry, if a connection died as it committed.
            return stored in await self._catch_up(table)
        self.entries_written += 1
        table.written_here = True
        self._take_in(table, stored, entry)
        if table.code and (entry.get("starts") or table.closed):
            self._store.drop_code(table.code, table.id)
        if not self.holds(table):
            self.suspect([table.id])
        return True

    async def _catch_up(self, table: Table) -> list[Stored]:
        """Returns the entries that were new."""
        # The last known entry is read again, to notice a table that was deleted.
        log = await self._store.read(table.id, table.sequence - 1)
        if not log:
            raise self._dismiss(table.id, Refusal("no-table"))
        for stored in log[1:]:
            table.written_here = False
            self._take_in(table, stored)
        if table.closed:
            raise Refusal("no-table")
        return log[1:]

    def _take_in(self, table: Table, stored: Stored, entry: Entry | None = None) -> None:
        viewers = self._audience.viewers(table.id)
        try:
            entry = entry or _next_entry(table, stored)
            events = table.apply(entry, stored.written, viewers)
        except Exception as error:
            raise self._damaged(table.id, stored, error) from None
        if table.closed:
            self._dismiss(table.id, Refusal("no-table"))
        elif self.holds(table):
            self._audience.announce(table, events, seats_changed=entry["kind"] != "acted")
            self._changed(table)

    def _admit(self, table_id: str, log: list[Stored], written_here: bool) -> Table:
        stored = log[0]
        try:
            table = Table(table_id, from_json(stored.body), stored.written)
            for stored in log:
                table.apply(_next_entry(table, stored), stored.written)
            if table.started and table.outcome is None and table.state.to_act < 0:
                raise ValueError("Chance's steps are missing.")
        except Exception as error:
            raise self._damaged(table_id, stored, error) from None
        table.written_here = written_here
        self._tables[table_id] = table
        if not written_here:
            self._audience.ask_who_is_present(table_id)
        self._changed(table)
        return table

    def _changed(self, table: Table) -> None:
        for call in self.after_change:
            call(table)

    def _damaged(self, table_id: str, stored: Stored, error: Exception) -> Refusal:
        # The error's own text could name a card.
        kind = type(error).__name__
        log_once(f"Table {table_id} is damaged at entry {stored.sequence} ({kind}).")
        return self._dismiss(table_id, Refusal("damaged-table"))

    def _dismiss(self, table_id: str, why: Refusal) -> Refusal:
        self._tables.pop(table_id, None)
        self._audience.dismiss(table_id, why)
        return why


def _stored(sequence: int, entry: Entry) -> Stored:
    return Stored(sequence, int(time.time()), to_json(entry).decode())


def _next_entry(table: Table, stored: Stored) -> Entry:
    if stored.sequence != table.sequence:
        raise ValueError("An entry is missing.")
    entry: Entry = from_json(stored.body)
    return entry
