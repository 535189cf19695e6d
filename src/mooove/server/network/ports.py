"""Choosing the port. Browsers store their seats by port, so a data folder keeps to one."""

import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mooove.core.errors import InputError, quote
from mooove.core.files import write_text

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
FIRST_PORT = 8668
LAST_PORT = 65535
PORTS_TO_TRY = 100
BACKLOG = 2048


def listen_on_a_port(
    host: str, port: int | None, port_file: Path, say: Callable[[str], None]
) -> socket.socket:
    """With no port asked for, the usual one, or the next free one while that is busy."""
    usual = _usual_port(port_file)
    wanted = (usual or FIRST_PORT) if port is None else port
    last = wanted if port is not None else min(wanted + PORTS_TO_TRY, LAST_PORT)
    _check_host(host)
    for candidate in range(wanted, last + 1):
        try:
            _check_free(host, candidate)
            listener = listen(host, candidate)
            break
        except PermissionError:
            problem = f"This user may not listen on port {wanted}."
        except OSError:
            problem = f"Port {wanted} is busy: another program, or another mooove, is using it."
    else:
        raise InputError(f"{problem} Choose another with --port.")
    if candidate != wanted:
        say(
            f"Port {wanted} is busy, so this time it is port {candidate}. "
            "Browsers list their earlier games only at the usual port."
        )
    elif usual is None:
        with suppress(InputError):
            write_text(port_file, f"{listener.getsockname()[1]}\n", private=True)
    return listener


def listen(host: str, port: int) -> socket.socket:
    both_versions = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(
        (host, port), family=_family(host), backlog=BACKLOG, dualstack_ipv6=both_versions
    )
    # Connections inherit this. asyncio would not set it for them, given a socket made this way.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _check_free(host: str, port: int) -> None:
    """Windows and macOS would bind either of these while another program has the other."""
    if host in (LOOPBACK, EVERYWHERE):
        with socket.socket() as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
            probe.bind((EVERYWHERE if host == LOOPBACK else LOOPBACK, port))


def _check_host(host: str) -> None:
    try:
        with socket.socket(_family(host)) as probe:
            probe.bind((host, 0))
    except (OSError, ValueError, TypeError):
        raise InputError(f"--host: {quote(host)} is not an address of this machine.") from None


def _usual_port(port_file: Path) -> int | None:
    with suppress(OSError, ValueError):
        if 0 < (port := int(port_file.read_bytes())) <= LAST_PORT:
            return port
    return None


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET
