"""Players who go on playing through any trouble, and remember what was acknowledged."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from server.helpers import wait_for

ENDLESS = {"reach": 50, "zone": 1, "cows_to_win": 9}


class Crowd:
    """Each move goes through any one of the servers."""

    def __init__(self, *servers, tables=6):
        self.servers = servers
        seats = [["human", "human"], ["human", "random"]]
        self.made = {
            servers[0].table(seats=seats[n % 2], options=ENDLESS): {} for n in range(tables)
        }
        self.errors = set()
        self._stop = threading.Event()
        self._pool = ThreadPoolExecutor(tables)

    def __enter__(self):
        self._players = [self._pool.submit(self._play, table) for table in self.made]
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._stop.set()
        for player in self._players:
            player.result()

    def wait_for_moves(self, count=3):
        """Until every table has had this many more."""
        wanted = {table: len(made) + count for table, made in self.made.items()}

        def reached():
            assert not [player.result() for player in self._players if player.done()]
            return all(len(self.made[table]) >= wanted[table] for table in wanted)

        wait_for(reached, "more moves at every table")

    def assert_nothing_lost(self, server=None):
        for table, made in self.made.items():
            table.on(server or self.servers[0]).assert_recorded(made)

    def _play(self, table):
        rng = random.Random(table.id)
        while not self._stop.is_set():
            try:
                for seat in table.tokens:
                    self._move(table, seat, rng)
            except httpx.TransportError:
                time.sleep(0.02)
            except httpx.HTTPStatusError as error:
                self.errors.add(
                    (error.response.status_code, error.response.json()["error"]["code"])
                )
                time.sleep(0.02)

    def _move(self, table, seat, rng):
        response = table.on(rng.choice(self.servers)).get(token=table.tokens[seat])
        snapshot = response.raise_for_status().json()
        made = self.made[table]
        assert snapshot["step"] > max(made, default=-1), "an acknowledged move is not shown"
        if snapshot["legal"]:
            action = rng.choice(snapshot["legal"])
            table.on(rng.choice(self.servers)).act(
                seat, snapshot["step"], action
            ).raise_for_status()
            made[snapshot["step"]] = action
