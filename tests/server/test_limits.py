import itertools
import json
import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from mooove.core.errors import InputError
from mooove.server.settings import Limits
from server.helpers import PATIENCE, Server, code_of, wait_for
from server.slow_bot import SlowBot

NEW_TABLE = {"game": "cosmic-cows", "seats": ["human", "human"]}
SMALL = {
    "TABLES_AN_HOUR": 3,
    "SEATS_AN_HOUR": 3,
    "GUESSES_A_MINUTE": 3,
    "ACTIONS_A_SECOND": 1,
    "REQUESTS_A_SECOND": 5,
    "SOCKETS_AN_ADDRESS": 1,
    "QUEUED_BOTS": 1,
    "ARRIVAL_SECONDS": 3,
    "IDLE_SECONDS": 1,
}
_addresses = (f"203.0.113.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    folder = tmp_path_factory.mktemp("strict")
    limits = {f"MOOOVE_LIMIT_{name}": value for name, value in SMALL.items()}
    arguments = ["--trust-proxy", "127.0.0.1", "--metrics", *SlowBot(folder).arguments]
    with Server(folder, *arguments, **limits) as server:
        yield server


def stranger():
    return {"x-forwarded-for": next(_addresses)}


def statuses(count, request):
    return [request().status_code for _ in range(count)]


def test_a_large_body_is_refused_however_it_is_sent(server):
    large = b" " * (Limits().body_bytes + 1)
    assert code_of(server.http.post("/api/tables", content=large)) == (413, "too-large")
    assert code_of(server.http.post("/api/tables", content=iter([large]))) == (413, "too-large")


@pytest.mark.parametrize("depth", [20, 50_000])
def test_deep_json_is_refused(server, depth):
    body = '{"options":' + "[" * depth + "]" * depth + "}"
    assert code_of(server.http.post("/api/tables", content=body)) == (413, "too-large")


def test_a_large_message_closes_its_socket(server):
    with server.table().listen(0) as page:
        page.connection.send(" " * (Limits().message_bytes + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            page.receive()


def test_tables_are_counted_by_address_and_the_owner_is_exempt(strict):
    one = stranger()
    assert statuses(4, lambda: strict.post("/api/tables", NEW_TABLE, headers=one)) == [201] * 3 + [
        429
    ]
    assert strict.post("/api/tables", NEW_TABLE, headers=stranger()).status_code == 201
    assert statuses(5, lambda: strict.post("/api/tables", NEW_TABLE)) == [201] * 5


def test_an_ipv6_household_is_one_address(strict):
    def create(number):
        return strict.post(
            "/api/tables", NEW_TABLE, headers={"x-forwarded-for": f"2001:db8::{number}"}
        )

    assert [create(number).status_code for number in range(1, 5)] == [201] * 3 + [429]


def test_a_forwarded_address_is_believed_only_when_told_to(tmp_path):
    with Server(tmp_path, MOOOVE_LIMIT_TABLES_AN_HOUR=1) as server:
        assert statuses(2, lambda: server.post("/api/tables", NEW_TABLE, headers=stranger())) == [
            201,
            429,
        ]


def test_seats_are_counted_by_address(strict):
    table, one = strict.table("long-cow", ["human"] * 5, sit=False), stranger()
    assert statuses(4, lambda: strict.post(f"{table.path}/seats", {}, headers=one)) == [201] * 3 + [
        429
    ]


def test_only_wrong_guesses_at_codes_count_and_then_even_a_right_one_waits(strict):
    code, one = strict.table(sit=False).code, stranger()
    assert statuses(5, lambda: strict.get(f"/api/codes/{code}", headers=one)) == [200] * 5
    assert statuses(4, lambda: strict.get("/api/codes/AAAAA", headers=one)) == [404] * 3 + [429]
    assert code_of(strict.get(f"/api/codes/{code}", headers=one)) == (429, "too-fast")


def test_actions_are_counted_by_seat_and_requests_by_address(strict):
    table, one = strict.table(actions=["start 3 5"]), stranger()
    move = {"step": 2, "action": "pass"}
    answers = statuses(25, lambda: strict.post(f"{table.path}/actions", move, table.tokens[0], one))
    assert answers[:10] == [403] * 10
    assert 429 in answers
    assert strict.post(f"{table.path}/actions", move, table.tokens[1], one).status_code == 422
    assert 429 in statuses(200, lambda: strict.get("/api/server", headers=one))
    assert strict.metric('mooove_refusals_total{code="too-fast"}') > 1


def test_a_costly_refusal_counts_as_many_requests(strict):
    table, one = strict.table(actions=["start 5 3"]), stranger()
    move = {"step": 2, "action": "tip the table over"}
    answers = statuses(8, lambda: strict.post(f"{table.path}/actions", move, table.tokens[0], one))
    assert answers[0] == 422
    assert 429 in answers


def test_sockets_are_counted_by_address(strict):
    table, one = strict.table(), stranger()
    with table.connect(additional_headers=one) as first:
        first.send("{}")
        assert "view" in json.loads(first.recv(PATIENCE))
        with table.connect(additional_headers=one) as extra:
            assert json.loads(extra.recv(PATIENCE))["error"]["code"] == "too-many"


def sent_raw(server, data):
    connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    connection.sendall(data)
    return connection


def assert_dropped(connection):
    with suppress(ConnectionResetError):
        assert connection.recv(100) == b""


def test_what_never_arrives_is_not_waited_for(strict):
    begun = b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\n"
    with (
        sent_raw(strict, b"") as nothing,
        sent_raw(strict, begun) as half,
        sent_raw(strict, begun + b"Content-Length: 9\r\n\r\n") as no_body,
        strict.table().connect() as no_hello,
    ):
        assert no_body.recv(12) == b"HTTP/1.1 408"
        assert json.loads(no_hello.recv(PATIENCE))["error"]["code"] == "too-slow"
        assert_dropped(nothing)
        assert_dropped(half)


def test_endless_headers_are_cut_off(server):
    with (
        sent_raw(server, b"GET / HTTP/1.1\r\nX-Long: ") as connection,
        pytest.raises(ConnectionError),
    ):
        connection.sendall(b"o" * 50_000_000)


def test_a_full_queue_of_bots_refuses_new_tables_and_stalls_no_old_one(strict):
    bot = SlowBot(strict.folder)
    against_a_bot = {"seats": ["slow", "human"], "actions": ["start 5 3"]}
    tables = [strict.table(sit=False, **against_a_bot) for _ in range(2)]
    for table in tables:
        table.sit()
    assert code_of(strict.post("/api/tables", {**NEW_TABLE, **against_a_bot})) == (429, "busy")
    bot.release()
    assert all(table.next_turn()["to_act"] == 1 for table in tables)


def test_idle_tables_leave_memory_and_come_back_as_they_were(strict):
    idle, watched = strict.table("long-cow"), strict.table()
    idle.play(4)
    before = idle.look(0)
    with watched.listen() as page:
        wait_for(lambda: strict.metric("mooove_tables") == 1, "idle tables to leave")
        watched.play(1)
        assert page.receive()["events"]
    assert idle.look(0) == before


@pytest.mark.parametrize(("name", "value"), [("SOCKETS", "many"), ("SOCKETS", "0"), ("SOCKS", "3")])
def test_a_bad_limit_is_named(monkeypatch, name, value):
    monkeypatch.setenv(f"MOOOVE_LIMIT_{name}", value)
    with pytest.raises(InputError, match=f"MOOOVE_LIMIT_{name}"):
        Limits.from_environment()
