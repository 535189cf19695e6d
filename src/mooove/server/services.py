"""The parts of one running server, put together."""

import asyncio
import functools
import itertools
import time
from collections import Counter

from sqlalchemy import Engine

from mooove.server.compute.pool import Pool
from mooove.server.gc_pauses import collect_in_small_steps
from mooove.server.http.rate_limits import RateLimits
from mooove.server.network.invitation import Invitation
from mooove.server.network.listeners import Network
from mooove.server.push import WebPush
from mooove.server.settings import Settings
from mooove.server.storage import news
from mooove.server.storage.peers import DatabasePeers
from mooove.server.storage.store import Store
from mooove.tables.limits import HEAVY_REQUEST
from mooove.tables.refusals import Refusal
from mooove.tables.service import TableService
from mooove.tables.tasks import Tasks

TICK_SECONDS = 2
TICKS_A_CODE_SWEEP = 1800
# These may have searched every action for the one that was meant.
COSTLY_REFUSALS = ("unknown-action", "stale-step", "bad-record")


class Services:
    def __init__(self, settings: Settings, engine: Engine, network: Network) -> None:
        self.settings, self.network = settings, network
        self.limits = limits = settings.limits
        self.tasks = Tasks()
        self.store = Store(engine)
        self.compute = Pool(limits, self.tasks)
        self.peers = DatabasePeers(self.store)
        self.rate_limits = RateLimits(limits)
        self.push = WebPush(self.store, settings.public_url)
        world = self.store, self.compute, self.peers, time, self.rate_limits
        self.tables = TableService(*world, limits, settings.bot_files, self.push)
        self.invitation = Invitation(network, self.tables.registry, settings.folder)
        self.sockets: Counter[str | None] = Counter()
        """Open sockets by address; those exempt from limits are under None."""
        self.refusals: Counter[str] = Counter()

    async def start(self) -> None:
        await self.tables.start_background_work()
        registry = self.tables.registry
        self.compute.start()
        self.tasks.start(news.follow(self.store, functools.partial(self.peers.hear, self.tables)))
        self.tasks.start(self._tick())
        self.tasks.start(collect_in_small_steps(lambda: self.sockets.total() + len(registry)))

    async def stop(self) -> None:
        await self.tables.tasks.cancel()
        await self.tasks.cancel()
        self.push.close()
        await self.store.close()

    def count_refusal(self, refusal: Refusal, address: str | None) -> None:
        self.refusals[refusal.code] += 1
        if refusal.details.get("reason", refusal.code) in COSTLY_REFUSALS:
            self.rate_limits.rates["requests"].fine(address, HEAVY_REQUEST)

    async def _tick(self) -> None:
        for tick in itertools.count():
            if tick % TICKS_A_CODE_SWEEP == 0:
                self.store.drop_expired_codes()
            await asyncio.sleep(TICK_SECONDS)
            self.tables.registry.forget_idle()
            self.peers.keep_in_touch(self.tables)
            for worker in self.compute.workers.values():
                worker.stop_if_idle()
