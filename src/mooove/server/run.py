"""Running the server until it is told to stop."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import uvicorn
from sqlalchemy import Engine

from mooove.games import GAME_NAMES
from mooove.server.app import make_app
from mooove.server.http.connections import ImpatientWebSocket, impatient_http
from mooove.server.network.listeners import Network
from mooove.server.services import Services
from mooove.server.settings import Settings
from mooove.tables.catalogue import load_game
from mooove.tables.tasks import Tasks

DRAIN_SECONDS = 5
ACCEPT_PAUSE_SECONDS = 0.05
KEEP_ALIVE_SECONDS = 65
ENDINGS = (signal.SIGINT, signal.SIGTERM)
# While a bot runs Python, the event loop waits this long for the GIL after each system call.
THREAD_SWITCH_SECONDS = 0.002


class _Server(uvicorn.Server):
    """It accepts connections itself: on Windows, asyncio would stop at the first that fails."""

    def __init__(self, config: uvicorn.Config, network: Network) -> None:
        super().__init__(config)
        config.load()
        self._network = network
        self._accepting = Tasks()

    def serve_on(self, listener: socket.socket) -> None:
        self._accepting.start(self._accept(listener))

    async def _accept(self, listener: socket.socket) -> None:
        listener.setblocking(False)
        with listener:
            while True:
                try:
                    connection, _ = await asyncio.get_running_loop().sock_accept(listener)
                except OSError:
                    await asyncio.sleep(ACCEPT_PAUSE_SECONDS)
                else:
                    self._accepting.start(self._take(connection))

    async def _take(self, connection: socket.socket) -> None:
        with suppress(OSError):
            if self._network.admits(connection):
                await asyncio.get_running_loop().connect_accepted_socket(self._protocol, connection)
                return
        connection.close()

    def _protocol(self) -> asyncio.Protocol:
        make: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        return make(config=self.config, server_state=self.server_state, app_state={})

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._accepting.cancel()
        await super().shutdown(sockets)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn would raise the signal again after draining, and so exit with a failure."""
        yield


def run(settings: Settings, engine: Engine, network: Network, ready: Callable[[], None]) -> None:
    for name in GAME_NAMES:
        load_game(name, {})
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    _allow_many_sockets(settings.limits.sockets)
    asyncio.run(_serve(settings, engine, network, ready))


def _allow_many_sockets(sockets: int) -> None:
    """A shell's usual allowance is 256 or 1,024 open files."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * sockets if most == resource.RLIM_INFINITY else min(2 * sockets, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


async def _serve(
    settings: Settings, engine: Engine, network: Network, ready: Callable[[], None]
) -> None:
    services = Services(settings, engine, network)
    server = _Server(_configure(services), network)

    def stop(*_: object) -> None:
        server.force_exit = server.should_exit
        server.should_exit = True

    network.serve_on = server.serve_on
    for ending in ENDINGS:
        signal.signal(ending, stop)
    await services.start()
    try:
        if not network.is_open:
            await services.invitation.resume()
        server.serve_on(network.listener)
        ready()
        await server.serve(sockets=[])
    finally:
        for ending in ENDINGS:
            signal.signal(ending, signal.SIG_DFL)
        await services.stop()


def _configure(services: Services) -> uvicorn.Config:
    proxies = services.settings.trusted_proxies
    return uvicorn.Config(
        make_app(services),
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        # A late body is refused in words first, so this clock runs longer.
        http=impatient_http(2 * services.limits.arrival_seconds),
        ws=ImpatientWebSocket,
        ws_max_size=services.limits.message_bytes,
        ws_per_message_deflate=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
