"""Logging a failure without its text, which might name a hidden card or hold a token."""

import logging
import traceback

logger = logging.getLogger("mooove.server")


def log_fault(what: str, error: BaseException) -> None:
    frames = "".join(traceback.format_tb(error.__traceback__)).rstrip()
    logger.error("%s: %s\n%s", what, type(error).__name__, frames)
