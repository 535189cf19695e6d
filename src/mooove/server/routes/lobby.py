"""Finding a table, choosing its rules, and inviting others."""

import asyncio
import io
from importlib.metadata import version
from typing import Any

import segno
from fastapi import APIRouter, Response

from mooove.core.files import decode
from mooove.core.names import squash
from mooove.core.rule_files import MOST_RULE_FILE_BYTES, parse_rule_text, write_rule_text
from mooove.games import GAME_NAMES
from mooove.server import bodies, snapshots
from mooove.server.addresses import home_addresses, is_private, parse_address
from mooove.server.calls import Call, ThisCall, answer
from mooove.server.catalogue import describe_game, describe_rules, load_game, refusing
from mooove.server.errors import Refusal
from mooove.server.player_names import LONGEST_NAME
from mooove.server.rates import HEAVY_REQUEST
from mooove.server.routes.pages import has_board
from mooove.server.routes.play import REACTIONS
from mooove.server.seats import hash_token

VERSION = version("mooove")

router = APIRouter()


@router.get("/healthz")
async def health(call: ThisCall) -> Response:
    if not call.services.warm_up.ready:
        raise Refusal("starting")
    return answer({"status": "ok"})


@router.get("/api/server")
async def about_server(call: ThisCall) -> Response:
    services = call.services
    addresses = await asyncio.to_thread(home_addresses) if call.is_owner else []
    return answer(
        {
            "version": VERSION,
            "owner": call.is_owner,
            "local": call.address is None,
            "lan": services.network.is_open,
            "url": services.settings.public_url or await _url_for_phones(call),
            "addresses": [{"address": one.address, "adapter": one.adapter} for one in addresses],
            "reactions": REACTIONS,
            "experts": not services.warm_up.why_no_experts,
            "max_name": LONGEST_NAME,
            "absence_seconds": services.limits.absence_seconds,
        }
    )


async def _url_for_phones(call: Call) -> str | None:
    """A phone passes on the address that has worked for it."""
    network, came_to = call.services.network, str(parse_address(call.own_address))
    if is_private(came_to) and not call.is_owner:
        return network.url(came_to)
    return await asyncio.to_thread(network.home_url)


@router.post("/api/server/lan")
async def invite_phones(call: ThisCall) -> Response:
    if not call.is_owner:
        raise Refusal("owner-only")
    call.services.network.invite_phones((await call.body(bodies.ChosenAddress)).address)
    return await about_server(call)


@router.post("/api/qr")
async def qr_code(call: ThisCall) -> Response:
    text = (await call.body(bodies.QrText)).text
    call.services.rates.requests.spend(call.address, HEAVY_REQUEST)
    picture = await asyncio.to_thread(_draw_qr_code, text)
    return Response(picture, headers={"cache-control": "no-store"}, media_type="image/svg+xml")


def _draw_qr_code(text: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(text).save(picture, kind="svg", light="white", omitsize=True, xmldecl=False)
    return picture.getvalue()


@router.get("/api/codes/{code}")
async def find_code(call: ThisCall, code: str) -> Response:
    services = call.services
    services.rates.guesses.spend(call.address)
    found = await services.store.find_code(squash(code).upper())
    if found is None:
        raise Refusal("no-code")
    table_id, watch = found
    if not watch and (await services.hall.fresh(table_id)).started:
        raise Refusal("no-code")
    services.rates.guesses.refund(call.address)
    return answer({"id": table_id, "watch": watch})


@router.post("/api/summaries")
async def summaries(call: ThisCall) -> Response:
    wanted = (await call.body(bodies.Summaries)).tables
    call.services.rates.requests.spend(call.address, len(wanted))
    return answer({"tables": [await _summary(call, held) for held in wanted]})


async def _summary(call: Call, held: bodies.HeldTable) -> dict[str, Any]:
    token_hash = None if held.token is None else hash_token(held.token)
    try:
        table = await call.services.hall.fresh(held.id)
        if not table.knows(token_hash):
            raise Refusal("bad-token")
    except Refusal as refusal:
        if refusal.status == 503 or refusal.code == "damaged-database":
            raise
        return {"id": held.id, **refusal.to_json()}
    return {
        "id": table.id,
        **snapshots.summary(table, token_hash),
        "scores": table.state.view(None).to_json()["scores"],
        "created": table.created,
        "updated": table.updated,
    }


@router.get("/api/games")
async def games(call: ThisCall) -> Response:
    listed = [describe_game(name) for name in GAME_NAMES]
    for game in listed:
        standard = (load_game(game["name"], {"players": count}) for count in game["players"])
        game["bots"] = await call.services.roster.playing(*standard)
        game["has_board"] = has_board(game["name"])
    return answer({"games": listed})


@router.post("/api/games/{game}/rules")
async def check_rules(call: ThisCall, game: str) -> Response:
    chosen = load_game(game, (await call.body(bodies.ChosenOptions)).options or {})
    return answer(describe_rules(chosen) | await call.services.roster.describe(chosen))


@router.post("/api/games/{game}/rules/read")
async def read_rules(call: ThisCall, game: str) -> Response:
    data = await call.data()
    if len(data) > MOST_RULE_FILE_BYTES:
        raise Refusal("too-large", f"A rule file has at most {MOST_RULE_FILE_BYTES:,} bytes.")
    call.services.rates.requests.spend(call.address, HEAVY_REQUEST)
    with refusing("bad-options"):
        options = await asyncio.to_thread(parse_rule_text, decode(data))
    rules = describe_rules(load_game(game, options))
    given = [name for name in rules["options"] if squash(name) in map(squash, options)]
    return answer({**rules, "given": given})


@router.post("/api/games/{game}/rules/write")
async def write_rules(call: ThisCall, game: str) -> Response:
    options = (await call.body(bodies.ChosenOptions)).options
    text = write_rule_text(load_game(game, options or {}).options)
    return Response(text, media_type="application/toml")
