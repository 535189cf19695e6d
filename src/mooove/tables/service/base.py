"""What all the use cases share."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from mooove.tables.alerts import Alerts
from mooove.tables.bot_roster import BotRoster
from mooove.tables.bot_turns import BotTurns
from mooove.tables.fault_log import log_fault
from mooove.tables.limits import REPLAYED_STEPS_A_REQUEST, TableLimits
from mooove.tables.players import Players
from mooove.tables.protocols import Clock, Compute, Peers, Push, Quotas, Storage
from mooove.tables.refusals import Refusal
from mooove.tables.registry import Decision, Registry
from mooove.tables.reviews import Reviews
from mooove.tables.snapshots import snapshot
from mooove.tables.standings import Standings
from mooove.tables.subscribers import Subscribers
from mooove.tables.table import Table
from mooove.tables.tasks import Tasks
from mooove.tables.time_outs import TimeOuts
from mooove.tables.uptime import BEAT_SECONDS, Uptime

Json = dict[str, Any]


class Caller(NamedTuple):
    token_hash: str | None
    address: str | None = None
    """What quotas count by. None is exempt."""


class ServiceBase:
    def __init__(
        self,
        store: Storage,
        compute: Compute,
        peers: Peers,
        clock: Clock,
        quotas: Quotas,
        limits: TableLimits,
        bot_files: Mapping[str, str],
        push: Push | None = None,
    ) -> None:
        self.store, self.compute, self.clock, self.quotas = store, compute, clock, quotas
        self.limits, self.push = limits, push
        self.tasks = Tasks()
        self.subscribers = Subscribers(peers, clock)
        self.uptime = Uptime(store, clock)
        self.registry = Registry(
            store, self.subscribers, clock, self.uptime, limits, self.tasks, push is not None
        )
        self.players = Players(store)
        self.standings = Standings(store, self.players)
        self.time_outs = TimeOuts(store, self.registry, self.uptime)
        self.alerts = push and Alerts(
            store, push, self.players, self.registry, self.subscribers, clock, self.tasks
        )
        self.roster = BotRoster(bot_files, compute)
        self.reviews = Reviews(compute, limits, self.tasks)
        BotTurns(self.registry, self.roster, compute, clock, self.tasks, limits.thinking_seconds)

    async def start_background_work(self) -> None:
        """For where tables go on with nobody there: clocks, alerts, and counting results."""
        with suppress(Refusal):
            await self.uptime.read()
        chores = self.time_outs.keep_time, self.time_outs.enforce, self.standings.count_results
        for chore in (*chores, *([self.alerts.send_due] if self.alerts else [])):
            self.tasks.start(_repeat(chore))

    async def last_of_game(self, table: Table) -> Table:
        """Where the table's game is now, after any takebacks."""
        while table.moved_to is not None:
            table = await self.registry.fresh(table.moved_to)
        return table

    def admit_member(self, caller: Caller, table: Table, is_acting: bool = True) -> None:
        table.require_member(caller.token_hash)
        if is_acting and caller.address is not None:
            self.quotas.spend("actions", caller.token_hash)

    def spend_on_replay(self, caller: Caller, steps: int) -> None:
        self.quotas.spend("requests", caller.address, steps // REPLAYED_STEPS_A_REQUEST)

    async def change(self, caller: Caller, table: Table, decide: Decision) -> Json:
        """Make a change, and answer with the caller's snapshot."""
        await self.registry.change(table, decide)
        return snapshot(table, caller.token_hash)


async def _repeat(chore: Callable[[], Awaitable[float | None]]) -> None:
    """Each second, or after as long as the chore asks."""
    while True:
        wait = None
        try:
            with suppress(Refusal):  # the store has logged it
                wait = await chore()
        except Exception as error:
            log_fault("Background work failed", error)
        await asyncio.sleep(wait or BEAT_SECONDS)
