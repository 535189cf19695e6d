"""A network between browser and server that a test can cut. It also adds a path prefix."""

import socket
import threading
from contextlib import suppress

from browser.chromium import HOME_NETWORK_NAME

PREFIX = "/family/games"


class Wifi:
    def __init__(self, server):
        self.server = server
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.host = f"{HOME_NETWORK_NAME}:{self.listener.getsockname()[1]}"
        self.root = f"http://{self.host}{PREFIX}/"
        self.is_up = True
        self.strays = []
        self._open = []
        self._silenced = set()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        _hang_up(self.listener)
        self.listener.close()

    def cut(self):
        self.is_up = False
        for connection in self._open:
            _hang_up(connection)

    def mend(self):
        self.is_up = True

    def silence(self):
        """Open connections look alive and carry nothing, as when a phone has slept."""
        self._silenced.update(self._open)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                threading.Thread(target=self._connect, args=[near], daemon=True).start()

    def _connect(self, near):
        with suppress(OSError), near:
            if self.is_up:
                with socket.create_connection(("127.0.0.1", self.server.port)) as far:
                    back = (far, near, bytes)
                    threading.Thread(target=self._carry, args=back, daemon=True).start()
                    self._open.append(near)
                    self._carry(near, far, self._for_the_server)

    def _carry(self, source, sink, translate):
        with suppress(OSError):
            while chunk := source.recv(65536):
                if sink not in self._silenced:
                    sink.sendall(translate(chunk))
        _hang_up(sink)

    def _for_the_server(self, chunk):
        if not chunk.startswith((b"GET /", b"POST /")):
            return chunk
        path = chunk.split()[1].decode()
        if not path.startswith(PREFIX):
            self.strays.append(path)
        chunk = chunk.replace(PREFIX.encode(), b"", 1)
        return chunk.replace(self.host.encode(), f"127.0.0.1:{self.server.port}".encode())


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
