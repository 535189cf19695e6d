"""Making a table, sitting down and playing."""

from fastapi import APIRouter, Response

from mooove.match.record import DEFAULT_STAND_IN
from mooove.server import bodies, moves, seating, snapshots
from mooove.server.calls import ThisCall, answer
from mooove.server.catalogue import describe_rules, load_for_seats
from mooove.server.errors import Refusal
from mooove.server.player_names import clean_name
from mooove.server.players import claim_seat, play_move
from mooove.server.seats import (
    FREE,
    HUMAN,
    Seat,
    hash_token,
    new_secret,
)
from mooove.server.table import OVER, Entry, Table

REACTIONS = ("hello", "wow", "laugh", "oops", "well-played", "good-game")
MOO = "moo"
JOIN_CODE_SECONDS = 7 * 24 * 3600

router = APIRouter(prefix="/api/tables")


@router.post("/{table_id}/actions")
async def act(call: ThisCall) -> Response:
    table = await call.members_table()
    await play_move(call.services.hall, table, call.token_hash, await call.body(bodies.Move))
    return answer(snapshots.snapshot(table, call.token_hash))


@router.post("/{table_id}/preview")
async def preview(call: ThisCall) -> Response:
    table = await call.members_table()
    move = await call.body(bodies.Move)
    await call.services.hall.refresh(table)
    state, texts = moves.try_move(table, call.token_hash, move) or (table.state, [])
    return answer(snapshots.preview(table, call.token_hash, state, len(texts)))


@router.get("/{table_id}")
async def look(call: ThisCall) -> Response:
    return answer(snapshots.snapshot(await call.table(), call.token_hash))


@router.post("")
async def create(call: ThisCall) -> Response:
    services = call.services
    body = await call.body(bodies.NewTable)
    game = load_for_seats(body.game, body.options or {}, len(body.seats))
    bots = [
        None if name.strip().lower() == HUMAN else await services.roster.named_for(game, name)
        for name in body.seats
    ]
    seats = [Seat(bot=bot, colour=number) for number, bot in enumerate(bots)]
    people = sum(seat.kind == FREE for seat in seats)
    if people < len(seats):
        services.bots.check_room()
    services.rates.tables.spend(call.address)
    services.rates.spend_on_replay(call.address, len(body.actions or []) + len(body.script or []))
    actions = moves.checked_steps(game, body.actions or [])
    script = moves.checked_steps(game, body.script or [])
    table_id, host_token, code = new_secret(), new_secret(), None
    if people or body.hold:
        code = await services.store.issue_code(table_id, JOIN_CODE_SECONDS, watch=False)
    entry = seating.created(
        game,
        seats,
        hash_token(host_token),
        code=code,
        hold=body.hold,
        hints=people <= 1 if body.hints is None else body.hints,
        script=script,
        continued=len(actions),
        actions=actions,
    )
    await services.hall.create(table_id, entry)
    return answer({"id": table_id, "host_token": host_token, "code": code}, 201)


@router.post("/{table_id}/seats")
async def sit(call: ThisCall, table_id: str) -> Response:
    body = await call.body(bodies.Join)
    table = await call.services.hall.get(table_id)
    token = new_secret()
    player = Seat(clean_name(body.name), hash_token(token))
    call.services.rates.seats.spend(call.address)
    await call.services.hall.change(table, lambda table: seating.join(table, body.seat, player))
    call.services.invitation.note_visit(table.id, call.own_address)
    return answer({"seat": table.seat_of(player.token_hash), "token": token}, 201)


@router.post("/{table_id}/claim")
async def claim(call: ThisCall, table_id: str) -> Response:
    services, token = call.services, new_secret()
    claim_hash = hash_token((await call.body(bodies.Claim)).claim)
    table = await services.hall.get(table_id)
    services.rates.seats.spend(call.address)
    await claim_seat(services.hall, services.audience, table, claim_hash, hash_token(token))
    return answer({"seat": table.seat_of(hash_token(token)), "token": token})


@router.post("/{table_id}/leave")
async def leave(call: ThisCall) -> Response:
    table = await call.members_table()
    await call.require_no_fields()
    await call.services.hall.change(table, lambda table: seating.leave(table, call.token_hash))
    return answer({})


@router.get("/{table_id}/rules")
async def rules(call: ThisCall) -> Response:
    game = (await call.table()).game
    return answer(describe_rules(game) | await call.services.roster.describe(game))


@router.get("/{table_id}/record")
async def record(call: ThisCall) -> Response:
    return answer(snapshots.record_of(await call.table()).to_json())


@router.post("/{table_id}/resign")
async def resign(call: ThisCall) -> Response:
    table = await call.members_table()
    await call.require_no_fields()
    return await call.change(
        table, lambda table: seating.resign(table, table.require_seat(call.token_hash))
    )


@router.post("/{table_id}/seats/{seat}/stand-in")
async def stand_in(call: ThisCall, seat: int) -> Response:
    table = await call.members_table()
    bot = call.services.roster.named((await call.body(bodies.ChosenBot)).bot or DEFAULT_STAND_IN)

    def decide(table: Table) -> Entry | None:
        table.require_member(call.token_hash)
        patience = 0 if call.token_hash == table.host_hash else call.services.limits.absence_seconds
        return seating.stand_in(
            table, seat, bot, call.services.audience.present(table.id), patience
        )

    return await call.change(table, decide)


@router.post("/{table_id}/rematch")
async def rematch(call: ThisCall) -> Response:
    hall = call.services.hall
    table = await call.members_table()
    body = await call.body(bodies.First)
    await hall.refresh(table)
    table.require_member(call.token_hash)
    table.require_status(OVER)
    if table.rematch is None:
        call.services.rates.tables.spend(call.address)
        # The new table must exist before anyone hears of it. One that loses a race is never seen.
        new = await hall.create(new_secret(), seating.rematch_of(table, body.first))
        entry = {"kind": "rematch", "id": new.id}
        await hall.change(table, lambda table: None if table.rematch else entry)
    return answer({"id": table.rematch})


@router.post("/{table_id}/reactions")
async def react(call: ThisCall) -> Response:
    table = await call.members_table()
    name = (await call.body(bodies.Reaction)).reaction
    await call.services.hall.refresh(table)
    seat = table.require_seat(call.token_hash)
    if name not in (*REACTIONS, MOO):
        raise Refusal("bad-request", f"The reactions are: {', '.join(REACTIONS)} and {MOO}.")
    if name == MOO and _mooer(table) != seat:
        raise Refusal("no-mooer")
    call.services.rates.reactions.spend(call.token_hash)
    call.services.audience.react(table.id, seat, name)
    return answer({})


def _mooer(table: Table) -> object:
    ribbons = table.state.view(None).to_json().get("ribbons", {})
    return ribbons.get("longest-cow", {}).get("holder")
