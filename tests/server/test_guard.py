"""Who may talk to the server, and by what name."""

import socket

import pytest
from websockets.exceptions import InvalidStatus

from server.helpers import FORWARDED, Server, code_of


@pytest.mark.parametrize(
    "host", ["localhost:1", "LOCALHOST", "192.168.1.9:80", "[::1]:9", socket.gethostname()]
)
def test_the_machines_own_names_are_accepted(server, host):
    assert server.get("/api/games", headers={"host": host}).status_code == 200


@pytest.mark.parametrize(
    "host",
    [
        "evil.example",
        "localhost.evil.example",
        "127.0.0.1.evil.example",
        "a@localhost",
        "[",
        "localhost:x",
        "",
    ],
)
def test_a_foreign_host_is_refused(server, host):
    assert code_of(server.get("/", headers={"host": host})) == (400, "bad-host")


@pytest.mark.parametrize(
    "origin", ["https://evil.example", "http://127.0.0.1:1", "null", "file://", "http://["]
)
def test_a_foreign_origin_is_refused_on_sockets_too(server, origin):
    assert code_of(server.post("/api/server/lan", headers={"origin": origin})) == (
        403,
        "bad-origin",
    )
    with pytest.raises(InvalidStatus, match="403"), server.table().connect(origin=origin):
        pass


def test_the_pages_own_origin_is_accepted(server):
    assert server.get("/api/games", headers={"origin": server.url}).status_code == 200
    with server.table().connect(origin=server.url) as connection:
        assert connection.response.status_code == 101


@pytest.mark.parametrize(
    "headers",
    [
        FORWARDED,
        {"forwarded": "for=127.0.0.1"},
        {"x-forwarded-proto": "https"},
        {"x-real-ip": "127.0.0.1"},
    ],
)
def test_a_forwarded_request_is_not_the_owners(server, headers):
    assert server.get("/api/server").json()["owner"]
    assert not server.get("/api/server", headers=headers).json()["owner"]
    assert code_of(server.post("/api/server/lan", headers=headers)) == (403, "owner-only")


def test_a_public_url_is_an_accepted_name_and_ends_ownership(tmp_path):
    with Server(tmp_path, MOOOVE_PUBLIC_URL="https://Cows.example/club") as server:
        public = {"host": "cows.example", "origin": "https://cows.example"}
        about = server.get("/api/server", headers=public).json()
        assert (about["url"], about["owner"]) == ("https://cows.example/club/", False)
        assert server.get("/club/api/server", headers=public).json() == about
        assert code_of(server.post("/api/server/lan")) == (403, "owner-only")
        assert code_of(server.get("/metrics")) == (404, "not-found")
