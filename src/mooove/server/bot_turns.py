"""The bots' turns: the light ones think on other threads, and the rest in a worker."""

import asyncio
import math
import time
from contextlib import suppress
from weakref import WeakKeyDictionary

from mooove.core.view import View
from mooove.match.record import DEFAULT_STAND_IN
from mooove.server import jobs, moves
from mooove.server.errors import Refusal
from mooove.server.faults import log_fault
from mooove.server.hall import RETRY_SECONDS, Hall
from mooove.server.moves import acted, scripted_step
from mooove.server.notices import tell_everyone
from mooove.server.settings import Settings
from mooove.server.table import Entry, Table
from mooove.server.warmup import HEAVY_BOT, WarmUp, ask_heavy_bot
from mooove.server.work import THINKING_THREADS, Tasks, WorkQueue
from mooove.server.worker import Worker

# The process that logged a bot's turn plays it. Any other steps in after this long.
TAKEOVER_SECONDS = 2
DEFENCE_SECONDS = 0.5


class BotTurns:
    def __init__(
        self, hall: Hall, settings: Settings, warm_up: WarmUp, experts: Worker, tasks: Tasks
    ) -> None:
        limits = settings.limits
        self.light_bots = WorkQueue("bot", THINKING_THREADS, limits.queued_bots)
        self.experts = experts
        self.operators_bots = Worker(limits.queued_bots, limits.thinking_seconds, tasks)
        """Apart from the experts, so that one which hangs or crashes harms only its like."""
        self._hall = hall
        self._files = settings.bot_files
        self._patience = limits.thinking_seconds
        self._warm_up = warm_up
        self._tasks = tasks
        self._changed: dict[Table, asyncio.Event] = {}
        self._late: WeakKeyDictionary[Table, asyncio.Future[str]] = WeakKeyDictionary()
        hall.after_change += [self._consider, self._wake_experts]

    @property
    def queued(self) -> int:
        return self.light_bots.size + self.experts.size + self.operators_bots.size

    def check_room(self) -> None:
        self.light_bots.check_room()
        self.experts.check_room()
        self.operators_bots.check_room()

    def _consider(self, table: Table) -> None:
        if table in self._changed:
            self._changed[table].set()
        elif table.bot_to_act():
            self._changed[table] = asyncio.Event()
            self._tasks.start(self._play(table))

    def _wake_experts(self, table: Table) -> None:
        may_need_it = table.hints or any(seat.bot == HEAVY_BOT for seat in table.seats)
        if may_need_it and self._warm_up.has_compiled(table.game.name):
            self.experts.keep_awake(ask_heavy_bot, table.game.name)

    async def _play(self, table: Table) -> None:
        try:
            while self._hall.holds(table) and table.bot_to_act():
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
            wait = min(TAKEOVER_SECONDS, table.updated + TAKEOVER_SECONDS - time.time())
            await asyncio.wait_for(self._changed[table].wait(), wait)
        await self._hall.refresh(table)
        return table.sequence == sequence

    async def _take_step(self, table: Table) -> None:
        step, name = table.step, table.bot_to_act()
        assert name is not None
        view = table.state.view(table.state.to_act)
        began = time.monotonic()
        scripted = scripted_step(table, [])
        mover, text = (name, scripted) if scripted else await self._choose(table, name, view)
        if view.to_json()["turn"] != view.seat:
            # A quick answer out of turn would show that the bot had nothing to think about.
            spent = time.monotonic() - began
            await asyncio.sleep((math.floor(spent / DEFENCE_SECONDS) + 1) * DEFENCE_SECONDS - spent)

        def move(table: Table) -> Entry | None:
            if table.step != step or not table.bot_to_act():
                return None
            state = table.state.copy()
            state.apply(text)
            return acted(table, state, [text]) | ({} if mover == name else {"by": mover})

        await self._hall.change(table, move)

    async def _choose(self, table: Table, name: str, view: View) -> tuple[str, str]:
        """Who chose, and what. Casual moves for a bot that cannot, and the table is told."""
        seed = moves.generator_for(table).getrandbits(32)
        if name == HEAVY_BOT and self._warm_up.why_no_experts:
            notice = "no-expert"
        elif name == HEAVY_BOT and self._warm_up.is_compiling(view.game.name):
            notice = "warming-up"
        elif text := await self._ask(table, name, view, seed):
            return name, text
        else:
            notice = "bot-failed"
        await tell_everyone(self._hall, table, notice, view.to_act)
        asking = self.light_bots.submit(jobs.choose, table.id, DEFAULT_STAND_IN, view, seed)
        return DEFAULT_STAND_IN, await asking

    async def _ask(self, table: Table, name: str, view: View, seed: int) -> str | None:
        """None if the bot fails or is late, or is still at a choice for which it was late."""
        if table in self._late and not self._late[table].done():
            return None
        job = self._worker_for(name).submit(
            jobs.choose, table.id, self._files.get(name, name), view, seed
        )
        try:
            return await asyncio.wait_for(asyncio.shield(job), self._patience)
        except Exception as error:
            self._late[table] = job
            log_fault(f"The bot {name!r} failed, so {DEFAULT_STAND_IN} moved for it", error)
            return None

    def _worker_for(self, name: str) -> Worker | WorkQueue:
        if name in self._files:
            return self.operators_bots
        return self.experts if name == HEAVY_BOT else self.light_bots
