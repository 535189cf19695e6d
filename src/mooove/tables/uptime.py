"""The time that clocks run on. It stands still while no server is up, or its computer sleeps."""

import asyncio

from pydantic_core import from_json, to_json

from mooove.tables import keys
from mooove.tables.protocols import Clock, KeyValues

BEAT_SECONDS = 1
LONGEST_GAP_SECONDS = 2


class Uptime:
    """While a clock runs, every server notes the uptime each second. Longer gaps don't count."""

    def __init__(self, store: KeyValues, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._beat_at = self._uptime = 0.0
        self._beating = asyncio.Lock()

    def now(self) -> float:
        return self._uptime + (self._gap() or 0)

    async def running_now(self) -> float:
        """For an entry, which may start the only clock."""
        if self._gap() is None:
            await self.beat()
        return round(self.now(), 3)

    async def read(self) -> str | None:
        stored = (await self._store.get([keys.UPTIME])).get(keys.UPTIME)
        if stored is not None:
            self._beat_at, self._uptime = from_json(stored)
        return stored

    async def beat(self) -> None:
        async with self._beating:
            stored = await self.read()
            if (gap := self._gap()) is not None and gap < BEAT_SECONDS / 2:
                return
            beat = [self._clock.time(), self.now()]
            if await self._store.swap({keys.UPTIME: stored}, {keys.UPTIME: to_json(beat).decode()}):
                self._beat_at, self._uptime = beat
            else:
                await self.read()

    def _gap(self) -> float | None:
        """Since the last beat; None if that was too long ago. Another server's may seem ahead."""
        gap = self._clock.time() - self._beat_at
        return gap if abs(gap) <= LONGEST_GAP_SECONDS else None
