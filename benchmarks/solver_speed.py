"""A whole `mooove solve` beside the C solver in peers/solver, which needs AVX2 and GCC as `cc`.

Each is timed as a command, from its start until its table is on disk, and the peer makes as many
sweeps as ours did. The figures by the clock mean something only on a quiet machine.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PEER = Path(__file__).with_name("peers") / "solver"


def build_peer(folder):
    header = subprocess.check_output([sys.executable, "-B", PEER / "gen.py"])
    (folder / "turn.h").write_bytes(header)
    flags = ["-O2", "-mavx2", "-fopenmp", f"-I{folder}"]
    subprocess.run(["cc", *flags, PEER / "solve.c", "-lm", "-o", folder / "solve"], check=True)
    return folder / "solve"


def timed(command, **environment):
    """Its output, and its seconds by the clock and of CPU."""
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    output = subprocess.check_output(list(map(str, command)), env=os.environ | environment)
    clock, after = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, (clock, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reach", type=int, default=4)
    parser.add_argument("--zone", type=int, default=2)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--keep", type=Path, help="where to leave our table, as a new file")
    given = parser.parse_args()
    if given.keep and given.keep.exists():
        parser.error("--keep: this file exists, and a solve would go on from it.")

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        peer = build_peer(folder)
        solve = [sys.executable, "-m", "mooove", "solve", "--json", "--workers", given.workers]
        timed([*solve, "--set", "reach=1", "--set", "zone=1", "--table", folder / "compiling"])
        board = ["--set", f"reach={given.reach}", "--set", f"zone={given.zone}"]
        output, ours = timed([*solve, *board, "--table", given.keep or folder / "ours"])
        answer = json.loads(output)
        command = [peer, given.reach, given.zone, answer["sweeps"], folder / "theirs"]
        output, theirs = timed(command, OMP_NUM_THREADS=str(given.workers))

    print(f"{answer['sweeps']} sweeps of {answer['positions']:,} positions")
    print(f"mooove: first player {answer['first_player_wins']:.5f}")
    print(f"C: {output.decode().splitlines()[-1]}")
    millions = answer["sweeps"] * answer["positions"] / 1e6
    for how, mine, other in zip(("By the clock", "In CPU time"), ours, theirs, strict=True):
        print(
            f"{how}: mooove {mine:.0f} s, {millions / mine:.1f} million updates a second; "
            f"C {other:.0f} s, {millions / other:.1f} million; {other / mine:.2f}x"
        )


if __name__ == "__main__":
    main()
