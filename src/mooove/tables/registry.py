"""The tables in memory. They are a cache of the log, and change only by appending to it."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

from mooove.tables import applying, entries, indexing
from mooove.tables.entries import Entry, Succession
from mooove.tables.fault_log import log_once
from mooove.tables.folding import DamagedLog, folded, next_entry
from mooove.tables.limits import TableLimits
from mooove.tables.protocols import Clock, Log, Stored, Values
from mooove.tables.refusals import Refusal
from mooove.tables.seats import SECRET
from mooove.tables.subscribers import Subscribers
from mooove.tables.table import Table
from mooove.tables.tasks import Tasks
from mooove.tables.uptime import Uptime

Decision = Callable[[Table], Entry | Succession | None]
"""Returns the entry to log, or None if nothing need change, or raises a Refusal."""

SHORTEST_STAY_SECONDS = 1
RETRY_SECONDS = 1


class Registry:
    def __init__(
        self,
        log: Log,
        subscribers: Subscribers,
        clock: Clock,
        uptime: Uptime,
        limits: TableLimits,
        tasks: Tasks,
        sends_alerts: bool,
    ) -> None:
        self._uptime = uptime
        self._is_connected = subscribers.is_connected if sends_alerts else None
        self._log = log
        self._subscribers = subscribers
        self._clock = clock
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
        stored, values = await self._opening(table_id, entry)
        await self._log.append({table_id: stored}, values)
        self.entries_written += 1
        return self._admit(table_id, [stored], written_here=True)

    async def get(self, table_id: str) -> Table:
        """The table as this process last knew it: enough for `change`, which checks."""
        table = self._tables.get(table_id)
        if table is None:
            log = await self._log.read(table_id) if SECRET.fullmatch(table_id) else []
            if not log:
                raise Refusal("no-table")
            table = self._tables.get(table_id) or self._admit(table_id, log, written_here=False)
        if table.closed:
            raise Refusal("no-table")
        table.last_used = self._clock.time()
        return table

    async def fresh(self, table_id: str) -> Table:
        """The table with every entry that any process has acknowledged."""
        table = await self.get(table_id)
        await self.refresh(table)
        return table

    async def with_successors(self, table: Table) -> list[Table]:
        """The table and each later one of its run, up to date."""
        await self.refresh(table)
        tables = [table]
        while (successor := tables[-1].successor) is not None:
            try:
                tables.append(await self.fresh(successor))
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

    async def notify(self, table: Table, code: str, seat: int, since: int = 0) -> None:
        """Tell everyone of something outside the rules, unless they were told since that step."""

        def decide(table: Table) -> Entry | None:
            told = [(one["code"], one.get("seat")) for one in table.notices if one["step"] >= since]
            return (
                None if (code, seat) in told else entries.Notice(code=code, fields={"seat": seat})
            )

        await self.change(table, decide)

    def suspect(self, table_ids: Iterable[str] | None = None) -> None:
        """Another process has written to these tables, or perhaps to any."""
        for table_id in self._tables if table_ids is None else table_ids:
            if table_id not in self._behind and self._subscribers.has_any(table_id):
                self._behind.add(table_id)
                self._tasks.start(self._follow(table_id))

    def forget_idle(self) -> None:
        now = self._clock.time()
        idle = [
            table
            for table in self._tables.values()
            if not self._subscribers.has_any(table.id) and not table.lock.locked()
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

    async def _opening(self, table_id: str, created: Entry) -> tuple[Stored, Values]:
        assert isinstance(created, entries.Created)
        created.milliseconds = int(1000 * self._clock.time())
        stored = await self._stored(0, created, has_clock=created.turn_seconds is not None)
        if not created.turn_seconds and not any(seat.player for seat in created.seats):
            return stored, {}
        return stored, indexing.changed_values(None, folded(table_id, [stored]), self._is_connected)

    def _changed_values(self, table: Table, entry: Entry, written: int) -> Values:
        if type(entry) is entries.Acted and not indexing.is_indexed(table):
            return {}
        return indexing.changed_values(
            table, applying.after(table, entry, written), self._is_connected
        )

    async def _append(self, table: Table, decided: Entry | Succession) -> bool:
        entry = decided.entry if isinstance(decided, Succession) else decided
        stored = await self._stored(table.sequence, entry, has_clock=table.clock is not None)
        logs, values = {table.id: stored}, self._changed_values(table, entry, stored.written)
        if isinstance(decided, Succession):
            logs[decided.table_id], more = await self._opening(decided.table_id, decided.created)
            values = {**values, **more}
        if not await self._log.append(logs, values):
            # The key may be taken by this very entry, if a connection died as it committed.
            return stored in await self._catch_up(table)
        self.entries_written += len(logs)
        if isinstance(decided, Succession):
            self._admit(decided.table_id, [logs[decided.table_id]], written_here=True)
        table.written_here = True
        self._take_in(table, stored, entry)
        if table.settings.code and (entry.starts or table.closed):
            self._log.drop_code(table.settings.code, table.id)
        if not self.holds(table):
            self.suspect([table.id])
        return True

    async def _catch_up(self, table: Table) -> list[Stored]:
        """Returns the entries that were new."""
        # The last known entry is read again, to notice a table that was deleted.
        log = await self._log.read(table.id, table.sequence - 1)
        if not log:
            raise self._dismiss(table.id, Refusal("no-table"))
        for stored in log[1:]:
            table.written_here = False
            self._take_in(table, stored)
        if table.closed:
            raise Refusal("no-table")
        return log[1:]

    def _take_in(self, table: Table, stored: Stored, entry: Entry | None = None) -> None:
        viewers = self._subscribers.viewers(table.id)
        try:
            entry = entry or next_entry(table, stored)
            events = applying.apply(table, entry, stored.written, viewers)
        except Exception as error:
            raise self._damaged(table.id, DamagedLog(table.id, stored, error)) from None
        if table.closed:
            self._dismiss(table.id, Refusal("no-table"))
        elif self.holds(table):
            self._subscribers.announce(table, events, seats_changed=entry.kind != "acted")
            self._changed(table)

    def _admit(self, table_id: str, log: list[Stored], written_here: bool) -> Table:
        try:
            table = self._tables[table_id] = folded(table_id, log)
        except DamagedLog as damage:
            raise self._damaged(table_id, damage) from None
        table.written_here, table.uptime = written_here, self._uptime.now
        table.loaded = table.last_used = self._clock.time()
        if not written_here:
            self._subscribers.peers.tell("who", table_id, None)
        self._changed(table)
        return table

    def _changed(self, table: Table) -> None:
        for call in self.after_change:
            call(table)

    def _damaged(self, table_id: str, damage: DamagedLog) -> Refusal:
        log_once(str(damage))
        return self._dismiss(table_id, Refusal("damaged-table"))

    def _dismiss(self, table_id: str, why: Refusal) -> Refusal:
        self._tables.pop(table_id, None)
        self._subscribers.dismiss(table_id, why)
        return why

    async def _stored(self, sequence: int, entry: Entry, has_clock: bool) -> Stored:
        if has_clock:
            entry.uptime = await self._uptime.running_now()
        return Stored(sequence, int(self._clock.time()), entries.write_entry(entry))
