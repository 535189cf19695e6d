"""This computer's addresses on private networks, which phones at home can reach."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address
from typing import NamedTuple

import psutil

PRIVATE_NETWORKS = tuple(map(IPv4Network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")))
# Loopback, a cable between two computers, and the shared range that Tailscale uses.
NEARBY_NETWORKS = tuple(map(IPv4Network, ("127.0.0.0/8", "169.254.0.0/16", "100.64.0.0/10")))

# Containers, virtual machines, VPNs, and Windows' own hotspot.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|vpn|wireguard|nordlynx|tailscale|zerotier|virtualbox|vmware|\*",
    re.IGNORECASE,
)
_BEYOND_ANY_HOME = ("192.0.2.1", 9)


class HomeAddress(NamedTuple):
    address: str
    adapter: str
    netmask: str | None


def home_addresses() -> list[HomeAddress]:
    """Those of the adapters that are up, the likeliest first."""
    up = {name: stats for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        HomeAddress(one.address, adapter, one.netmask)
        for adapter, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if adapter in up and one.family == socket.AF_INET and is_private(one.address)
    ]
    routed = _default_route_address()

    def rank(one: HomeAddress) -> tuple[bool, ...]:
        is_virtual = _VIRTUAL_ADAPTER.search(one.adapter) or "pointopoint" in up[one.adapter].flags
        return bool(is_virtual), one.address != routed, not one.address.startswith("192.168.")

    return sorted(found, key=rank)


def is_private(address: str) -> bool:
    return any(ip_address(address) in network for network in PRIVATE_NETWORKS)


def is_public(address: str) -> bool:
    return not any(ip_address(address) in each for each in PRIVATE_NETWORKS + NEARBY_NETWORKS)


def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    """An IPv4 address is itself, even when a socket for both versions spells it as IPv6."""
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _default_route_address() -> str | None:
    # Connecting a datagram socket only asks the routing table. Nothing is sent.
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_BEYOND_ANY_HOME)
        return str(probe.getsockname()[0])
    return None
