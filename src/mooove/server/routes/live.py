"""The socket that keeps a page up to date."""

import asyncio
import re
from contextlib import suppress
from typing import Any

from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from mooove.server.http.messages import STATUSES
from mooove.server.http.outbox import Outbox
from mooove.server.services import Services
from mooove.tables.commands import Hello, checked, read_json
from mooove.tables.refusals import Refusal
from mooove.tables.subscribers import Subscription

CLOSE_CODES_FROM = 4000
FAREWELL_SECONDS = 2
PATH = re.compile("/api/tables/([^/]+)/live")


async def serve(scope: Scope, receive: Receive, send: Send) -> None:
    path = PATH.fullmatch(scope["path"])
    if path is None:
        raise Refusal("not-found")
    socket = WebSocket(scope, receive, send)
    await socket.accept()
    await Connection(socket).run(path[1])


class Connection:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._services: Services = socket.scope["services"]
        self._address: str | None = socket.scope["address"]
        self._outbox = Outbox(self._services.limits.unsent_bytes)

    async def run(self, table_id: str) -> None:
        sockets = self._services.sockets
        sockets[self._address] += 1
        try:
            with suppress(WebSocketDisconnect):
                try:
                    self._check_room()
                    await self._attend(await self._greet(table_id))
                except Refusal as refusal:
                    await self._say_farewell(refusal)
        finally:
            sockets[self._address] -= 1
            if not sockets[self._address]:
                del sockets[self._address]

    def _check_room(self) -> None:
        sockets, limits = self._services.sockets, self._services.limits
        if self._address is None:
            return
        if sockets[self._address] > limits.sockets_an_address:
            raise Refusal("too-many")
        if sockets.total() > limits.sockets:
            raise Refusal("busy")

    async def _greet(self, table_id: str) -> Subscription:
        try:
            async with asyncio.timeout(self._services.limits.arrival_seconds):
                hello = checked(Hello, self._parse(await self._receive()))
        except TimeoutError:
            raise Refusal("too-slow") from None
        return await self._services.tables.subscribe(table_id, hello, self._outbox, self._address)

    async def _attend(self, subscription: Subscription) -> None:
        reading = asyncio.create_task(self._read(subscription))
        writing = asyncio.create_task(self._write())
        endings: list[asyncio.Future[Any]] = [reading, writing, self._outbox.farewell]
        table = subscription.table
        try:
            self._services.invitation.note_visit(table.id, self._socket.scope["server"][0])
            done, _ = await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._services.tables.subscribers.remove(subscription)
            writing.cancel()
            async with table.lock:  # so that no move is cut off between storing and announcing
                reading.cancel()
        for failure in [ending.exception() for ending in done]:
            if failure is not None:
                raise failure
        raise self._outbox.farewell.result()

    async def _read(self, subscription: Subscription) -> None:
        while True:
            data = await self._receive()
            try:
                self._services.rate_limits.spend("requests", self._address)
                await self._services.tables.receive(subscription, self._parse(data), self._address)
            except Refusal as refusal:
                self._services.count_refusal(refusal, self._address)
                self._outbox.send(refusal.to_json())
            # Messages that arrived together are read without waiting, and must not hog the loop.
            await asyncio.sleep(0)

    async def _write(self) -> None:
        while True:
            await self._socket.send_text(await self._outbox.next_message())

    async def _receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        data: str | bytes = message.get("text") or message.get("bytes") or ""
        return data

    def _parse(self, data: str | bytes) -> dict[str, Any]:
        return read_json(data, self._services.limits.nesting)

    async def _say_farewell(self, refusal: Refusal) -> None:
        self._services.count_refusal(refusal, self._address)
        with suppress(TimeoutError, RuntimeError):
            async with asyncio.timeout(FAREWELL_SECONDS):
                await self._socket.send_json(refusal.to_json())
                await self._socket.close(CLOSE_CODES_FROM + STATUSES[refusal.code])
