"""A child process's own pipes to the server."""

import os
import sys
from typing import BinaryIO


def take_standard_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Moves them out of the way of libraries, and of a bot that prints.

    On Windows, a read that waits on standard input hangs another thread's import of NumPy.
    """
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(sys.stderr.fileno(), 1)
    return requests, answers
