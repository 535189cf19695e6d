import sys

import pytest

from mooove import cli


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """`mooove` in this process and a new folder, as (status, standard output, standard error)."""

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["mooove", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            cli.main()
        return ending.value.code or 0, *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    return call
