"""What has yet to be sent to one open socket."""

import asyncio
from collections import deque
from typing import Any

from pydantic_core import to_json

from mooove.tables.refusals import Refusal


class Outbox:
    def __init__(self, most_unsent_bytes: int) -> None:
        self.farewell: asyncio.Future[Refusal] = asyncio.Future()
        """Why the server is closing the socket."""
        self._most_unsent_bytes = most_unsent_bytes
        self._unsent: deque[bytes] = deque()
        self._unsent_bytes = 0
        self._waiting = asyncio.Event()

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
