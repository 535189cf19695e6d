"""Tables with no server: a log in memory, a clock that a test sets, and work done on the spot."""

import asyncio
import json
import random
from collections import defaultdict
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from server.helpers import PATIENCE

from mooove.tables.commands import COMMANDS, Hello
from mooove.tables.limits import TableLimits
from mooove.tables.refusals import Refusal
from mooove.tables.seats import hash_token
from mooove.tables.service import Caller, TableService


class MemoryStorage:
    def __init__(self):
        self.entries = defaultdict(list)
        self.values = {}

    async def append(self, entries, values):
        is_next = all(one.sequence == len(self.entries[at]) for at, one in entries.items())
        for table_id, entry in entries.items() if is_next else ():
            self.entries[table_id].append(entry)
        return is_next and await self.swap(self.values, values)

    async def read(self, table_id, start=0):
        return self.entries[table_id][start:]

    async def erase(self, table_id, entries):
        for entry in entries:
            self.entries[table_id][entry.sequence] = entry

    async def get(self, keys):
        return {key: self.values[key] for key in keys if key in self.values}

    async def scan(self, prefix, limit, after=""):
        keys = [key for key in self.values if key.startswith(prefix) and key > prefix + after]
        return await self.get(sorted(keys)[:limit])

    async def swap(self, old, new):
        if is_unchanged := all(self.values.get(key) == old.get(key) for key in new):
            self.values = {key: value for key, value in (self.values | new).items() if value}
        return is_unchanged

    async def wipe_deleted(self):
        pass

    async def issue_code(self, table_id, seconds, watch):
        return None


class ComputeOnTheSpot:
    def is_warming_up(self, game=None):
        return False

    def prepare_expert(self, game):
        pass

    def check_room(self):
        pass

    def submit(self, queue, job, *arguments):
        async def later():
            return job(*arguments)

        return asyncio.ensure_future(later())


class World:
    def __init__(self, log=None, push=None, now=1_800_000_000):
        self.log, self.now = log or MemoryStorage(), now
        clock, peers = SimpleNamespace(time=lambda: self.now), Mock(present=lambda _: [])
        self.service = TableService(
            self.log, ComputeOnTheSpot(), peers, clock, Mock(), TableLimits(), {}, push
        )

    async def ask(self, path, body=None, token=None, **fields):
        caller, data = Caller(token and hash_token(token)), json.dumps(body or {}).encode()
        answer = await self.service.dispatch(COMMANDS[path], caller, fields, data)
        return json.loads(answer) if isinstance(answer, bytes) else answer

    async def at(self, table, route="", body=None, token=None, **fields):
        path = "/".join(filter(None, ["tables/{table}", route]))
        return await self.ask(path, body, token, table=table, **fields)

    async def player(self, name, **looks):
        return (await self.ask("players", {"name": name, **looks}))["token"]

    async def seat_players(self, game, *players, bots=(), **more):
        """The first is the host. Returns the table's id."""
        body = {"game": game, "seats": [*["human"] * len(players), *bots], **more}
        table = (await self.ask("tables", body, players[0]))["id"]
        for token in players:
            await self.at(table, "seats", token=token)
        return table

    async def move(self, table, token, action):
        step = (await self.at(table))["step"]
        return await self.at(table, "actions", {"step": step, "action": action}, token)

    async def settle(self):
        """Lets the bots move, and the alerts go."""
        while self.service.tasks._running:
            await asyncio.wait(self.service.tasks._running)

    async def wait(self, seconds):
        """As a running server would spend them."""
        for _ in range(seconds):
            self.now += 1
            await self.service.time_outs.keep_time()
            await self.service.time_outs.enforce()
            await self.settle()

    async def watch(self, table, token, **hello):
        """Returns the list that its messages go to, and the subscription."""
        heard = []
        page = SimpleNamespace(send=heard.append, close=lambda why: heard.append(why.to_json()))
        return heard, await self.service.subscribe(table, Hello(token=token, **hello), page)

    async def open_table(self, game, seats, **more):
        """Returns its id, and its people's tokens."""
        table = (await self.ask("tables", {"game": game, "seats": seats, **more}))["id"]
        people = range(seats.count("human"))
        return table, [
            (await self.ask("tables/{table}/seats", table=table))["token"] for _ in people
        ]

    async def play(self, table, token):
        """Random moves for one person, as a subscriber, to the end. Returns all that they heard."""
        rng, inbox, heard = random.Random(0), asyncio.Queue(), []
        subscriber = SimpleNamespace(send=inbox.put_nowait)
        subscription = await self.service.subscribe(table, Hello(token=token), subscriber)
        while not heard or heard[-1]["status"] != "over":
            heard.append(snapshot := await inbox.get())
            if snapshot["legal"]:
                move = {"step": snapshot["step"], "action": rng.choice(snapshot["legal"])}
                await self.service.receive(subscription, move, None)
        return heard


def run(scenario, **settings):
    asyncio.run(asyncio.wait_for(scenario(World(**settings)), 5 * PATIENCE))


def in_a_world(scenario):
    """Makes a test of an async function that takes a World."""
    return lambda: run(scenario)


async def refusal_of(request):
    with pytest.raises(Refusal) as refused:
        await request
    return refused.value.code
