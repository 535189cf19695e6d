import socket
import sys

import psutil
import pytest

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

class Stuck(First):
    def choose(self, view):
        while view.to_json()["rerolls"] == 2:
            pass
        return super().choose(view)

class Picky(First):
    def plays(self, game):
        return game.name == "cosmic-cows" and game.options.reach == 8
"""


class FakeBrowser:
    def __init__(self, folder):
        self.file, script = folder / "opened", folder / "browser.py"
        script.write_text(f"import sys; open({str(self.file)!r}, 'w').write(sys.argv[1])")
        self.command = f"{sys.executable} {script} %s"

    def opened(self):
        return wait_for(lambda: self.file.exists() and self.file.read_text())


def free_usual_port(folder):
    with Server(folder) as first:
        return first.port


@pytest.mark.parametrize("address", ["127.0.0.1", "127.0.0.2"])
def test_it_goes_back_to_its_usual_port_when_that_is_free_again(tmp_path, address):
    usual = free_usual_port(tmp_path)
    with socket.create_server((address, usual)), Server(tmp_path, port=None) as moved:
        assert moved.port > usual
        assert f"Port {usual} is busy, so this time it is port {moved.port}." in moved.log
    with Server(tmp_path) as once_elsewhere:
        assert once_elsewhere.port != usual
    with Server(tmp_path, port=None) as again:
        assert again.port == usual


def test_a_second_start_opens_the_first_ones_lobby(tmp_path):
    browser = FakeBrowser(tmp_path)
    with Server(tmp_path) as first, Server(tmp_path) as with_a_port:
        assert with_a_port.port != first.port
        second = run_mooove("--data", tmp_path, BROWSER=browser.command)
        assert (second.returncode, browser.opened()) == (0, f"{first.url}/#key={first.key}")
        assert "already running" in second.stdout
        other_settings = run_mooove("--data", tmp_path, "--metrics", "--no-browser")
        assert (other_settings.returncode, "stop it first" in other_settings.stderr) == (2, True)
        elsewhere = f"sqlite:///{tmp_path / 'other.sqlite3'}"
        with Server(tmp_path, "--database", elsewhere, port=None) as other_games:
            assert other_games.port != first.port


def test_the_owners_key_outlasts_a_restart_and_the_files_are_private(tmp_path):
    with Server(tmp_path) as server:
        key = server.key
        server.table()
        server.restart()
        assert server.get("/api/server", key).json()["owner"]
        ours = [path for path in tmp_path.iterdir() if path.suffix != ".log"]
        assert {path.stat().st_mode & 0o777 for path in ours} == {0o600}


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
        (["--lan", "--host", "127.0.0.1"], "--lan and --host"),
    ],
)
def test_a_mistake_gets_one_line(tmp_path, arguments, named):
    result = run_mooove("serve", "--no-browser", "--data", tmp_path, "--port", 0, *arguments)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert named in result.stderr


def test_plain_mooove_serves_and_opens_the_lobby(tmp_path):
    browser = FakeBrowser(tmp_path)
    server = Server(tmp_path, MOOOVE_DATA=tmp_path, MOOOVE_PORT=0, BROWSER=browser.command)
    server.command = lambda: []
    with server:
        assert browser.opened() == f"{server.url}/#key={server.key}"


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


def test_an_operators_bot_that_hangs_holds_up_no_table(tmp_path):
    file = tmp_path / "bots.py"
    file.write_text(FIRST_ACTION_BOT)
    with Server(
        tmp_path, "--bot", f"stuck={file}:Stuck", MOOOVE_LIMIT_THINKING_SECONDS=2
    ) as server:
        tables = [server.table(seats=["stuck", "human"], actions=["start 5 3"]) for _ in range(3)]
        assert [table.next_turn()["to_act"] for table in tables] == [1, 1, 1]


def test_an_operators_bot_is_offered_only_for_what_it_plays(tmp_path):
    file = tmp_path / "bots.py"
    file.write_text(FIRST_ACTION_BOT)
    with Server(tmp_path, "--bot", f"picky={file}:Picky") as server:
        games = server.get("/api/games").json()["games"]
        assert [game["name"] for game in games if "picky" in game["bots"]] == ["cosmic-cows"]
        assert server.table(seats=["human", "picky"])
        quick = {"options": {"preset": "quick"}}
        assert "picky" not in server.post("/api/games/cosmic-cows/rules", quick).json()["bots"]
        new = {"game": "cosmic-cows", "seats": ["human", "picky"], **quick}
        assert code_of(server.post("/api/tables", new)) == (422, "bot-refuses")
        table = server.table("long-cow", sit=False)
        seating = table.post("/seats/1/bot", {"bot": "picky"}, table.host)
        assert code_of(seating) == (422, "bot-refuses")


def test_without_numba_the_expert_and_the_coach_work_and_it_says_what_is_missing(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['numba'] = None")
    with Server(tmp_path, MOOOVE_UNCOMPILED=0, PYTHONPATH=tmp_path) as server:
        server.wait_until_compiled()
        table = server.table("long-cow", ["expert", "human"])
        assert table.get("/rules").json()["weaker"] == {"expert": "no-numba"}
        table.play(3)
        hint = table.post("/hint", {"step": table.next_turn()["step"]}, table.tokens[1])
        assert hint.json()["rough"]
        with table.listen() as spectator:
            assert [notice["code"] for notice in spectator.first["notices"]] == ["hint-used"]
    assert server.log.count("need Numba") == 1


def test_a_game_is_played_while_the_cache_is_cold_and_the_compiler_dies_with_the_server(tmp_path):
    with Server(tmp_path, MOOOVE_UNCOMPILED=0, MOOOVE_CACHE=tmp_path / "cache") as server:
        (compiler,) = wait_for(lambda: server.children("compiler"))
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
