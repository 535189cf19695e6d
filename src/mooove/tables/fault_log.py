"""Logging a fault once, and without its text, which might name a hidden card or hold a token."""

import logging
import threading
import traceback

from cachetools import TTLCache, cached

QUIET_SECONDS = 3600


class RemoteFault(Exception):
    """Another process's fault. Its text is what `describe_fault` gave there."""


def describe_fault(error: BaseException) -> str:
    if isinstance(error, RemoteFault):
        return str(error)
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"{type(error).__name__}\n{frames}".rstrip()


def log_fault(what: str, error: BaseException) -> None:
    log_once(f"{what}: {describe_fault(error)}")


@cached(TTLCache(maxsize=1000, ttl=QUIET_SECONDS), lock=threading.Lock())
def log_once(message: str) -> None:
    """A fault that goes on is logged again after an hour."""
    logging.getLogger(__name__).error("%s", message)
