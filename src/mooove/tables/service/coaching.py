"""Hints, the tutor and reviews."""

import asyncio
import hashlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from mooove.coach import advising
from mooove.coach.timeline import first_gesture
from mooove.core.files import decode
from mooove.core.state import State
from mooove.core.view import View
from mooove.match import Record
from mooove.tables import commands, moves, snapshots
from mooove.tables.catalogue import refusing
from mooove.tables.limits import HEAVY_REQUEST
from mooove.tables.protocols import Queue
from mooove.tables.refusals import Refusal
from mooove.tables.reviews import FAILED
from mooove.tables.service.base import Caller, Json, ServiceBase
from mooove.tables.table import OVER, PLAYING, Table

T = TypeVar("T")

LONG_POLL_SECONDS = 0.5


class Coaching(ServiceBase):
    async def hint(self, caller: Caller, table: Table, body: commands.AtStep) -> Json:
        view = await self._view_to_advise(caller, table, body.step)
        found = await self.think(caller, advising.hint, view)
        await self.registry.notify(table, "hint-used", view.to_act, since=body.step)
        return found

    async def tutor(self, caller: Caller, table: Table, body: commands.Move) -> Json:
        view = await self._view_to_advise(caller, table, body.step)
        _, texts = moves.try_move(table, caller.token_hash, body) or (None, [])
        steps = whole_gesture(table.state, texts)
        warning = await self.think(caller, advising.second_opinion, view, steps)
        await self.registry.notify(table, "tutor-used", view.to_act)
        if warning:
            await self.registry.notify(table, "hint-used", view.to_act, since=body.step)
        return {"warning": warning}

    async def review_table(self, caller: Caller, table: Table) -> Json | bytes:
        last = await self.last_of_game(table)
        last.require_status(OVER)
        return await self._review(caller, table.id, lambda: snapshots.record_of(table, last))

    async def review_record(self, caller: Caller, data: bytes) -> Json | bytes:
        def read() -> Record:
            with refusing("bad-record"):
                record = Record.from_text(decode(data))
            self.spend_on_replay(caller, len(record.actions))
            if record.outcome() is None:
                raise Refusal("not-over", fields={"record": record.to_json()})
            return record

        return await self._review(caller, hashlib.sha256(data).digest(), read)

    async def _view_to_advise(self, caller: Caller, table: Table, step: int) -> View:
        await self.registry.refresh(table)
        seat = table.require_seat(caller.token_hash)
        if not table.hints:
            raise Refusal("hints-off")
        table.require_status(PLAYING)
        table.require_step(step)
        table.require_turn(seat)
        return table.state.view(seat)

    def _engage_coach(self, caller: Caller, game: str | None = None) -> None:
        if self.compute.is_warming_up(game):
            raise Refusal("starting")
        self.quotas.spend("requests", caller.address, HEAVY_REQUEST)

    async def think(self, caller: Caller, job: Callable[..., T], view: View, *more: Any) -> T:
        self._engage_coach(caller, view.game.name)
        return await asyncio.shield(self.compute.submit(Queue.EXPERTS, job, view, *more))

    async def _review(
        self, caller: Caller, key: object, read: Callable[[], Record]
    ) -> Json | bytes:
        """The story, or how far it has come."""
        reviews = self.reviews
        if key not in reviews.stories and not reviews.find(key):
            self._engage_coach(caller)
            reviews.start(key, read(), caller.address)
        if job := reviews.find(key):
            with suppress(TimeoutError):
                await asyncio.wait_for(job.done.wait(), LONG_POLL_SECONDS)
            if not job.done.is_set():
                return {"progress": job.progress, "place": reviews.queue.index(job)}
        if (story := reviews.stories.get(key, FAILED)) == FAILED:
            reviews.stories.pop(key, None)
            raise Refusal("internal")
        return story


def whole_gesture(state: State, legal_texts: list[str]) -> list[int]:
    """The first gesture that these steps make. Half of one cannot be judged."""
    after = state.copy()
    steps = first_gesture(after, map(state.game.parse_action, legal_texts))
    if after.view(None).mid_gesture:
        raise Refusal("bad-request", "action: the coach judges a whole gesture.")
    return steps
