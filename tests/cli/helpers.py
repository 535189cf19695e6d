import os
import subprocess
import sys

MOOOVE = [sys.executable, "-m", "mooove"]


def run(*arguments, typed="", **environment):
    return subprocess.run(
        [*MOOOVE, *map(str, arguments)],
        input=typed,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


def complaint(*arguments):
    """The one line that a user's mistake gets."""
    done = run(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr
