"""Reviews in a process of their own, so that a server's tables never wait for one.

It reads a record from each line of its input. For each it prints the share that is done, again
and again, and then the review's story as one line of JSON. It ends as soon as its input does.
"""

import json
import os
import queue
import sys
import threading
from contextlib import suppress

import psutil

NICENESS = 5


def _listen(records: "queue.SimpleQueue[bytes]") -> None:
    heard = b""
    while more := os.read(sys.stdin.fileno(), 1 << 16):
        *lines, heard = (heard + more).split(b"\n")
        for line in lines:
            records.put(line)
    os._exit(0)


def _give_way() -> None:
    with suppress(psutil.Error):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", NICENESS))


def _say(value: object) -> None:
    print(json.dumps(value, separators=(",", ":")), flush=True)


def _serve() -> None:
    from mooove.coach.review import Review
    from mooove.match import Record

    records: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[records], daemon=True).start()
    while True:
        _say(Review(Record.from_text(records.get().decode()), progress=_say).story())


if __name__ == "__main__":
    _give_way()
    with suppress(KeyboardInterrupt):
        _serve()
