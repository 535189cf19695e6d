"""Load on a real server, by real games over sockets on loopback. Linux only.

    python benchmarks/server_load [efficiency] [capacity] [history] [reviews] [--database URL]
        [--turn-seconds N]

With no part named it runs them all, in about five minutes. `efficiency` needs Node.js and npm.
"""

import argparse
import asyncio
from functools import partial

from capacity import capacity
from efficiency import efficiency
from history import history
from review_delay import review_delay

PARTS = {
    "efficiency": efficiency,
    "capacity": capacity,
    "history": history,
    "reviews": review_delay,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
parser.add_argument("--database", help="a PostgreSQL URL, for efficiency and capacity")
parser.add_argument("--turn-seconds", type=int, help="put a clock on every table, for capacity")
arguments = parser.parse_args()
PARTS["capacity"] = partial(capacity, turn_seconds=arguments.turn_seconds)
for name in arguments.parts or PARTS:
    if name not in PARTS:
        parser.error(f"{name} is not one of: {', '.join(PARTS)}")
    print(f"== {name}", flush=True)
    asyncio.run(PARTS[name](arguments.database))
