"""A real server process, and a client that plays at its tables."""

import json
import os
import random
import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

import httpx
import psutil
from websockets.sync.client import connect

from server.forked import Forked, can_fork, run_forked

PATIENCE = 60
MOOOVE = [sys.executable, "-c", "from mooove.cli import main; main()"]
SEEDED_MOOOVE = [sys.executable, "-P", str(Path(__file__).with_name("seeded.py"))]
FORWARDED = {"x-forwarded-for": "203.0.113.7"}
SHORT_COSMIC = {"reach": 2, "zone": 1, "cows_to_win": 3}


def wait_for(condition, what="the condition", patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def environment(**variables):
    """Uncompiled by default, which starts in a second whatever the state of Numba's cache."""
    return {**os.environ, "MOOOVE_UNCOMPILED": "1", **{k: str(v) for k, v in variables.items()}}


def run_mooove(*arguments, **variables):
    words, env = list(map(str, arguments)), environment(**variables)
    if can_fork(variables):
        return run_forked([find_spec("mooove.__main__").origin, *words], env, PATIENCE)
    return subprocess.run(
        [*MOOOVE, *words], env=env, capture_output=True, text=True, timeout=PATIENCE
    )


def code_of(response):
    return response.status_code, response.json()["error"]["code"]


class Server:
    def __init__(self, folder, *arguments, port=0, seed=1, **variables):
        """With a seed of None, it is the real command in a new Python, with the real dice."""
        self.program = MOOOVE if seed is None else SEEDED_MOOOVE
        self.folder = folder
        self.arguments = [str(argument) for argument in arguments]
        self.variables = {"TEST_SEED": seed, **variables}
        self.port = port
        self.log_file = folder / f"server-{id(self)}.log"
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)

    def command(self):
        port = [] if self.port is None else ["--port", str(self.port)]
        return ["serve", "--no-browser", "--data", str(self.folder), *port, *self.arguments]

    def launch(self):
        self.log_file.touch()
        self._log_start = len(self.log)
        env = environment(**self.variables)
        if self.program == SEEDED_MOOOVE and can_fork(self.variables):
            command = [self.program[-1], *self.command()]
            self.process = Forked(command, env, self.log_file, self.log_file)
        else:
            with self.log_file.open("a") as log:
                command = [*self.program, *self.command()]
                self.process = subprocess.Popen(command, env=env, stdout=log, stderr=log)
        return self

    def wait_until_listening(self):
        def announced():
            assert self.process.poll() is None, self.log
            return re.search(r"open at \S+:(\d+)/#key=(\S+)", self.log[self._log_start :])

        port, self.key = wait_for(announced, "the server's address").groups()
        self.port = int(port)
        self.url = self.http.base_url = f"http://127.0.0.1:{self.port}"
        return self

    def wait_until_compiled(self):
        """For a server made with MOOOVE_UNCOMPILED=0."""
        wait_for(lambda: self.get("/healthz").is_success, "the rules to be compiled", 600)
        wait_for(lambda: not self.children("compiler"), "the compiler", 600)

    def children(self, name):
        def runs_it(child):
            with suppress(psutil.NoSuchProcess):
                return name in child.cmdline()

        return list(filter(runs_it, psutil.Process(self.process.pid).children()))

    def start(self):
        return self.launch().wait_until_listening()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    @property
    def log(self):
        return self.log_file.read_text()

    def get(self, path, token=None, headers=None):
        return self.http.get(path, headers=_headers(token, headers))

    def post(self, path, body=None, token=None, headers=None):
        return self.http.post(path, json=body, headers=_headers(token, headers))

    def metric(self, name):
        return float(re.search(rf"^{name} (\S+)$", self.get("/metrics").text, re.MULTILINE)[1])

    def table(self, game="cosmic-cows", seats=("human", "human"), sit=True, **fields):
        response = self.post("/api/tables", {"game": game, "seats": list(seats), **fields})
        assert response.status_code == 201, response.text
        table = Table(self, **response.json())
        for _ in range(list(seats).count("human") if sit else 0):
            table.sit()
        return table


