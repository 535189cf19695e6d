"""How long a clean clone takes to show its lobby, beside a plain `pip install .`.

    python benchmarks/first_minute.py --rounds 3

Both start with empty caches. Making the environment for pip is not timed, and run.py's is.
"""

import argparse
import os
import shutil
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

PROJECT = Path(__file__).parents[1]
MOST_SECONDS = 600


@contextmanager
def clean_clone():
    with tempfile.TemporaryDirectory() as folder:
        clone = Path(folder, "mooove")
        shutil.copytree(
            PROJECT, clone, ignore=shutil.ignore_patterns(".*", "__pycache__", "node_*")
        )
        places = ("PIP_CACHE_DIR", "UV_CACHE_DIR", "MOOOVE_CACHE", "MOOOVE_DATA")
        yield clone, os.environ | {name: str(Path(folder, name)) for name in places}


def pip_seconds(python):
    with clean_clone() as (clone, environment):
        subprocess.run([python, "-m", "venv", clone / "plain"], check=True)
        inner = clone / "plain" / ("Scripts" if os.name == "nt" else "bin") / "python"
        started = time.perf_counter()
        install = [inner, "-m", "pip", "install", "."]
        subprocess.run(install, cwd=clone, env=environment, check=True, capture_output=True)
        return time.perf_counter() - started


def lobby_seconds(python):
    """Until the first words, and until the lobby's page and its list of games are served."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [python, "run.py", "--no-browser", "--port", str(port)]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with clean_clone() as (clone, environment):
        started = time.perf_counter()
        with subprocess.Popen(command, cwd=clone, env=environment, **pipes) as server:
            try:
                server.stderr.read(1)
                first_words = time.perf_counter() - started
                while not is_up(port):
                    if server.poll() is not None or time.perf_counter() - started > MOST_SECONDS:
                        sys.exit("The lobby did not come up.")
                    time.sleep(0.05)
                lobby = time.perf_counter() - started
                while (clone / ".venv" / "installing").exists():
                    time.sleep(0.1)
            finally:
                server.send_signal(signal.SIGTERM)
    return first_words, lobby


def is_up(port):
    with suppress(OSError):
        for page in ("", "api/games"):
            urllib.request.urlopen(f"http://127.0.0.1:{port}/{page}", timeout=MOST_SECONDS).read()
        return True
    return False


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--python", default=getattr(sys, "_base_executable", sys.executable))
    flags = parser.parse_args()
    ratios = []
    for _ in range(flags.rounds):
        plain, (first_words, lobby) = pip_seconds(flags.python), lobby_seconds(flags.python)
        ratios.append(lobby / plain)
        print(
            f"pip install: {plain:.1f} s. run.py: first words at {first_words:.1f} s, "
            f"lobby at {lobby:.1f} s, which is {ratios[-1]:.2f} of pip's time.",
            flush=True,
        )
    print(f"Median: {statistics.median(ratios):.2f}")


if __name__ == "__main__":
    main()
