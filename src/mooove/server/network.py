"""Where the server listens: loopback alone, until its owner invites the home network."""

import ipaddress
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import ifaddr

from mooove.core.errors import InputError, quote
from mooove.server.errors import Refusal

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
FIRST_PORT = 8668
LAST_PORT = 65535
PORTS_TO_TRY = 100
BACKLOG = 2048

_VIRTUAL_ADAPTERS = (
    "docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg",
    "tailscale", "hyper-v", "virtualbox", "vmware",
)  # fmt: skip


class Network:
    def __init__(self, listener: socket.socket) -> None:
        self.listener = listener
        self.host, self.port = listener.getsockname()[:2]
        self.serve_on: Callable[[socket.socket], None] | None = None
        self._invited: list[str] = []

    @property
    def is_open(self) -> bool:
        return bool(self._invited) or not ipaddress.ip_address(self.host).is_loopback

    def local_url(self) -> str:
        return self._url(LOOPBACK if ipaddress.ip_address(self.host).is_unspecified else self.host)

    def home_url(self) -> str | None:
        """The address for phones, or None if they cannot connect."""
        if self._invited:
            return self._url(self._invited[-1])
        if not ipaddress.ip_address(self.host).is_unspecified:
            return self._url(self.host) if self.is_open else None
        address = home_address()
        return self._url(address) if address else None

    def invite_phones(self) -> None:
        address = home_address()
        if address is None or self.serve_on is None:
            raise Refusal("no-network")
        if address in (self.host, *self._invited) or ipaddress.ip_address(self.host).is_unspecified:
            return
        try:
            self.serve_on(_listen(address, self.port))
        except OSError as error:
            raise Refusal("no-network", f"Cannot listen on {address}: {error.strerror}.") from None
        self._invited.append(address)

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}/" if ":" in host else f"http://{host}:{self.port}/"


def home_address() -> str | None:
    """This machine's likeliest address on the home network."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
        for address in (ipaddress.IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback and not address.is_link_local:
                like_a_router = str(address).startswith("192.168.")
                found.append((virtual, not address.is_private, not like_a_router, str(address)))
    return min(found)[-1] if found else None


def listen(host: str, port: int | None, port_file: Path, say: Callable[[str], None]) -> Network:
    """With no port asked for, keep to the last one: browsers store their seats by port."""
    wanted = _last_port(port_file) if port is None else port
    last = wanted if port is not None else min(wanted + PORTS_TO_TRY, LAST_PORT)
    _check_host(host)
    for candidate in range(wanted, last + 1):
        try:
            network = Network(_listen(host, candidate))
            break
        except PermissionError:
            problem = f"This user may not listen on port {wanted}."
        except OSError:
            problem = f"Port {wanted} is busy: another program, or another mooove, is using it."
    else:
        raise InputError(f"{problem} Choose another with --port.")
    if wanted not in (0, network.port):
        say(f"Port {wanted} is busy, so this time it is port {network.port}.")
    with suppress(OSError):
        port_file.write_text(f"{network.port}\n")
    return network


def _check_host(host: str) -> None:
    try:
        with socket.socket(_family(host)) as probe:
            probe.bind((host, 0))
    except (OSError, ValueError, TypeError):
        raise InputError(f"--host: {quote(host)} is not an address of this machine.") from None


def _last_port(port_file: Path) -> int:
    with suppress(OSError, ValueError):
        if 0 < (port := int(port_file.read_text())) <= LAST_PORT:
            return port
    return FIRST_PORT


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _listen(host: str, port: int) -> socket.socket:
    both_versions = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(
        (host, port), family=_family(host), backlog=BACKLOG, dualstack_ipv6=both_versions
    )
    # Connections inherit this. asyncio would not set it for them, given a socket made this way.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
