"""Hints, the tutor and reviews."""

import asyncio
import gzip
import hashlib
from collections.abc import Callable
from typing import Any, TypeVar

from fastapi import APIRouter, Response

from mooove.coach import advising
from mooove.coach.timeline import first_gesture
from mooove.core.files import decode
from mooove.core.game import view_of_position
from mooove.core.view import View
from mooove.match import Record
from mooove.server import bodies, moves, snapshots
from mooove.server.calls import Call, ThisCall, answer
from mooove.server.catalogue import load_game, refusing
from mooove.server.errors import Refusal
from mooove.server.notices import tell_everyone
from mooove.server.rates import HEAVY_REQUEST
from mooove.server.table import OVER, PLAYING, Table

T = TypeVar("T")

LONG_POLL_SECONDS = 0.5

router = APIRouter(prefix="/api")


class AtStep(bodies.Body):
    step: int


class Position(bodies.ChosenOptions):
    position: str


@router.post("/tables/{table_id}/hint")
async def hint(call: ThisCall) -> Response:
    table = await call.members_table()
    step = (await call.body(AtStep)).step
    await call.services.hall.refresh(table)
    view = _view_to_advise(call, table, step)
    found = await _think(call, advising.hint, view)
    await tell_everyone(call.services.hall, table, "hint-used", view.to_act, since=step)
    return answer(found)


@router.post("/tables/{table_id}/tutor")
async def tutor(call: ThisCall) -> Response:
    table = await call.members_table()
    move = await call.body(bodies.Move)
    await call.services.hall.refresh(table)
    view = _view_to_advise(call, table, move.step)
    _, texts = moves.try_move(table, call.token_hash, move) or (None, [])
    state = table.state.copy()
    steps = first_gesture(state, map(table.game.parse_action, texts))
    if state.view(None).mid_gesture:
        raise Refusal("bad-request", "action: the tutor judges a whole gesture.")
    warning = await _think(call, advising.second_opinion, view, steps)
    await tell_everyone(call.services.hall, table, "tutor-used", view.to_act)
    if warning:
        await tell_everyone(call.services.hall, table, "hint-used", view.to_act, since=move.step)
    return answer({"warning": warning})


@router.post("/games/{game}/hint")
async def hint_for_position(call: ThisCall, game: str) -> Response:
    body = await call.body(Position)
    with refusing("bad-position"):
        view = view_of_position(load_game(game, body.options or {}), body.position)
    return answer(await _think(call, advising.study, view))


@router.post("/tables/{table_id}/review")
async def review_table(call: ThisCall) -> Response:
    table = await call.table()
    await call.require_no_fields()
    table.require_status(OVER)
    return await _review(call, table.id, lambda: snapshots.record_of(table))


@router.post("/reviews")
async def review_record(call: ThisCall) -> Response:
    data = await call.data()

    def read() -> Record:
        with refusing("bad-record"):
            record = Record.from_text(decode(data))
        call.services.rates.spend_on_replay(call.address, len(record.actions))
        if record.outcome() is None:
            raise Refusal("not-over", fields={"record": record.to_json()})
        return record

    return await _review(call, hashlib.sha256(data).digest(), read)


def _view_to_advise(call: Call, table: Table, step: int) -> View:
    seat = table.require_seat(call.token_hash)
    if not table.hints:
        raise Refusal("hints-off")
    table.require_status(PLAYING)
    if step != table.step:
        raise Refusal("stale-step", f"The game is at step {table.step}.")
    if seat in table.resigned:
        raise Refusal("resigned")
    if table.state.to_act != seat:
        raise Refusal("not-your-turn")
    return table.state.view(seat)


def _require_coach(call: Call) -> None:
    if why := call.services.warm_up.why_no_experts:
        raise Refusal("no-coach", why)


async def _think(call: Call, job: Callable[..., T], view: View, *more: Any) -> T:
    services = call.services
    _require_coach(call)
    if services.warm_up.is_compiling(view.game.name):
        raise Refusal("starting")
    services.rates.requests.spend(call.address, HEAVY_REQUEST)
    return await asyncio.shield(services.worker.submit(job, view, *more))


async def _review(call: Call, key: object, read: Callable[[], Record]) -> Response:
    reviewer = call.services.reviewer
    _require_coach(call)
    job = reviewer.find(key)
    if job is None:
        if not call.services.warm_up.ready:
            raise Refusal("starting")
        call.services.rates.requests.spend(call.address, HEAVY_REQUEST)
        job = reviewer.start(key, read(), call.address)
    await asyncio.wait([job.story], timeout=LONG_POLL_SECONDS)
    if not job.story.done():
        return answer({"progress": job.progress, "place": reviewer.queue.index(job)}, 202)
    story, headers = job.story.result(), {"cache-control": "no-store", "vary": "accept-encoding"}
    if story is None:
        reviewer.forget(key)
        raise Refusal("internal")
    if "gzip" in call.request.headers.get("accept-encoding", ""):
        headers["content-encoding"] = "gzip"
    else:
        story = gzip.decompress(story)
    return Response(story, headers=headers, media_type="application/json")
