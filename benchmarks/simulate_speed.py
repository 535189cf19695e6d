"""`mooove simulate` with the casual bot: games a second, how it grows, and a second worker.

`--workers` needs a quiet machine, because it measures by the clock on the wall.
"""

import argparse
import subprocess
import sys
import time
from typing import NamedTuple

import psutil

from mooove.games import GAME_NAMES

GAMES = {"cosmic-cows": 200_000, "long-cow": 20_000}
SECONDS_FOR_ONE_WORKER = 75


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: bytes


def simulate(game: str, games: int, workers: int = 1) -> Run:
    """CPU time and memory are those of the first process alone."""
    flags = [game, "--games", str(games), "--workers", str(workers), "--seed", "1", "--json"]
    command = [sys.executable, "-m", "mooove", "simulate", *flags]
    start, cpu, peak = time.perf_counter(), 0.0, 0
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            cpu, peak = sum(process.cpu_times()[:2]), max(peak, process.memory_info().rss)
            time.sleep(0.02)
        if process.returncode:
            sys.exit(f"This failed: {' '.join(command)}")
        return Run(time.perf_counter() - start, cpu, peak / 1e6, process.stdout.read())


def one_core(game: str) -> None:
    simulate(game, 1)  # compiles
    starting = simulate(game, 1).cpu_seconds
    print(f"{game}: starting takes {starting:.1f} s of CPU time")
    for games in (GAMES[game], 10 * GAMES[game]):
        run = simulate(game, games)
        playing = run.cpu_seconds - starting
        print(
            f"  {games:>9,} games: {playing:5.1f} s more, {games / playing:,.0f} a second, "
            f"{run.megabytes:.0f} MB"
        )


def two_workers(game: str) -> None:
    simulate(game, 1)
    starting, sample = simulate(game, 1).seconds, 2 * GAMES[game]
    games = int(sample * SECONDS_FOR_ONE_WORKER / (simulate(game, sample).seconds - starting))
    one, two = simulate(game, games), simulate(game, games, 2)
    print(f"{game}, {games:,} games: one worker {one.seconds:.1f} s, two {two.seconds:.1f} s")
    print(f"Speed-up: {one.seconds / two.seconds:.2f}. Same result: {one.output == two.output}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", action="store_true", help="compare two workers with one")
    if parser.parse_args().workers:
        two_workers("long-cow")
    else:
        for name in GAME_NAMES:
            one_core(name)
