"""What this server is, how phones reach it, and the QR code that leads them here."""

import asyncio
import io
from importlib.metadata import version

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field

from mooove.server import push
from mooove.server.http.messages import answer, is_owner, read_typed_body
from mooove.server.network.addresses import home_addresses, is_private, parse_address
from mooove.server.services import Services
from mooove.tables.commands import Body
from mooove.tables.limits import HEAVY_REQUEST
from mooove.tables.refusals import Refusal

VERSION = version("mooove")

router = APIRouter(prefix="/api")


class ChosenAddress(Body):
    address: str | None = None


class QrText(Body):
    text: str = Field(min_length=1, max_length=500)


@router.get("/server")
async def about_server(request: Request) -> Response:
    services: Services = request.scope["services"]
    addresses = await asyncio.to_thread(home_addresses) if is_owner(request) else []
    return answer(
        {
            "version": VERSION,
            "owner": is_owner(request),
            "local": request.scope["address"] is None,
            "public": services.settings.is_public,
            "push": push.is_installed(),
            "lan": services.network.is_open,
            "url": services.settings.public_url or await _url_for_phones(request, services),
            "addresses": [{"address": one.address, "adapter": one.adapter} for one in addresses],
            **services.tables.facts(),
        }
    )


@router.post("/server/lan")
async def invite_phones(request: Request) -> Response:
    if not is_owner(request):
        raise Refusal("owner-only")
    request.scope["services"].network.invite_phones(
        (await read_typed_body(request, ChosenAddress)).address
    )
    return await about_server(request)


@router.post("/qr")
async def qr_code(request: Request) -> Response:
    text, picture = (await read_typed_body(request, QrText)).text, io.BytesIO()
    request.scope["services"].rate_limits.spend("requests", request.scope["address"], HEAVY_REQUEST)
    code = await asyncio.to_thread(segno.make_qr, text)
    code.save(picture, kind="svg", light="white", omitsize=True, xmldecl=False)
    return answer(picture.getvalue(), media_type="image/svg+xml")


async def _url_for_phones(request: Request, services: Services) -> str | None:
    """A phone passes on the address that has worked for it."""
    came_to = str(parse_address(request.scope["server"][0]))
    if is_private(came_to) and not is_owner(request):
        return services.network.url(came_to)
    return await asyncio.to_thread(services.network.home_url)
