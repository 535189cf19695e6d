"""A computer and a phone on a home network, each in a network namespace of its own.

The namespace that we are in is left alone, since a browser drops its requests when that changes.
"""

import ctypes
import itertools
import os
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from server.helpers import Server
from server.programs import IS_ROOT, find_program, free_port

COMPUTER, PHONE = "10.77.0.2", "10.77.0.1"
THROUGH_THE_PHONE = "127.0.0.2"
"""What connects here, at the server's port, reaches COMPUTER from PHONE."""

_numbers = itertools.count()


class Host:
    def __init__(self):
        if not IS_ROOT or not Path("/proc/self/ns/net").exists():
            pytest.skip("A network namespace needs Linux, and root.")
        self.ip = find_program("ip", "iproute2", "iproute2")
        self.name = f"mooove-{os.getpid()}-{next(_numbers)}"
        subprocess.run([self.ip, "netns", "add", self.name], check=True)
        self.configure("link set lo up")

    def remove(self):
        subprocess.run([self.ip, "netns", "del", self.name], check=True)

    def configure(self, *commands):
        for command in commands:
            subprocess.run([self.ip, "-n", self.name, *command.split()], check=True)

    def call(self, function, *arguments, **keywords):
        """Calls the function on this host."""
        with ThreadPoolExecutor(1, initializer=self._enter) as inside:
            return inside.submit(function, *arguments, **keywords).result()

    def _enter(self):
        with Path("/run/netns", self.name).open() as namespace:
            assert ctypes.CDLL(None).setns(namespace.fileno(), 0) == 0


class Computer(Host):
    def __enter__(self):
        self.phone = Host()
        self.configure(f"link add wlan0 type veth peer name wlan0 netns {self.phone.name}")
        self.phone.configure(f"addr add {PHONE}/24 dev wlan0", "link set wlan0 up")
        self.configure("link set wlan0 up")
        self.move_to(COMPUTER)
        return self

    def __exit__(self, *_):
        self.phone.remove()
        self.remove()

    def move_to(self, address):
        self.address = address
        self.configure(
            "addr flush dev wlan0",
            f"addr add {address}/24 dev wlan0",
            f"route add default via {PHONE} dev wlan0 onlink",
        )

    def add_adapter(self, name, address, up=True):
        self.configure(
            f"link add {name} type veth peer name {name}-far", f"addr add {address}/24 dev {name}"
        )
        if up:
            self.configure(f"link set {name} up", f"link set {name}-far up")


class HomeServer(Server):
    """A server on that computer. Its loopback port is carried to ours, as `socat` would."""

    def __init__(self, computer, folder, *arguments, **variables):
        super().__init__(folder, *arguments, port=free_port(), **variables)
        self.computer = computer
        self.program = [computer.ip, "netns", "exec", computer.name, *self.program]
        self._relays = [
            Relay("127.0.0.1", computer, "127.0.0.1", self.port),
            Relay(THROUGH_THE_PHONE, computer.phone, COMPUTER, self.port),
        ]

    @property
    def phone_url(self):
        return f"http://{self.computer.address}:{self.port}/"

    def __exit__(self, *_):
        super().__exit__()
        for relay in self._relays:
            relay.close()


class Relay:
    def __init__(self, near_address, host, far_address, port):
        self._listener = socket.create_server((near_address, port))
        self._dial = lambda: host.call(socket.create_connection, (far_address, port))
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                threading.Thread(target=self._connect, args=[near], daemon=True).start()

    def _connect(self, near):
        with suppress(OSError, RuntimeError), near, self._dial() as far:
            threading.Thread(target=_carry, args=[far, near], daemon=True).start()
            _carry(near, far)


def _carry(source, sink):
    with suppress(OSError):
        while chunk := source.recv(65536):
            sink.sendall(chunk)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)
