import json

import pytest
from websockets.exceptions import ConnectionClosed

from server.helpers import PATIENCE, Table, code_of
from server.positions import WITH_A_LONG_COW

OPENING = ["start 5 3", "roll 22456"]


def closing_code(connection):
    with pytest.raises(ConnectionClosed) as closed:
        connection.recv(PATIENCE)
    return closed.value.rcvd.code


def test_a_socket_hears_of_seatings_and_of_the_start(server):
    table = server.table(sit=False)
    with table.listen() as socket:
        table.sit("Ana")
        assert socket.receive()["table"]["seats"][0]["name"] == "Ana"
        table.sit("Bo")
        started = socket.receive()
    assert started["status"] == "playing"
    assert started["events"][0]["code"] == "started"


def test_every_message_is_answered_once(server):
    table = server.table(actions=OPENING)
    with table.listen(0) as socket:
        for message in [
            {"step": 2, "action": "pass"},
            {"step": 2, "action": "keep 22"},
            {"step": 2, "action": "keep 22"},
            {"step": 1, "action": "keep 22"},
            {"step": "two"},
            [],
        ]:
            socket.send(message)
        socket.connection.send(b"\xff")
        socket.drain()
    answers = [m["error"]["code"] if "error" in m else len(m["events"]) for m in socket.heard[1:]]
    assert answers == ["illegal-action", 2, 0, "stale-step"] + ["bad-request"] * 3


def test_a_spectator_cannot_act(server):
    with server.table(actions=OPENING).listen() as socket:
        socket.send({"step": 2, "action": "keep 22"})
        assert socket.receive()["error"]["code"] == "bad-token"


def test_a_reconnect_catches_up_from_its_last_step(server):
    table = server.table()
    with table.listen(0) as steady:
        table.play(6)
        steady.drain()
    middle = steady.heard[3]["step"]
    with table.listen(0, since=middle) as returned:
        assert returned.first["events"] == [e for e in steady.all("events") if e["step"] >= middle]
        assert returned.first["view"] == steady.heard[-1]["view"]
    with table.listen(0, since=steady.heard[-1]["step"]) as current:
        assert current.first["events"] == []


def test_closing_one_of_two_tabs_leaves_the_other_playing(server):
    table = server.table(actions=OPENING)
    with table.listen(0) as staying:
        with table.listen(0) as leaving:
            leaving.send({"step": 2, "action": "keep 22"})
            assert leaving.receive() == staying.receive()
        staying.send({"step": 4, "action": "keep 22"})
        assert staying.receive()["step"] == 6


@pytest.mark.parametrize(
    ("hello", "code", "closed"),
    [({"token": "guess"}, "bad-token", 4401), ({"since": "x"}, "bad-request", 4422)],
)
def test_a_bad_hello_is_told_why_and_closed(server, hello, code, closed):
    with server.table().connect() as connection:
        connection.send(json.dumps(hello))
        assert json.loads(connection.recv())["error"]["code"] == code
        assert closing_code(connection) == closed


def test_a_socket_to_no_table_is_closed(server):
    with Table(server, "x" * 22, None).listen() as socket:
        assert socket.first["error"]["code"] == "no-table"
        assert closing_code(socket.connection) == 4404


def test_a_freed_seats_socket_is_cut_off(server):
    table = server.table("long-cow", hold=True)
    with table.listen(0) as socket:
        table.post("/seats/0/free", token=table.host)
        assert socket.receive()["error"]["code"] == "bad-token"
        assert closing_code(socket.connection) == 4401


def test_presence_follows_sockets_and_shared_devices(server):
    table = server.table("long-cow", ["human"] * 3)
    with table.listen(0, extras=True) as watcher, table.listen() as plain:
        assert watcher.receive() == {"present": [0]}
        with table.listen(1, also=[table.tokens[2], "guess"]) as shared:
            assert shared.first["also"] == [2, None]
            assert watcher.receive() == {"present": [0, 1, 2]}
        assert watcher.receive() == {"present": [0]}
        plain.drain()
        assert len(plain.heard) == 1


def test_reactions_are_preset_and_rationed(server):
    table = server.table("long-cow", actions=WITH_A_LONG_COW)

    def react(seat, name):
        return table.post("/reactions", {"reaction": name}, table.tokens[seat])

    assert code_of(react(0, "you stink")) == (422, "bad-request")
    assert code_of(react(1, "moo")) == (403, "no-mooer")
    with table.listen(extras=True) as socket:
        assert react(0, "moo").status_code == 200
        assert socket.until(lambda m: "reaction" in m)["reaction"] == {"seat": 0, "name": "moo"}
    statuses = [react(1, "wow").status_code for _ in range(10)]
    assert statuses[:3] == [200] * 3
    assert 429 in statuses
