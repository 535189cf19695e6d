"""The worker process. Each request runs on a thread of its own, and it ends when its input does.

A request is (number, pickled function and arguments), and a reply (number, kind, value).
"""

import logging
import os
import pickle
import re
import signal
import struct
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, BinaryIO, cast

import psutil

from mooove.tables.fault_log import describe_fault
from mooove.tables.protocols import LongJob, T

PROGRESS, ANSWER, FAILURE, LOADING = "progress", "answer", "failure", "loading"
LENGTH = struct.Struct("!I")
NICENESS = 10
BEAT_SECONDS = 0.5
LONGEST_LOADING_SECONDS = 600
# Importing, waiting for Numba, compiling, and the one trial that a user's own weights are given.
SLOW_THE_FIRST_TIME = re.compile(r"(_frozen_)?importlib|numba|mooove\..*\.(trial|numba_status)$")

_replies: BinaryIO
_replying = threading.Lock()
_request = threading.local()


def framed(message: object) -> bytes:
    data = pickle.dumps(message)
    return LENGTH.pack(len(data)) + data


def finish(job: Callable[..., LongJob[T]], *arguments: Any) -> T:
    work = job(*arguments)
    try:
        while True:
            _reply(_request.number, PROGRESS, next(work))
    except StopIteration as end:
        return cast("T", end.value)


def _reply(number: int | None, kind: str, value: object = None) -> None:
    message = framed((number, kind, value))
    with _replying, suppress(OSError):
        _replies.write(message)
        _replies.flush()


def _answer(number: int, call: bytes) -> None:
    _request.number = number
    try:
        function, arguments = pickle.loads(call)
        _reply(number, ANSWER, function(*arguments))
    except (Exception, SystemExit) as error:
        _reply(number, FAILURE, describe_fault(error))


def _report_loading() -> None:
    """Loading may take minutes, and the server must not take that for being stuck."""
    seconds = 0.0
    while True:
        seconds = seconds + BEAT_SECONDS if _is_loading() else 0
        if 0 < seconds < LONGEST_LOADING_SECONDS:
            _reply(None, LOADING)
        time.sleep(BEAT_SECONDS)


def _is_loading() -> bool:
    return any(
        SLOW_THE_FIRST_TIME.match(frame.f_globals.get("__name__", ""))
        for innermost in sys._current_frames().values()
        for frame, _ in traceback.walk_stack(innermost)
    )


def main() -> None:
    global _replies
    # The pipes move out of the way of a bot that prints, and of libraries: on Windows, a read that
    # waits on standard input hangs another thread's import of NumPy.
    requests, _replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(sys.stderr.fileno(), 1)
    logging.getLogger("mooove.compile").disabled = True  # the server says so itself
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(psutil.Error):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", NICENESS))
    threading.Thread(target=_report_loading).start()
    try:
        while header := requests.read(LENGTH.size):
            request = pickle.loads(requests.read(*LENGTH.unpack(header)))
            threading.Thread(target=_answer, args=request).start()
    finally:
        os._exit(0)  # without waiting for threads whose answers nobody will read
