"""The bots' turns: the light ones think on other threads, and the experts in the thinker."""

import asyncio
import math
import time
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

from mooove.bots import LEVELS, load_bot
from mooove.core.names import find_name
from mooove.core.view import View
from mooove.match.record import DEFAULT_STAND_IN
from mooove.server import moves, thoughts
from mooove.server.catalogue import refusing
from mooove.server.errors import Refusal
from mooove.server.faults import log_fault
from mooove.server.hall import RETRY_SECONDS, Hall
from mooove.server.moves import acted, scripted_step
from mooove.server.notices import tell_everyone
from mooove.server.settings import Settings
from mooove.server.table import Entry, Table
from mooove.server.thinker import Thinker
from mooove.server.warmup import HEAVY_BOT, WarmUp, ask_heavy_bot
from mooove.server.work import THINKING_THREADS, Tasks, WorkQueue

# The process that logged a bot's turn plays it. Any other steps in after this long.
TAKEOVER_SECONDS = 2
DEFENCE_SECONDS = 0.5

Players = dict[tuple[int | None, str], Any]


class BotTurns:
    def __init__(
        self, hall: Hall, settings: Settings, warm_up: WarmUp, thinker: Thinker, tasks: Tasks
    ) -> None:
        self._hall = hall
        self._thinker = thinker
        self._files = settings.bot_files
        self._warm_up = warm_up
        self._tasks = tasks
        self._changed: dict[Table, asyncio.Event] = {}
        self._players: WeakKeyDictionary[Table, Players] = WeakKeyDictionary()
        self.names = [*LEVELS, *self._files]
        self.queue = WorkQueue("bot", THINKING_THREADS, settings.limits.queued_bots)
        hall.after_change += [self._consider, self._wake_thinker]

    def named(self, name: str) -> str:
        """A request chooses among the operator's bots by name, and can never name a file."""
        with refusing("unknown-bot"):
            return find_name(name, self.names, "bot")

    def _consider(self, table: Table) -> None:
        if table.outcome is not None:
            self._players.pop(table, None)
        if table in self._changed:
            self._changed[table].set()
        elif table.bot_to_act():
            self._changed[table] = asyncio.Event()
            self._tasks.start(self._play(table))

    def _wake_thinker(self, table: Table) -> None:
        may_need_it = table.hints or any(seat.bot == HEAVY_BOT for seat in table.seats)
        if may_need_it and self._warm_up.has_compiled(table.game.name):
            self._thinker.keep_awake(ask_heavy_bot, table.game.name)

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
        """Who chose, and what. Casual plays for a bot that is broken or still being compiled."""
        players = self._players.setdefault(table, {})
        seed = moves.generator_for(table).getrandbits(32)
        if self._warm_up.is_compiling(view.game.name, name):
            await tell_everyone(self._hall, table, "warming-up", view.to_act)
        else:
            if name == HEAVY_BOT:
                thought = self._thinker.submit(thoughts.choose, table.id, name, view, seed)
            else:
                thought = self.queue.submit(self._ask, players, name, view, seed)
            try:
                return name, await thought
            except (Exception, SystemExit) as error:
                log_fault(f"The bot {name!r} failed, so {DEFAULT_STAND_IN} moved for it", error)
        text = await self.queue.submit(self._ask, players, DEFAULT_STAND_IN, view, seed)
        return DEFAULT_STAND_IN, text

    def _ask(self, players: Players, name: str, view: View, seed: int) -> str:
        if (view.seat, name) not in players:
            source = self._files.get(name) or find_name(name, LEVELS, "bot")
            players[view.seat, name] = load_bot(source, seed)
        text = view.game.action_text(players[view.seat, name].choose(view))
        if view.game.parse_action(text) not in view.legal_actions():
            raise ValueError("The bot chose an illegal action.")
        return text
