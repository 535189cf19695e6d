"""The parts of one running server, put together."""

import asyncio
from collections import Counter

from sqlalchemy import Engine

from mooove.server.audience import Audience
from mooove.server.bot_roster import BotRoster
from mooove.server.bot_turns import BotTurns
from mooove.server.errors import Refusal
from mooove.server.garbage import collect_in_small_steps
from mooove.server.hall import Hall
from mooove.server.invitation import Invitation
from mooove.server.network import Network
from mooove.server.rates import HEAVY_REQUEST, Rates
from mooove.server.reviewer import Reviewer
from mooove.server.settings import Settings
from mooove.server.storage import news
from mooove.server.storage.store import Store
from mooove.server.storage.writer import News
from mooove.server.warmup import WarmUp
from mooove.server.work import Tasks
from mooove.server.worker import Worker

TICK_SECONDS = 2
CODE_SWEEP_SECONDS = 3600
# These may have searched every action for the one that was meant.
COSTLY_REFUSALS = ("unknown-action", "stale-step", "bad-record")


class Services:
    def __init__(self, settings: Settings, engine: Engine, network: Network) -> None:
        self.settings = settings
        self.limits = settings.limits
        self.network = network
        self.rates = Rates(self.limits)
        self.tasks = Tasks()
        self.warm_up = WarmUp()
        self.store = Store(engine)
        self.audience = Audience(self.store)
        self.hall = Hall(self.store, self.audience, self.limits, self.tasks)
        self.invitation = Invitation(network, self.hall, settings.folder)
        self.worker = Worker(self.limits.queued_bots, self.limits.thinking_seconds, self.tasks)
        """One for experts, hints and reviews: a process that loads compiled code takes 150 MB."""
        self.roster = BotRoster(settings.bot_files)
        self.bots = BotTurns(self.hall, settings, self.warm_up, self.worker, self.tasks)
        self.reviewer = Reviewer(self.worker, self.limits, self.tasks)
        self.sockets: Counter[str | None] = Counter()
        """Open sockets by address; those exempt from limits are under None."""
        self.refusals: Counter[str] = Counter()

    def start(self) -> None:
        self.warm_up.start()
        self.tasks.start(news.follow(self.store, self._hear))
        self.tasks.start(self._tick())
        self.tasks.start(collect_in_small_steps(lambda: self.sockets.total() + len(self.hall)))
        self.tasks.start(self._sweep_codes())

    async def stop(self) -> None:
        self.warm_up.stop()
        await self.tasks.cancel()
        self.bots.light_bots.close()
        await self.store.close()

    def count_refusal(self, refusal: Refusal, address: str | None) -> None:
        self.refusals[refusal.code] += 1
        if refusal.details.get("reason", refusal.code) in COSTLY_REFUSALS:
            self.rates.requests.fine(address, HEAVY_REQUEST)

    def _hear(self, process: str, item: News) -> None:
        if item[0] == news.MISSED:
            self.hall.suspect()
            self.audience.start_afresh()
        elif item[0] == "changed":
            self.hall.suspect([item[1]])
        else:
            self.audience.hear(process, *item)

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self.hall.forget_idle()
            self.worker.stop_if_idle()
            self.bots.operators_bots.stop_if_idle()
            self.audience.keep_in_touch()

    async def _sweep_codes(self) -> None:
        while True:
            self.store.drop_expired_codes()
            await asyncio.sleep(CODE_SWEEP_SECONDS)
