"""One open socket, and what has yet to be sent to it."""

import asyncio
from collections import deque
from typing import Any

from pydantic_core import to_json

from mooove.server.errors import Refusal
from mooove.server.snapshots import snapshot
from mooove.server.table import Table


class Listener:
    """Sending never waits, so that a reader that has stalled holds up nobody else."""

    def __init__(self, most_unsent_bytes: int) -> None:
        self.token_hash: str | None = None
        self.also: list[str] = []
        self.extras = False
        self.notices_seen = 0
        self.farewell: asyncio.Future[Refusal] = asyncio.Future()
        """Why the server is closing the socket."""
        self._most_unsent_bytes = most_unsent_bytes
        self._unsent: deque[bytes] = deque()
        self._unsent_bytes = 0
        self._waiting = asyncio.Event()

    @property
    def token_hashes(self) -> list[str]:
        return self.also if self.token_hash is None else [self.token_hash, *self.also]

    def show(self, table: Table, events: list[dict[str, Any]]) -> None:
        if not table.knows(self.token_hash):
            self.close(Refusal("bad-token"))
            return
        message = snapshot(table, self.token_hash)
        message["events"] = events
        message["notices"] = table.notices[self.notices_seen :]
        self.notices_seen = len(table.notices)
        if self.also:
            message["also"] = [table.seat_of(token_hash) for token_hash in self.also]
        self.send(message)

    def send(self, message: dict[str, Any]) -> None:
        if self._unsent_bytes > self._most_unsent_bytes:
            self.close(Refusal("too-slow", "The socket is not being read."))
        if not self.farewell.done():
            data = to_json(message)
            self._unsent.append(data)
            self._unsent_bytes += len(data)
            self._waiting.set()

    def close(self, why: Refusal) -> None:
        if not self.farewell.done():
            self.farewell.set_result(why)

    async def next_message(self) -> str:
        while not self._unsent:
            self._waiting.clear()
            await self._waiting.wait()
        data = self._unsent.popleft()
        self._unsent_bytes -= len(data)
        return data.decode()
