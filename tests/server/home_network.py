"""A computer on a home network of its own: a network namespace, cabled to the one that we are in.

We reach its server as a phone does, at `address`, or as its own browser does, on loopback.
"""

import ctypes
import itertools
import os
import socket
import subprocess
import threading
from contextlib import suppress
from pathlib import Path

import pytest

from server.helpers import Server
from server.programs import IS_ROOT, find_program, free_port

_numbers = itertools.count()


class Computer:
    def __init__(self):
        if not IS_ROOT or not Path("/proc/self/ns/net").exists():
            pytest.skip("A network namespace needs Linux, and root.")
        self.ip = find_program("ip", "iproute2", "iproute2")
        number = next(_numbers)
        self.name = f"moo{os.getpid()}-{number}"
        self.prefix = f"10.{200 + number % 50}.{os.getpid() % 250}"
        self.address = f"{self.prefix}.2"

    def __enter__(self):
        self._outside(f"netns add {self.name}")
        self._outside(f"link add {self.name} type veth peer name wlan0 netns {self.name}")
        self._outside(f"addr add {self.prefix}.1/29 dev {self.name}")
        self._outside(f"link set {self.name} up")
        self.configure("link set lo up", "link set wlan0 up")
        self.move_to(self.address)
        return self

    def __exit__(self, *_):
        self._outside(f"link del {self.name}")
        self._outside(f"netns del {self.name}")

    def configure(self, *commands):
        for command in commands:
            self._outside(f"-n {self.name} {command}")

    def move_to(self, address):
        self.address = address
        self.configure(
            "addr flush dev wlan0",
            f"addr add {address}/29 dev wlan0",
            f"route add default via {self.prefix}.1 dev wlan0 onlink",
        )

    def add_adapter(self, name, address, up=True):
        self.configure(
            f"link add {name} type veth peer name {name}-far", f"addr add {address}/24 dev {name}"
        )
        if up:
            self.configure(f"link set {name} up", f"link set {name}-far up")

    def enter(self):
        """Moves the calling thread to this computer."""
        with Path("/run/netns", self.name).open() as namespace:
            assert ctypes.CDLL(None).setns(namespace.fileno(), 0) == 0

    def _outside(self, command):
        subprocess.run([self.ip, *command.split()], check=True)


class HomeServer(Server):
    """Its loopback port is carried to ours, as `socat` or `ssh -R` would."""

    def __init__(self, computer, folder, *arguments, **variables):
        super().__init__(folder, *arguments, port=free_port(), **variables)
        self.computer = computer
        self.program = [computer.ip, "netns", "exec", computer.name, *self.program]
        self._tunnel = socket.create_server(("127.0.0.1", self.port))
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def phone_url(self):
        return f"http://{self.computer.address}:{self.port}/"

    def __exit__(self, *_):
        super().__exit__()
        self._tunnel.shutdown(socket.SHUT_RDWR)
        self._tunnel.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._tunnel.accept()
                threading.Thread(target=self._connect, args=[near], daemon=True).start()

    def _connect(self, near):
        with suppress(OSError), near:
            self.computer.enter()
            with socket.create_connection(("127.0.0.1", self.port)) as far:
                threading.Thread(target=_carry, args=[far, near], daemon=True).start()
                _carry(near, far)


def _carry(source, sink):
    with suppress(OSError):
        while chunk := source.recv(65536):
            sink.sendall(chunk)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)
