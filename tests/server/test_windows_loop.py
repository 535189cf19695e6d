"""What Windows' event loop does differently, played out on any."""

import asyncio
import socket
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from mooove.server import run
from mooove.server.http import connections
from server.helpers import PATIENCE


def test_one_failed_accept_does_not_stop_the_next():
    async def scenario():
        loop, listener = asyncio.get_running_loop(), socket.create_server(("127.0.0.1", 0))
        failures, accept = [ConnectionResetError()], loop.sock_accept

        async def accept_or_fail(listener):
            if failures:
                raise failures.pop()
            return await accept(listener)

        loop.sock_accept = accept_or_fail
        admitted = asyncio.Event()
        network = SimpleNamespace(admits=lambda _: admitted.set())
        run._Server(Mock(), network).serve_on(listener)
        with socket.create_connection(listener.getsockname()):
            await asyncio.wait_for(admitted.wait(), PATIENCE)
        assert not failures

    asyncio.run(scenario())


def test_a_closing_frame_that_is_still_being_written_is_not_cut_off(monkeypatch):
    monkeypatch.setattr(WebSocketsSansIOProtocol, "run_asgi", AsyncMock())

    def is_aborted(unsent_now, unsent_later):
        protocol = object.__new__(connections.ImpatientWebSocket)
        protocol.loop, protocol.transport = Mock(), Mock()
        protocol.transport.get_write_buffer_size.side_effect = [unsent_now, unsent_later]
        asyncio.run(protocol.run_asgi())
        for call in protocol.loop.call_later.call_args_list:
            call.args[1]()
        return protocol.transport.abort.called

    assert not is_aborted(4, 0)
    assert is_aborted(4, 4)
