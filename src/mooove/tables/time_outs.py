"""Finding the tables whose clock has run out, whether or not anyone has them open."""

import asyncio
from dataclasses import dataclass

from mooove.tables import entries, keys
from mooove.tables.entries import Entry
from mooove.tables.protocols import KeyValues
from mooove.tables.refusals import GONE, Refusal
from mooove.tables.registry import Registry
from mooove.tables.table import Table
from mooove.tables.uptime import BEAT_SECONDS, Uptime

AT_ONCE = 200


@dataclass
class TimeOuts:
    _store: KeyValues
    _registry: Registry
    _uptime: Uptime

    async def keep_time(self) -> None:
        if await self._store.scan(keys.DEADLINES, 1):
            await self._uptime.beat()

    async def enforce(self) -> float:
        """Returns the seconds until it should be called again."""
        after = ""
        while deadlines := await self._store.scan(keys.DEADLINES, AT_ONCE, after):
            now = self._uptime.now()
            passed = [key for key in deadlines if keys.time_of(key) <= now]
            await asyncio.gather(*(self._visit(key, deadlines[key]) for key in passed))
            if len(passed) < len(deadlines):
                upcoming = keys.time_of(list(deadlines)[len(passed)])
                return min(BEAT_SECONDS, max(BEAT_SECONDS / 10, upcoming - now))
            after = passed[-1].removeprefix(keys.DEADLINES)
        return BEAT_SECONDS

    async def _visit(self, key: str, table_id: str) -> None:
        """Loading a table is enough to wake its bots."""
        try:
            table = await self._registry.get(table_id)
            await self._registry.change(table, self._time_out)
        except Refusal as refusal:
            if refusal.code not in GONE:
                raise
            await self._store.swap({key: table_id}, {key: None})

    def _time_out(self, table: Table) -> Entry | None:
        due = table.clock.due if table.clock else None
        if due is None or round(due, 3) > self._uptime.now():
            return None
        return entries.ClockEntry(kind="timed-out", seat=table.state.to_act)
