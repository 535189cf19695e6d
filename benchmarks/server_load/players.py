"""Two people at a table, each on a socket, who choose at random."""

import asyncio
import json
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from running import Server
from websockets.asyncio.client import ClientConnection, connect

# The quick board lasts about as many moves as the peer's game, so both pay as often for a table.
COSMIC_COWS = {"game": "cosmic-cows", "options": {"preset": "quick"}}
LONG_COW = {"game": "long-cow"}


class Table:
    def __init__(self, server: Server, rules: dict[str, Any]) -> None:
        self.server = server
        self.rules = rules
        self.sockets: list[ClientConnection] = []
        self.snapshots: list[dict[str, Any]] = []
        self.games = 0
        self.player_tokens: dict[str, str | None] = {"Ana": None, "Bo": None}

    @property
    def is_over(self) -> bool:
        return self.snapshots[0]["status"] == "over"

    async def start_a_game(self) -> None:
        await self.close()
        body = {**self.rules, "seats": ["human", "human"]}
        self.id = (await self.server.post("/api/tables", body))["id"]
        path = f"/api/tables/{self.id}"
        seats = [
            await self.server.post(f"{path}/seats", {"name": name}, token)
            for name, token in self.player_tokens.items()
        ]
        for seat in seats:
            address = f"ws://127.0.0.1:{self.server.port}{path}/live"
            self.sockets.append(await connect(address, proxy=None, ping_interval=None))
            await self.sockets[-1].send(json.dumps({"token": seat["token"], "since": 0}))
        await self._hear()
        self.games += 1

    async def move(self) -> float:
        """Returns the seconds until both players have seen it."""
        snapshot = self.snapshots[self.snapshots[0]["to_act"]]
        pulls = [action for action in snapshot["legal"] if action.startswith("pull")]
        action = random.choice(pulls if pulls and random.random() < 0.5 else snapshot["legal"])
        began = time.monotonic()
        message = json.dumps({"step": snapshot["step"], "action": action})
        await self.sockets[snapshot["seat"]].send(message)
        await self._hear()
        if self.snapshots[0]["step"] <= snapshot["step"]:
            raise RuntimeError("A move was not played.")
        return time.monotonic() - began

    async def close(self) -> None:
        while self.sockets:
            await self.sockets.pop().close()

    async def _hear(self) -> None:
        self.snapshots = [json.loads(await socket.recv()) for socket in self.sockets]


@asynccontextmanager
async def in_background(*jobs: Any) -> AsyncIterator[None]:
    """Runs endless jobs for the length of a block. A failure in any of them ends the run."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
        yield
        while running := [task for task in tasks if not task.done()]:
            for task in running:
                task.cancel()
            await asyncio.wait(running, timeout=0.1)
