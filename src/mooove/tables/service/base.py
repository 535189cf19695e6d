"""What all the use cases share."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from mooove.tables.bot_roster import BotRoster
from mooove.tables.bot_turns import BotTurns
from mooove.tables.limits import REPLAYED_STEPS_A_REQUEST, TableLimits
from mooove.tables.protocols import Clock, Compute, Log, Peers, Quotas
from mooove.tables.registry import Decision, Registry
from mooove.tables.reviews import Reviews
from mooove.tables.snapshots import snapshot
from mooove.tables.subscribers import Subscribers
from mooove.tables.table import Table
from mooove.tables.tasks import Tasks

Json = dict[str, Any]


class Caller(NamedTuple):
    token_hash: str | None
    address: str | None = None
    """What quotas count by. None is exempt."""


class ServiceBase:
    def __init__(
        self,
        log: Log,
        compute: Compute,
        peers: Peers,
        clock: Clock,
        quotas: Quotas,
        limits: TableLimits,
        bot_files: Mapping[str, str],
    ) -> None:
        self.log, self.compute, self.clock, self.quotas = log, compute, clock, quotas
        self.limits = limits
        self.tasks = Tasks()
        self.subscribers = Subscribers(peers, clock)
        self.registry = Registry(log, self.subscribers, clock, limits, self.tasks)
        self.roster = BotRoster(bot_files, compute)
        self.reviews = Reviews(compute, limits, self.tasks)
        BotTurns(self.registry, self.roster, compute, clock, self.tasks, limits.thinking_seconds)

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
