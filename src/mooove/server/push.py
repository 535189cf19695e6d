"""Web Push, through pywebpush, to the browsers' own push services and nowhere else."""

import asyncio
import base64
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from pydantic_core import to_json

from mooove.core.optional import install_command
from mooove.tables import keys
from mooove.tables.fault_log import log_fault, log_once
from mooove.tables.protocols import KeyValues, PushAnswer
from mooove.tables.refusals import Refusal

# The whole address is matched, so that no two parsers can disagree about its host.
KNOWN_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com"
    r"|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
    r"/[!-\[\]-~]*"
)
SENDERS = 8
PATIENCE_SECONDS = 10
KEEP_SECONDS = 24 * 3600
USUAL_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 60, 24 * 3600


def is_installed() -> bool:
    return find_spec("pywebpush") is not None


class WebPush:
    def __init__(self, store: KeyValues, public_url: str | None) -> None:
        self._store = store
        host = urlsplit(public_url or "").hostname or ""
        self._sender = f"https://{host if '.' in host else 'localhost'}"
        self._threads = ThreadPoolExecutor(SENDERS, thread_name_prefix="push")

    def check(self, subscription: dict[str, Any]) -> None:
        if not KNOWN_SERVICES.fullmatch(subscription["endpoint"]):
            raise Refusal("bad-endpoint")
        _require_library()

    async def public_key(self) -> str:
        return await asyncio.to_thread(_public_key, await self._private_key())

    async def send(self, subscription: dict[str, Any], message: dict[str, Any]) -> PushAnswer:
        self.check(subscription)
        arguments = subscription, to_json(message), await self._private_key(), self._sender
        return await asyncio.get_running_loop().run_in_executor(self._threads, _send, *arguments)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _private_key(self) -> str:
        """Made at its first use, and kept in the database for every server there."""
        _require_library()
        while not (stored := await self._store.get([keys.PUSH_KEY])):
            await self._store.swap({}, {keys.PUSH_KEY: await asyncio.to_thread(_new_private_key)})
        return stored[keys.PUSH_KEY]


def _require_library() -> None:
    if not is_installed():
        raise Refusal("no-push", f"Alerts need an extra on the server: {install_command('push')}")


def _new_private_key() -> str:
    from py_vapid import Vapid

    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def _public_key(private_key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    public = Vapid.from_pem(private_key.encode()).public_key
    point = public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def _send(subscription: dict[str, Any], data: bytes, private_key: str, sender: str) -> PushAnswer:
    import pywebpush
    import requests
    from py_vapid import Vapid

    with requests.Session() as session:
        session.max_redirects = 0
        try:
            pywebpush.webpush(
                subscription,
                data,
                Vapid.from_pem(private_key.encode()),
                {"sub": sender},
                timeout=PATIENCE_SECONDS,
                ttl=KEEP_SECONDS,
                requests_session=session,
            )
        except pywebpush.WebPushException as refusal:
            return _answer_to(refusal.status_code, refusal.retry_after)
        except requests.RequestException as error:
            log_fault("An alert was not sent", error)
        except ValueError:  # the subscription's keys are no keys
            return PushAnswer(is_dead=True)
    return PushAnswer()


def _answer_to(status: int | None, retry_after: str | None) -> PushAnswer:
    from urllib3.exceptions import InvalidHeader
    from urllib3.util import Retry

    if status == 429:
        wait: float = USUAL_WAIT_SECONDS
        with suppress(InvalidHeader):
            wait = Retry().parse_retry_after(retry_after or "")
        return PushAnswer(wait_seconds=min(max(wait, 1), LONGEST_WAIT_SECONDS))
    if status in (None, 404, 410):
        return PushAnswer(is_dead=True)
    log_once(f"A push service refused an alert, with status {status}.")
    return PushAnswer()
