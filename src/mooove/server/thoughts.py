"""The thinking process: what it is asked for, and how it answers.

Its input is a stream of pickled (number, function, arguments), and each runs on a thread of its
own. Its output is a stream of (number, kind, value). It ends when its input does.
"""

import functools
import gzip
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psutil
from pydantic_core import to_json

from mooove.bots import load_bot
from mooove.coach.review import Review
from mooove.core.view import View
from mooove.match import Bot, Record
from mooove.server.faults import log_fault

PROGRESS, ANSWER, FAILURE = "progress", "answer", "failure"
NICENESS = 10
REMEMBERED_BOTS = 256

_speaking = threading.Lock()
_request = threading.local()


def choose(table_id: str, level: str, view: View, seed: int) -> str:
    action = _bots(table_id).setdefault(view.seat, load_bot(level, seed)).choose(view)
    return action if isinstance(action, str) else view.game.action_text(action)


@functools.lru_cache(REMEMBERED_BOTS)
def _bots(_table_id: str) -> dict[int | None, Bot]:
    """A bot remembers the gesture that it has begun. One that has forgotten thinks again."""
    return {}


def review(record: Record) -> bytes:
    """The review's story, as gzipped JSON."""
    story = Review(record, progress=functools.partial(_say, PROGRESS)).story()
    return gzip.compress(to_json(story))


def _say(kind: str, value: object) -> None:
    message = pickle.dumps((_request.number, kind, value))
    with _speaking, suppress(OSError):
        sys.stdout.buffer.write(message)
        sys.stdout.buffer.flush()


def _answer(number: int, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
    _request.number = number
    try:
        _say(ANSWER, function(*arguments))
    except Exception as error:
        log_fault("Thinking failed", error)
        _say(FAILURE, None)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(psutil.Error):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", NICENESS))
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            threading.Thread(target=_answer, args=pickle.load(sys.stdin.buffer)).start()
    os._exit(0)  # without waiting for threads whose answers nobody will read
