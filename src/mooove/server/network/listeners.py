"""Where the server listens: loopback alone, until its owner invites the home network."""

import ipaddress
import socket
from collections.abc import Callable

from mooove.server.network.addresses import HomeAddress, home_addresses, is_public
from mooove.server.network.ports import LOOPBACK, listen
from mooove.tables.refusals import Refusal


class Network:
    def __init__(self, listener: socket.socket, private_only: bool) -> None:
        self.listener = listener
        self.host, self.port = listener.getsockname()[:2]
        self.serve_on: Callable[[socket.socket], None] = lambda listener: None
        self.invited: list[HomeAddress] = []
        """The addresses that the owner has opened or chosen, the latest last."""
        self._private_only = private_only
        self._is_everywhere = ipaddress.ip_address(self.host).is_unspecified

    @property
    def is_open(self) -> bool:
        return bool(self.invited) or not ipaddress.ip_address(self.host).is_loopback

    def admits(self, connection: socket.socket) -> bool:
        return not (self._private_only and is_public(connection.getsockname()[0]))

    def local_url(self) -> str:
        return self.url(LOOPBACK if self._is_everywhere else self.host)

    def home_url(self) -> str | None:
        """The address for phones on the network as it is now, or None if they cannot connect."""
        now = home_addresses() if self.is_open else []
        chosen = [one for one in reversed(self.invited) if one in now]
        if reachable := chosen or (now if self._is_everywhere else []):
            return self.url(reachable[0].address)
        is_own = self._is_everywhere or ipaddress.ip_address(self.host).is_loopback
        return None if is_own else self.url(self.host)

    def invite_phones(self, address: str | None = None) -> None:
        """At one of this computer's private addresses; by default the likeliest."""
        chosen = next((one for one in home_addresses() if address in (None, one.address)), None)
        if chosen is None:
            raise Refusal("no-network")
        listening = [self.host, *(one.address for one in self.invited)]
        if not self._is_everywhere and chosen.address not in listening:
            try:
                self.serve_on(listen(chosen.address, self.port))
            except OSError as error:
                message = f"Cannot listen on {chosen.address}: {error.strerror}."
                raise Refusal("no-network", message) from None
        self.invited = [*(one for one in self.invited if one != chosen), chosen]

    def url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}/" if ":" in host else f"http://{host}:{self.port}/"
