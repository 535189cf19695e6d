"""Each fault ends by comparing every acknowledged action with the final records."""

import json
import socket
from contextlib import suppress

import psutil
import pytest
from sqlalchemy import delete, update
from websockets.exceptions import ConnectionClosed

from mooove.server.storage.database import open_database, parse_url
from mooove.server.storage.schema import entries
from server.crowd import ENDLESS, Crowd
from server.helpers import PATIENCE, Server, code_of, wait_for
from server.slow_bot import SlowBot


def test_kill_9_under_load_again_and_again(tmp_path, database):
    with Server(tmp_path, "--database", database) as server, Crowd(server) as crowd:
        for _ in range(3):
            crowd.wait_for_moves()
            server.restart()
        crowd.wait_for_moves()
        crowd.stop()
        crowd.assert_nothing_lost()
    assert not crowd.errors


def test_a_bot_carries_on_after_a_restart(tmp_path):
    bot = SlowBot(tmp_path)
    with Server(tmp_path, *bot.arguments) as server:
        table = server.table(seats=["slow", "human"], actions=["start 5 3"])
        wait_for(bot.thoughts)
        assert server.table().play(2), "a thinking bot holds up no other table"
        server.kill()
        bot.release()
        server.start()
        with table.listen(1) as page:
            assert page.first["legal"] or page.until(lambda message: message["legal"])


def test_sigterm_drains_and_exits_cleanly(tmp_path):
    with Server(tmp_path) as server, Crowd(server) as crowd:
        crowd.wait_for_moves()
        with server.table().listen(0) as page:
            server.process.terminate()
            assert server.process.wait(PATIENCE) == 0
            wait_for(lambda: page.connection.close_code)
            assert page.connection.close_code == 1012
        crowd.stop()
        assert len(server.log.splitlines()) == 2, server.log
        server.start()
        crowd.assert_nothing_lost()


def test_the_database_crashes_mid_game_and_comes_back(tmp_path, postgres):
    database = postgres.new_database()
    with (
        Server(tmp_path, "--database", database) as server,
        Server(tmp_path, "--database", database) as other,
        Crowd(server) as crowd,
    ):
        crowd.wait_for_moves()
        quiet = server.table(actions=["start 5 3", "roll 22456"])
        with quiet.on(other).listen(1) as page:
            postgres.crash()
            try:
                assert code_of(quiet.act(0, 2, "keep 22")) == (503, "storage-unavailable")
            finally:
                postgres.start()
            assert quiet.act(0, 2, "keep 22").status_code == 200
            assert page.receive()["step"] == 4
        crowd.wait_for_moves()
        crowd.stop()
        crowd.assert_nothing_lost()
    assert crowd.errors <= {(503, "storage-unavailable")}


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux can limit another process's files.")
def test_a_full_disk_refuses_the_move_and_keeps_the_game(tmp_path):
    with Server(tmp_path) as server, Crowd(server) as crowd:
        crowd.wait_for_moves()
        quiet = server.table(actions=["start 5 3", "roll 22456"])
        before = quiet.look(0)
        process = psutil.Process(server.process.pid)
        roomy = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, roomy[1]))
        assert quiet.act(0, 2, "keep 22").status_code == 503
        assert quiet.look(0) == before
        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
        assert quiet.act(0, 2, "keep 22").status_code == 200
        crowd.wait_for_moves()
        crowd.stop()
        server.restart()
        crowd.assert_nothing_lost()


def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(tmp_path):
    with Server(tmp_path, "--metrics", MOOOVE_LIMIT_UNSENT_BYTES=10_000) as server:
        table = server.table(options=ENDLESS, actions=["start 5 3", "roll 22456"])
        table.act(0, 2, "keep 22")
        stalled = socket.socket()
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", server.port))
        port = stalled.getsockname()[1]
        with table.connect(sock=stalled, max_queue=1) as connection, table.listen() as healthy:
            connection.send(json.dumps({"token": table.tokens[0]}))
            wait_for(lambda: server.metric("mooove_sockets") == 2)
            made = {}
            while server.metric("mooove_sockets") == 2:
                # Each repeat is answered with a snapshot, which soon fills the kernel's buffers.
                with suppress(ConnectionClosed):
                    for _ in range(200):
                        connection.send(json.dumps({"step": 2, "action": "keep 22"}))
                made |= table.play(1, seed=len(made))
            healthy.drain()
            assert healthy.heard[-1]["step"] == table.look()["step"]
            server_side = psutil.Process(server.process.pid).net_connections
            wait_for(lambda: all(port not in link.raddr for link in server_side()), "the drop")
        table.assert_recorded(made)


def test_a_damaged_table_does_not_stop_the_others(tmp_path, database):
    with Server(tmp_path, "--database", database) as server, Crowd(server, tables=2) as crowd:
        garbled, illegal, gap = damaged = [server.table("long-cow") for _ in range(3)]
        for table in damaged:
            table.play(2)
        server.kill()
        engine = open_database(parse_url(database))
        with engine.begin() as connection:
            wrong_card = json.dumps({"kind": "acted", "actions": ["card holstein-head"]})
            for table, harm in [
                (garbled, update(entries).values(body="{")),
                (illegal, update(entries).values(body=wrong_card)),
                (gap, delete(entries)),
            ]:
                connection.execute(
                    harm.where(entries.c.table_id == table.id, entries.c.sequence == 3)
                )
        engine.dispose()
        server.start()
        for table in damaged:
            assert code_of(table.get()) == (500, "damaged-table")
            with table.listen(0) as page:
                assert page.first["error"]["code"] == "damaged-table"
        assert f"Table {illegal.id} is damaged at entry 3" in server.log
        assert "holstein" not in server.log.lower()
        crowd.wait_for_moves()
        crowd.stop()
        crowd.assert_nothing_lost()


def test_a_damaged_database_says_so_and_what_to_do_and_is_logged_once(tmp_path):
    with Server(tmp_path) as server:
        tables = [server.table("long-cow") for _ in range(30)]
        server.process.terminate()
        server.process.wait()
        file = tmp_path / "mooove.sqlite3"
        size = file.stat().st_size
        file.write_bytes(file.read_bytes()[: size // 2].ljust(size, b"\0"))
        server.start()
        errors = [response.json()["error"] for t in tables if (response := t.get()).is_error]
    assert len(errors) > 1
    assert {error["code"] for error in errors} <= {"damaged-database", "damaged-table"}
    assert all("restore a backup" in error["message"] for error in errors)
    assert server.log.count("The database is damaged") == 1
