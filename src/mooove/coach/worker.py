"""Reviews in a process of their own, so that a server's tables never wait for one.

It reads a record from each line of its input. For each it prints the share that is done, again
and again, and then the review's story as one line of JSON. It ends when nobody is listening.
"""

import json
import os
import sys
from contextlib import suppress

import psutil

from mooove.coach.review import Review
from mooove.match import Record

NICENESS = 10


def _say(value: object) -> None:
    print(json.dumps(value, separators=(",", ":")), flush=True)


if __name__ == "__main__":
    with suppress(psutil.Error):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", NICENESS))
    with suppress(KeyboardInterrupt, BrokenPipeError):
        for line in sys.stdin.buffer:
            _say(Review(Record.from_text(line.decode()), progress=_say).story())
    os._exit(0)  # a normal exit would flush the broken pipe, and complain of it
