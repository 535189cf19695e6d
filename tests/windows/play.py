"""Plays an installed mooove as a user would: `python -m windows.play COMMAND-FOR-ITS-PYTHON`."""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from coach.helpers import finished
from server.helpers import Server, Table, environment, wait_for
from websockets.exceptions import ConnectionClosed

MOOOVE = [*sys.argv[1:], "-m", "mooove"]
COMPILING_SECONDS = 900


class OtherPythonsServer(Server):
    def __init__(self, folder, **settings):
        super().__init__(folder, MOOOVE_UNCOMPILED=0, **settings)
        self.program = MOOOVE

    def kill(self):
        self.process.send_signal(signal.SIGINT)
        assert self.process.wait(30) == 0, self.log


def mooove(folder, *arguments, typed=""):
    return subprocess.run(
        [*MOOOVE, *map(str, arguments)],
        env=environment(MOOOVE_DATA=folder, MOOOVE_UNCOMPILED=0),
        input=typed,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=COMPILING_SECONDS,
        check=True,
    ).stdout


def play_the_expert(server, game, position):
    def has_compiled():
        time.sleep(1)
        return server.post(f"/api/games/{game}/hint", {"position": position}).is_success

    wait_for(has_compiled, "the expert", COMPILING_SECONDS)
    table = server.table(game, ["human", "expert"])
    with table.listen(0) as page:
        moves = table.play()
        page.until(lambda message: message["status"] == "over")
    record = table.get("/record").json()
    assert "stand_ins" not in record, "casual moved for the expert"
    assert finished(lambda: table.post("/review")).json()["decisions"]
    print(f"{game}: {len(moves)} moves against the expert, and a review.")


def closing_code(table):
    with table.listen(0) as page:
        try:
            page.receive()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code


def check_refused_sockets(server):
    missing = Table(server, "x" * 22, None)
    forged = Table(server, server.table().id, None, tokens={0: "forged"})
    codes = [closing_code(table) for table in [missing, forged] * 3]
    assert codes == [4404, 4401] * 3, codes
    print("Refused sockets close with their codes.")


def check_ports(folder, usual):
    with socket.create_server(("0.0.0.0", usual)), OtherPythonsServer(folder, port=None) as moved:
        assert moved.port != usual
    print("A port that is taken on every address counts as busy.")


def play_in_the_terminal(folder, game):
    file = folder / f"{game}.json"
    mooove(folder, "play", game, "human", "expert", "--seed=1", "--save", file, typed="1\n" * 5000)
    winners = json.loads(mooove(folder, "replay", file, "--json"))["winners"]
    assert winners
    print(f"{game}: a terminal game against the expert, won by seat {winners[0]}.")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["MOOOVE_CACHE"] = str(folder / "cache")
        with OtherPythonsServer(folder) as server:
            check_refused_sockets(server)
            play_the_expert(server, "cosmic-cows", "0,0,0,0,0,0,0,0,0 p1 12346 1")
            play_the_expert(server, "long-cow", "turn p1 draw; p2 hand")
            assert "already running" in mooove(folder, "--no-browser")
            assert "3 tables" in mooove(folder, "database", "backup", folder / "backup")
        assert "failed" not in server.log, server.log
        check_ports(folder, server.port)
        for game in ("cosmic-cows", "long-cow"):
            play_in_the_terminal(folder, game)


if __name__ == "__main__":
    main()
