"""What the host's token may do."""

from fastapi import APIRouter, Response

from mooove.match.record import DEFAULT_STAND_IN
from mooove.server import bodies, seating
from mooove.server.calls import Call, ThisCall, answer
from mooove.server.errors import Refusal
from mooove.server.players import require_absent
from mooove.server.seats import hash_token, new_secret
from mooove.server.table import Entry, Table

WATCH_CODE_SECONDS = 300

router = APIRouter(prefix="/api/tables/{table_id}")


async def _hosts_table(call: Call) -> Table:
    table = await call.members_table()
    table.require_host(call.token_hash)
    return table


@router.post("/seats/{seat}/bot")
async def seat_bot(call: ThisCall, seat: int) -> Response:
    table = await _hosts_table(call)
    name = (await call.body(bodies.ChosenBot)).bot or DEFAULT_STAND_IN
    bot = await call.services.roster.named_for(table.game, name)
    return await call.change(table, lambda table: seating.seat_bot(table, seat, bot))


@router.post("/seats/{seat}/free")
async def free(call: ThisCall, seat: int) -> Response:
    table = await _hosts_table(call)
    await call.require_no_fields()
    return await call.change(table, lambda table: seating.free(table, seat))


@router.post("/seats/{seat}/reissue")
async def reissue(call: ThisCall, seat: int) -> Response:
    table = await _hosts_table(call)
    await call.require_no_fields()
    call.services.rates.seats.spend(call.address)
    claim = new_secret()
    tables = await call.services.hall.with_rematches(table)

    def decide(table: Table) -> Entry:
        entry = seating.make_claim(table, seat, hash_token(claim))
        require_absent(call.services.audience, tables, table.seats[seat].token_hash)
        return entry

    await call.change(table, decide)
    return answer({"seat": seat, "claim": claim})


@router.post("/start")
async def start(call: ThisCall) -> Response:
    table, patience = await call.members_table(), call.services.limits.absence_seconds
    first = (await call.body(bodies.First)).first
    return await call.change(
        table, lambda table: seating.start(table, call.token_hash, first, patience)
    )


@router.post("/switches")
async def switches(call: ThisCall) -> Response:
    table = await _hosts_table(call)
    allowed = (await call.body(bodies.Switches)).hints
    entry = {"kind": "hints", "allowed": allowed}
    return await call.change(table, lambda table: None if table.hints == allowed else entry)


@router.post("/watch-code")
async def watch_code(call: ThisCall) -> Response:
    table = await _hosts_table(call)
    await call.require_no_fields()
    await call.services.hall.refresh(table)
    if not table.started:
        raise Refusal("not-started")
    call.services.rates.seats.spend(call.address)
    code = await call.services.store.issue_code(table.id, WATCH_CODE_SECONDS, watch=True)
    return answer({"code": code, "seconds": WATCH_CODE_SECONDS})