def _headers(token, headers):
    return {**({"authorization": f"Bearer {token}"} if token else {}), **(headers or {})}


class Table:
    def __init__(self, server, id, host_token, code=None, tokens=()):
        self.server = server
        self.id = id
        self.host = host_token
        self.code = code
        self.tokens = dict(tokens)
        self.path = f"/api/tables/{id}"

    def on(self, server):
        """The same table, through another process."""
        return Table(server, self.id, self.host, self.code, self.tokens)

    def get(self, route="", token=None):
        return self.server.get(self.path + route, token)

    def post(self, route, body=None, token=None):
        return self.server.post(self.path + route, body, token)

    def sit(self, name=None, **fields):
        name = f"Player {len(self.tokens) + 1}" if name is None else name
        response = self.post("/seats", {"name": name, **fields})
        assert response.status_code == 201, response.text
        self.tokens[response.json()["seat"]] = response.json()["token"]
        return response.json()["seat"]

    def reissue(self, seat):
        """Gives the seat a new token, as a player does who opens the host's new link."""
        claim = self.post(f"/seats/{seat}/reissue", token=self.host).json()["claim"]
        self.tokens[seat] = self.post("/claim", {"claim": claim}).json()["token"]

    def rematch(self, token=None):
        new_id = self.post("/rematch", token=token or self.host).json()["id"]
        return Table(self.server, new_id, self.host, tokens=self.tokens)

    def look(self, seat=None):
        response = self.get(token=self.tokens.get(seat))
        assert response.status_code == 200, response.text
        return response.json()

    def act(self, seat, step, action, route="/actions"):
        return self.post(route, {"step": step, "action": action}, self.tokens[seat])

    def next_turn(self):
        """Waits for a person's turn or the end, and returns that person's snapshot."""

        def ready():
            snapshot = self.look()
            if snapshot["status"] == "over":
                return snapshot
            if snapshot["to_act"] in self.tokens:
                snapshot = self.look(snapshot["to_act"])
            return snapshot["legal"] and snapshot

        return wait_for(ready, "a person's turn")

    def play(self, moves=sys.maxsize, seed=0):
        """Random moves for every person. Returns the acknowledged actions by step."""
        rng = random.Random(seed)
        made = {}
        snapshot = self.next_turn()
        while len(made) < moves and snapshot["status"] != "over":
            action = rng.choice(snapshot["legal"])
            response = self.act(snapshot["seat"], snapshot["step"], action)
            assert response.status_code == 200, response.text
            made[snapshot["step"]] = action
            snapshot = response.json() if response.json()["legal"] else self.next_turn()
        return made

    def assert_recorded(self, made):
        actions = self.get("/record").json()["actions"]
        assert made
        assert {step: actions[step] for step in made} == made

    def connect(self, **options):
        address = f"ws://127.0.0.1:{self.server.port}{self.path}/live"
        return connect(address, proxy=None, open_timeout=PATIENCE, close_timeout=1, **options)

    @contextmanager
    def listen(self, seat=None, since=0, **hello):
        with self.connect(max_queue=None, max_size=None) as connection:
            socket = Socket(connection)
            socket.send({"token": self.tokens.get(seat), "since": since, **hello})
            socket.first = socket.receive()
            yield socket


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = []

    def send(self, message):
        self.connection.send(json.dumps(message))

    def receive(self):
        self.heard.append(json.loads(self.connection.recv(PATIENCE)))
        return self.heard[-1]

    def until(self, wanted):
        while not wanted(message := self.receive()):
            pass
        return message

    def drain(self):
        """Takes in all that was sent before now."""
        self.send({"ping": 1})
        self.until(lambda message: "pong" in message)
        self.heard.pop()

    def all(self, field):
        return [item for message in self.heard for item in message.get(field, [])]
