"""The socket that keeps a page up to date."""

import asyncio
import re
from contextlib import suppress
from typing import Any

from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from mooove.server.bodies import Hello, Move, Ping, checked, read_json
from mooove.server.errors import Refusal
from mooove.server.listener import Listener
from mooove.server.players import play_move, take_seat_back
from mooove.server.seats import hash_token
from mooove.server.services import Services
from mooove.server.table import Table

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
        self._listener = Listener(self._services.limits.unsent_bytes)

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

    async def _greet(self, table_id: str) -> Table:
        try:
            async with asyncio.timeout(self._services.limits.arrival_seconds):
                hello = checked(Hello, self._parse(await self._receive()))
        except TimeoutError:
            raise Refusal("too-slow") from None
        listener = self._listener
        listener.token_hash = None if hello.token is None else hash_token(hello.token)
        listener.also = [hash_token(token) for token in hello.also]
        listener.extras = hello.extras
        table = await self._services.hall.fresh(table_id)
        if not table.knows(listener.token_hash):
            raise Refusal("bad-token")
        self._services.invitation.note_visit(table.id, self._socket.scope["server"][0])
        for token_hash in listener.token_hashes:
            await take_seat_back(self._services.hall, table, token_hash)
        since = hello.since or 0
        if since < table.step:
            self._services.rates.spend_on_replay(self._address, table.step)
        listener.notices_seen = sum(notice["step"] < since for notice in table.notices)
        listener.show(table, table.events_since(since, table.seat_of(listener.token_hash)))
        return table

    async def _attend(self, table: Table) -> None:
        services = self._services
        services.audience.enter(table, self._listener)
        # Nobody here was following this table's news while it was being read.
        services.hall.suspect([table.id])
        reading = asyncio.create_task(self._read(table))
        writing = asyncio.create_task(self._write())
        endings: list[asyncio.Future[Any]] = [reading, writing, self._listener.farewell]
        try:
            done, _ = await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            services.audience.leave(table.id, self._listener)
            writing.cancel()
            async with table.lock:  # so that no move is cut off between storing and announcing
                reading.cancel()
        for failure in [ending.exception() for ending in done]:
            if failure is not None:
                raise failure
        raise self._listener.farewell.result()

    async def _read(self, table: Table) -> None:
        while True:
            data = await self._receive()
            try:
                self._services.rates.requests.spend(self._address)
                await self._answer(table, self._parse(data))
            except Refusal as refusal:
                self._services.count_refusal(refusal, self._address)
                self._listener.send(refusal.to_json())
            # Messages that arrived together are read without waiting, and must not hog the loop.
            await asyncio.sleep(0)

    async def _answer(self, table: Table, message: dict[str, Any]) -> None:
        if "ping" in message:
            checked(Ping, message)
            self._listener.send({"pong": 1})
            return
        token_hash = self._listener.token_hash
        table.require_member(token_hash)
        if self._address is not None:
            self._services.rates.actions.spend(token_hash)
        sequence = table.sequence
        await play_move(self._services.hall, table, token_hash, checked(Move, message))
        if table.sequence == sequence:
            self._listener.show(table, [])

    async def _write(self) -> None:
        while True:
            await self._socket.send_text(await self._listener.next_message())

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
                await self._socket.close(CLOSE_CODES_FROM + refusal.status)
