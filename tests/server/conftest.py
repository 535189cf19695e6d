import pytest

from server.helpers import Server
from server.home_network import Computer


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that leaves it as it found it."""
    with Server(tmp_path_factory.mktemp("shared"), "--metrics") as running:
        yield running
        assert "File " not in running.log, running.log


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.sqlite3'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def computer():
    with Computer() as made:
        yield made
