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
        {"host": "203.0.113.7:8668"},
    ],
)
def test_a_forwarded_request_is_not_this_computers(server, headers):
    assert server.get("/api/server").json()["local"]
    assert not server.get("/api/server", headers=headers).json()["local"]


def test_a_stranger_behind_a_plain_tunnel_has_rate_limits(tmp_path):
    with Server(tmp_path, MOOOVE_LIMIT_TABLES_AN_HOUR=1) as server:
        body, far_end = {"game": "cosmic-cows", "seats": ["human"] * 2}, {"host": "203.0.113.7:80"}
        made = [server.post("/api/tables", body, headers=far_end).status_code for _ in range(2)]
    assert made == [201, 429]


def test_the_owner_is_whoever_holds_the_key(server):
    assert server.get("/api/server", server.key, FORWARDED).json()["owner"]
    for token in (None, "x" * 22, server.table().host):
        about = server.get("/api/server", token)
        assert (about.json()["owner"], server.key in about.text) == (False, False)
        assert code_of(server.post("/api/server/lan", token=token)) == (403, "owner-only")


def test_a_public_url_is_an_accepted_name_and_ends_the_exemption(tmp_path):
    with Server(tmp_path, MOOOVE_PUBLIC_URL="https://Cows.example/club") as server:
        public = {"host": "cows.example", "origin": "https://cows.example"}
        about = server.get("/api/server", headers=public).json()
        assert (about["url"], about["owner"]) == ("https://cows.example/club/", False)
        assert server.get("/club/api/server", headers=public).json() == about
        assert not server.get("/api/server").json()["local"]
        assert code_of(server.get("/metrics")) == (404, "not-found")
