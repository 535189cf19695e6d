"""uvicorn's protocols, made to let go of clients that stop sending or stop reading."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

MOST_HEADER_BYTES = 64 * 1024
# Windows' event loop counts what was written a moment ago as unsent, the closing frame too.
FLUSH_SECONDS = 2


def impatient_http(seconds: float) -> type[HttpToolsProtocol]:
    class ImpatientHttp(HttpToolsProtocol):
        _deadline: asyncio.TimerHandle | None = None
        _header_bytes: int | None = 0
        """None while a body arrives."""

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self._start_clock()

        def data_received(self, data: bytes) -> None:
            if self._header_bytes is not None:
                self._header_bytes += len(data)
            super().data_received(data)
            if (self._header_bytes or 0) > MOST_HEADER_BYTES:
                self.transport.abort()

        def on_message_begin(self) -> None:
            super().on_message_begin()
            self._start_clock()

        def on_headers_complete(self) -> None:
            self._header_bytes = None
            super().on_headers_complete()

        def on_message_complete(self) -> None:
            self._header_bytes = 0
            self._stop_clock()
            super().on_message_complete()

        def connection_lost(self, exc: Exception | None) -> None:
            self._stop_clock()
            super().connection_lost(exc)

        def _start_clock(self) -> None:
            self._stop_clock()
            self._deadline = self.loop.call_later(seconds, self.transport.abort)

        def _stop_clock(self) -> None:
            if self._deadline is not None:
                self._deadline.cancel()

    return ImpatientHttp


class ImpatientWebSocket(WebSocketsSansIOProtocol):
    """An orderly close waits until everything is sent, which for a stalled reader is never."""

    async def run_asgi(self) -> None:
        await super().run_asgi()
        if self.transport.get_write_buffer_size():
            self.loop.call_later(FLUSH_SECONDS, self._drop_if_stalled)

    def start_keepalive(self) -> None:
        super().start_keepalive()
        # The handshake is over, and its headers are a fifth of a socket's memory.
        self.request.headers.clear()
        self.response.headers.clear()
        self.scope["headers"] = []

    def send_receive_event_to_app(self) -> None:
        """Reading stops once a second message waits. To stop at each costs two system calls."""
        was_paused: bool = self.read_paused
        is_alone = self.queue.empty()
        self.read_paused = was_paused or is_alone
        super().send_receive_event_to_app()
        if is_alone:
            self.read_paused = was_paused

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._drop_if_stalled()

    def _drop_if_stalled(self) -> None:
        if self.transport.get_write_buffer_size():
            self.transport.abort()
