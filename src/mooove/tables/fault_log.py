"""Logging a fault once, and without its text, which might name a hidden card or hold a token."""

import logging
import time
import traceback

QUIET_SECONDS = 3600
MOST_REMEMBERED = 1000

logger = logging.getLogger(__name__)
_logged: dict[str, float] = {}


class RemoteFault(Exception):
    """Another process's fault. Its text is what `describe_fault` gave there."""


def describe_fault(error: BaseException) -> str:
    if isinstance(error, RemoteFault):
        return str(error)
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"{type(error).__name__}\n{frames}".rstrip()


def log_fault(what: str, error: BaseException) -> None:
    log_once(f"{what}: {describe_fault(error)}")


def log_once(message: str) -> None:
    """A fault that goes on is logged again after an hour."""
    now = time.monotonic()
    if message not in _logged or now - _logged[message] > QUIET_SECONDS:
        if len(_logged) >= MOST_REMEMBERED:
            _logged.clear()
        _logged[message] = now
        logger.error("%s", message)
