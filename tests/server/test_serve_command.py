import socket
import sys

import httpx
import psutil
import pytest

from mooove.server.network import home_address
from server.helpers import Server, code_of, run_mooove, wait_for

FIRST_ACTION_BOT = """
class First:
    def __init__(self, seed):
        pass

    def choose(self, view):
        return view.legal_actions()[0]

class Broken(First):
    def choose(self, view):
        raise KeyError(view.to_json()["hand"])
"""


def listening_addresses(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return {connection.laddr.ip for connection in connections if connection.status == "LISTEN"}


def test_it_keeps_to_its_port_and_says_when_it_cannot(tmp_path):
    with Server(tmp_path) as first:
        port = first.port
    with Server(tmp_path, port=None) as again:
        assert again.port == port
        with Server(tmp_path, port=None) as second:
            assert second.port > port
            assert f"Port {port} is busy, so this time it is port {second.port}." in second.log


def test_a_busy_port_that_was_asked_for_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = run_mooove("serve", "--no-browser", "--data", tmp_path, "--port", port)
    assert result.returncode == 2
    assert len(result.stderr.splitlines()) == 1
    assert f"Port {port} is busy" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--public-url", "cows.example"], "--public-url"),
        (["--database", "mysql://x"], "postgresql://"),
        (["--bot", "expert=bot.py:Bot"], "taken"),
        (["--bot", "mine=missing.py:Bot"], "missing.py"),
        (["--trust-proxy", "everyone"], "--trust-proxy"),
    ],
)
def test_a_mistake_gets_one_line(tmp_path, arguments, named):
    result = run_mooove("serve", "--no-browser", "--data", tmp_path, "--port", 0, *arguments)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert named in result.stderr


def test_it_listens_on_loopback_alone_until_phones_are_invited(tmp_path):
    with Server(tmp_path) as server:
        assert listening_addresses(server) == {"127.0.0.1"}
        before = server.get("/api/server").json()
        assert (before["lan"], before["url"]) == (False, None)
        invited = server.post("/api/server/lan")
        if home_address() is None:
            assert code_of(invited) == (409, "no-network")
            return
        assert invited.json()["url"] == f"http://{home_address()}:{server.port}/"
        assert server.post("/api/server/lan").json() == invited.json()
        from_a_phone = httpx.get(invited.json()["url"] + "api/server", trust_env=False).json()
        assert (from_a_phone["lan"], from_a_phone["owner"]) == (True, False)


def test_lan_opens_it_from_the_start(tmp_path):
    with Server(tmp_path, "--lan") as server:
        assert listening_addresses(server) == {"0.0.0.0"}
        assert server.get("/api/server").json()["lan"]


def test_plain_mooove_serves_and_opens_the_lobby(tmp_path):
    opened = tmp_path / "opened"
    browser = tmp_path / "browser.py"
    browser.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    server = Server(
        tmp_path, MOOOVE_DATA=tmp_path, MOOOVE_PORT=0, BROWSER=f"{sys.executable} {browser} %s"
    )
    server.command = lambda: []
    with server:
        assert wait_for(lambda: opened.exists() and opened.read_text()) == f"{server.url}/"


def test_the_operators_bots_are_offered_by_name_and_cannot_stop_a_game(tmp_path):
    file = tmp_path / "bots.py"
    file.write_text(FIRST_ACTION_BOT)
    with Server(tmp_path, "--bot", f"first={file}:First", "--bot", f"Bad={file}:Broken") as server:
        assert server.get("/api/games").json()["games"][0]["bots"][-2:] == ["first", "Bad"]
        table = server.table(seats=["first", "human"], actions=["start 5 3", "roll 22456"])
        table.next_turn()
        assert table.get("/record").json()["actions"][2] == "keep none"

        server.table("long-cow", ["bad", "human"]).next_turn()
        assert "The bot 'Bad' failed" in server.log
        assert not any(part in server.log for part in ("-head", "-middle", "-tail"))


def test_a_game_is_played_while_the_cache_is_cold_and_the_compiler_dies_with_the_server(tmp_path):
    with Server(tmp_path, MOOOVE_UNCOMPILED=0, MOOOVE_CACHE=tmp_path / "cache") as server:
        (compiler,) = psutil.Process(server.process.pid).children()
        compiler.suspend()
        try:
            table = server.table("long-cow", ["expert", "human"])
            assert len(table.play(10)) == 10
            with table.listen() as spectator:
                told = [(notice["code"], notice["seat"]) for notice in spectator.first["notices"]]
            assert told == [("warming-up", 0)]
            assert code_of(server.get("/healthz")) == (503, "starting")
        finally:
            compiler.resume()
    wait_for(lambda: not compiler.is_running() or compiler.status() == psutil.STATUS_ZOMBIE)


def test_a_game_goes_on_as_the_rules_become_compiled_and_then_the_experts_play(tmp_path):
    with Server(tmp_path, MOOOVE_UNCOMPILED=0) as server:
        table = server.table()
        made = table.play(2)
        server.wait_until_compiled()
        table.assert_recorded(made | table.play(2))
        server.table(seats=["expert", "human"], actions=["start 5 3"]).next_turn()
        server.table("long-cow", ["expert", "human"]).next_turn()
        server.process.terminate()
        assert server.process.wait() == 0
    assert "failed" not in server.log
