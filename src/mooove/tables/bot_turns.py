"""The bots' turns, and what happens when a bot cannot take one."""

import asyncio
import math
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from mooove.bots.suitability import EXPERT
from mooove.core.view import View
from mooove.match.record import DEFAULT_STAND_IN
from mooove.tables import jobs, moves
from mooove.tables.bot_roster import BotRoster
from mooove.tables.entries import Entry
from mooove.tables.fault_log import log_fault
from mooove.tables.protocols import Clock, Compute, Queue
from mooove.tables.refusals import Refusal
from mooove.tables.registry import RETRY_SECONDS, Registry
from mooove.tables.table import Table
from mooove.tables.tasks import Tasks

# The process that logged a bot's turn plays it. Any other steps in after this long.
TAKEOVER_SECONDS = 2
DEFENCE_SECONDS = 0.5


@dataclass
class BotTurns:
    _registry: Registry
    _roster: BotRoster
    _compute: Compute
    _clock: Clock
    _tasks: Tasks
    _patience: float

    def __post_init__(self) -> None:
        self._changed: dict[Table, asyncio.Event] = {}
        self._late: WeakKeyDictionary[Table, asyncio.Future[str]] = WeakKeyDictionary()
        self._registry.after_change.append(self._consider)

    def _consider(self, table: Table) -> None:
        if table in self._changed:
            self._changed[table].set()
        elif table.bot_to_act():
            self._changed[table] = asyncio.Event()
            self._tasks.start(self._play(table))
        if table.hints or any(seat.bot == EXPERT for seat in table.seats):
            self._compute.prepare_expert(table.game.name)

    async def _play(self, table: Table) -> None:
        try:
            while self._registry.holds(table) and table.bot_to_act():
                try:
                    if table.written_here or await self._is_abandoned(table):
                        await self._take_step(table)
                except Refusal:
                    await asyncio.sleep(RETRY_SECONDS)
        except Exception as error:
            log_fault(f"The bots of table {table.id} have stopped", error)
        finally:
            del self._changed[table]

    async def _is_abandoned(self, table: Table) -> bool:
        sequence = table.sequence
        self._changed[table].clear()
        with suppress(TimeoutError):
            wait = min(TAKEOVER_SECONDS, table.updated + TAKEOVER_SECONDS - self._clock.time())
            await asyncio.wait_for(self._changed[table].wait(), wait)
        await self._registry.refresh(table)
        return table.sequence == sequence

    async def _take_step(self, table: Table) -> None:
        step, name = table.step, table.bot_to_act()
        assert name is not None
        view = table.state.view(table.state.to_act)
        began = self._clock.time()
        scripted = moves.scripted_step(table, [])
        mover, text = (name, scripted) if scripted else await self._choose(table, name, view)
        if view.to_json()["turn"] != view.seat:
            # A quick answer out of turn would show that the bot had nothing to think about.
            spent = self._clock.time() - began
            await asyncio.sleep((math.floor(spent / DEFENCE_SECONDS) + 1) * DEFENCE_SECONDS - spent)

        def move(table: Table) -> Entry | None:
            if table.step != step or not table.bot_to_act():
                return None
            state = table.state.copy()
            state.apply(text)
            return moves.acted(table, state, [text], **({} if mover == name else {"by": mover}))

        await self._registry.change(table, move)

    async def _choose(self, table: Table, name: str, view: View) -> tuple[str, str]:
        """Who chose, and what. Casual moves for a bot that cannot, and the table is told."""
        seed = moves.generator_for(table).getrandbits(32)
        if name == EXPERT and self._compute.is_warming_up(view.game.name):
            notice = "warming-up"
        elif text := await self._ask(table, name, view, seed):
            return name, text
        else:
            notice = "bot-failed"
        await self._registry.notify(table, notice, view.to_act)
        return DEFAULT_STAND_IN, await self._submit(table, DEFAULT_STAND_IN, view, seed)

    async def _ask(self, table: Table, name: str, view: View, seed: int) -> str | None:
        """None if the bot fails or is late, or is still at a choice for which it was late."""
        if table in self._late and not self._late[table].done():
            return None
        job = self._submit(table, name, view, seed)
        try:
            return await asyncio.wait_for(asyncio.shield(job), self._patience)
        except Exception as error:
            self._late[table] = job
            log_fault(f"The bot {name!r} failed, so {DEFAULT_STAND_IN} moved for it", error)
            return None

    def _submit(self, table: Table, name: str, view: View, seed: int) -> asyncio.Future[str]:
        file = self._roster.files.get(name)
        built_in = Queue.EXPERTS if name == EXPERT else Queue.LIGHT_BOTS
        queue = Queue.OPERATORS_BOTS if file else built_in
        return self._compute.submit(queue, jobs.choose, table.id, file or name, view, seed)
