import json
import os
import subprocess
import sys

import pytest

import mooove.cli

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


class Terminal:
    """Runs `mooove` in this process, so that nothing is compiled or loaded twice."""

    def __init__(self, monkeypatch, capsys):
        self._monkeypatch = monkeypatch
        self._capsys = capsys

    def run(self, *arguments):
        self._monkeypatch.setattr(sys, "argv", ["mooove", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            mooove.cli.main()
        return (ended.value.code or 0, *self._capsys.readouterr())

    def answer(self, *arguments):
        status, out, err = self.run(*arguments, "--json")
        assert status == 0, err
        return json.loads(out)

    def complaint(self, *arguments):
        status, out, err = self.run(*arguments)
        assert (status, out, err.count("\n")) == (2, "", 1), err
        return err
