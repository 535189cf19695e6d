"""Tables with no server: a log in memory, a clock that a test sets, and work done on the spot."""

import asyncio
import json
import random
from collections import defaultdict
from types import SimpleNamespace
from unittest.mock import Mock

from mooove.tables.commands import COMMANDS, Hello
from mooove.tables.limits import TableLimits
from mooove.tables.seats import hash_token
from mooove.tables.service import Caller, TableService


class MemoryLog:
    def __init__(self):
        self.entries = defaultdict(list)

    async def append(self, table_id, entry):
        if is_next := entry.sequence == len(self.entries[table_id]):
            self.entries[table_id].append(entry)
        return is_next

    async def read(self, table_id, start=0):
        return self.entries[table_id][start:]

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
    def __init__(self, log=None):
        self.log, self.now = log or MemoryLog(), 1_800_000_000
        clock, peers = SimpleNamespace(time=lambda: self.now), Mock(present=lambda _: [])
        self.service = TableService(
            self.log, ComputeOnTheSpot(), peers, clock, Mock(), TableLimits(), {}
        )

    async def ask(self, path, body=None, token=None, **fields):
        caller, data = Caller(token and hash_token(token)), json.dumps(body or {}).encode()
        answer = await self.service.dispatch(COMMANDS[path], caller, fields, data)
        return json.loads(answer) if isinstance(answer, bytes) else answer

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
