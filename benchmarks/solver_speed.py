"""The solver's speed beside a C program that uses the same method. Needs GCC or Clang as `cc`.

The two take turns on one thread, and are timed in CPU seconds. Then ours sweeps on every core,
timed by the clock, which means something only on a quiet machine.
"""

import argparse
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from mooove.solver.index import Index
from mooove.solver.layout import Layout
from mooove.solver.resources import cores
from mooove.solver.sweep import Pace, rough_guess, update_blocks


def peer_rate(program, layout):
    command = [program, str(layout.reach), str(layout.zone), "1"]
    updates, seconds, _ = subprocess.check_output(command, text=True).split()
    return int(updates) / float(seconds)


def our_rate(index, values, threads, clock):
    tasks = np.array_split(index.placing[1], 16 * threads)
    started = clock()
    with ThreadPoolExecutor(threads) as pool:
        done = list(pool.map(partial(update_blocks, index, values, Pace()), tasks))
    return sum(updates for updates, _ in done) / (clock() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reach", type=int, default=4)
    parser.add_argument("--zone", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()

    index = Index(Layout(given.reach, given.zone, 3))
    values = rough_guess(index)
    update_blocks(index, values, Pace(), index.placing[1][:1])
    with tempfile.TemporaryDirectory() as folder:
        program, source = Path(folder, "peer"), Path(__file__).with_name("solver_peer.c")
        flags = ["-O3", "-march=native", "-ffast-math"]
        subprocess.run(["cc", *flags, "-o", program, source], check=True)
        rounds = [
            (peer_rate(program, index.layout), our_rate(index, values, 1, time.process_time))
            for _ in range(given.rounds)
        ]
    peer, ours = map(statistics.median, zip(*rounds, strict=True))
    together = our_rate(index, values, cores(), time.perf_counter)

    print(f"{index.layout}: millions of position updates a second")
    print(f"  C, one thread       {peer / 1e6:6.2f}")
    print(f"  mooove, one thread  {ours / 1e6:6.2f}  ({ours / peer:.2f} times C)")
    print(f"  mooove, {cores()} threads   {together / 1e6:6.2f}  (by the clock)")


if __name__ == "__main__":
    main()
