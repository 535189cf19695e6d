"""What every request passes through first: who is asking, and by what name."""

import ipaddress
import socket
from contextlib import suppress
from urllib.parse import SplitResult, urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mooove.server.http.messages import refusal_response
from mooove.server.network.addresses import parse_address
from mooove.server.services import Services
from mooove.tables.fault_log import log_fault
from mooove.tables.refusals import Refusal
from mooove.web_client import CONTENT_POLICY

POLICY = f"{CONTENT_POLICY}; form-action 'self'; frame-ancestors 'none'"
SAFE_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
FORWARDING_HEADERS = ("forwarded", "via", "x-real-ip", "cf-connecting-ip", "true-client-ip")
DEFAULT_PORTS = {"http": 80, "https": 443}
IPV6_HOUSEHOLD_BITS = 64


class Guard:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        public_url = services.settings.public_url
        self._public = urlsplit(public_url) if public_url else None
        self._prefix = self._public.path.rstrip("/") if self._public else ""
        machine = socket.gethostname().lower()
        short = machine.partition(".")[0]
        self._names = {"localhost", machine, short, f"{short}.local"}
        if self._public and self._public.hostname:
            self._names.add(self._public.hostname)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answered = False

        async def send_safely(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                message["headers"] = [*message["headers"], *SAFE_HEADERS]
            await send(message)

        is_http = scope["type"] == "http"
        try:
            self._admit(scope)
            await self._app(scope, receive, send_safely if is_http else send)
            return
        except Refusal as error:
            refusal = error
        except Exception as error:
            log_fault("A request failed", error)
            refusal = Refusal("internal")
        self._services.count_refusal(refusal, scope.get("address"))
        if is_http and not answered:
            await refusal_response(refusal)(scope, receive, send_safely)
        elif not is_http:
            with suppress(RuntimeError, OSError):  # it has closed already
                await send({"type": "websocket.close"})

    def _admit(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = _split("//" + headers.get("host", ""))
        if host is None or not self._is_own_name(host.hostname or ""):
            raise Refusal("bad-host")
        if "origin" in headers and not self._is_own_origin(_split(headers["origin"]), host):
            raise Refusal("bad-origin")
        # A proxy may pass the prefix on, or strip it.
        if self._prefix and scope["path"].startswith(self._prefix + "/"):
            scope["path"] = scope["path"].removeprefix(self._prefix)
        scope["services"] = self._services
        scope["address"] = self._limited_address(scope, headers, host.hostname or "")
        if scope["path"].startswith("/api/"):
            self._services.rate_limits.spend("requests", scope["address"])

    def _is_own_name(self, name: str) -> bool:
        return name.removesuffix(".") in self._names or parse_address(name) is not None

    def _is_own_origin(self, origin: SplitResult | None, host: SplitResult) -> bool:
        if origin is None or origin.scheme not in DEFAULT_PORTS:
            return False
        if self._public and _site(origin) == _site(self._public):
            return True
        return _site(origin) == _site(host._replace(scheme=origin.scheme))

    def _limited_address(self, scope: Scope, headers: Headers, host: str) -> str | None:
        """What the rate limits count by. None is this computer, which is exempt.

        A plain tunnel's requests come from loopback too, but name the tunnel's far end as `host`.
        """
        peer = parse_address(scope["client"][0]) if scope.get("client") else None
        if peer is None:
            return "unknown"
        forwarded = any(
            name in FORWARDING_HEADERS or name.startswith("x-forwarded-") for name in headers
        )
        if peer.is_loopback and _is_loopback(host) and not forwarded and self._public is None:
            return None
        if peer.version == 6:
            return str(ipaddress.IPv6Network((int(peer), IPV6_HOUSEHOLD_BITS), strict=False))
        return str(peer)


def _split(url: str) -> SplitResult | None:
    try:
        parts = urlsplit(url)
        return parts if parts.port != 0 and "@" not in parts.netloc and not parts.path else None
    except ValueError:
        return None


def _site(url: SplitResult) -> tuple[str, str | None, int]:
    return url.scheme, url.hostname, url.port or DEFAULT_PORTS[url.scheme]


def _is_loopback(host: str) -> bool:
    address = parse_address(host)
    return address.is_loopback if address else host.removesuffix(".") == "localhost"
