import pytest


@pytest.fixture
def command(terminal, monkeypatch, tmp_path):
    """`mooove` in this process and a new folder, as (status, standard output, standard error)."""
    monkeypatch.chdir(tmp_path)
    return terminal.run
