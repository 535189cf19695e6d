"""One HTTP request, as a route sees it, and its answer."""

import asyncio
import codecs
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from pydantic_core import to_json
from starlette.requests import ClientDisconnect

from mooove.server.bodies import Body, BodyT, checked, read_json
from mooove.server.errors import Refusal
from mooove.server.hall import Decision
from mooove.server.seats import hash_token
from mooove.server.services import Services
from mooove.server.snapshots import snapshot
from mooove.server.table import Table


class Call:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.services: Services = request.scope["services"]
        self.address: str | None = request.scope["address"]
        """What rate limits count by; None for this computer, which is exempt."""

    @property
    def token_hash(self) -> str | None:
        header = self.request.headers.get("authorization")
        if header is None:
            return None
        scheme, _, token = header.strip().partition(" ")
        if scheme.lower() != "bearer":
            raise Refusal("bad-token")
        return hash_token(token.strip())

    @property
    def is_owner(self) -> bool:
        return self.token_hash == hash_token(self.services.settings.owner_key)

    @property
    def own_address(self) -> str:
        """The address of ours that the request came to."""
        return str(self.request.scope["server"][0])

    async def data(self) -> bytes:
        limits = self.services.limits
        too_large = Refusal("too-large", f"A body has at most {limits.body_bytes:,} bytes.")
        if int(self.request.headers.get("content-length", 0)) > limits.body_bytes:
            raise too_large
        data = bytearray()
        try:
            async with asyncio.timeout(limits.arrival_seconds):
                async for chunk in self.request.stream():
                    data += chunk
                    if len(data) > limits.body_bytes:
                        raise too_large
        except (TimeoutError, ClientDisconnect):
            raise Refusal("too-slow") from None
        return bytes(data)

    async def body(self, shape: type[BodyT]) -> BodyT:
        data = (await self.data()).removeprefix(codecs.BOM_UTF8)
        return checked(shape, read_json(data or b"{}", self.services.limits.nesting))

    async def require_no_fields(self) -> None:
        await self.body(Body)

    async def table(self) -> Table:
        """The table in the path, up to date, for a spectator or anyone with a token of it."""
        table = await self.services.hall.fresh(self.request.path_params["table_id"])
        if not table.knows(self.token_hash):
            raise Refusal("bad-token")
        return table

    async def members_table(self) -> Table:
        """The table in the path, for someone with a token of it who is about to `change` it."""
        table = await self.services.hall.get(self.request.path_params["table_id"])
        if not table.knows(self.token_hash):
            await self.services.hall.refresh(table)
        table.require_member(self.token_hash)
        if self.address is not None:
            self.services.rates.actions.spend(self.token_hash)
        return table

    async def change(self, table: Table, decide: Decision) -> Response:
        """Make a change, and answer with the caller's snapshot."""
        await self.services.hall.change(table, decide)
        return answer(snapshot(table, self.token_hash))


async def _call(request: Request) -> Call:
    return Call(request)


ThisCall = Annotated[Call, Depends(_call)]


def answer(value: Any, status: int = 200) -> Response:
    """FastAPI's own encoder would cost a quarter of the server's speed."""
    headers = {"cache-control": "no-store"}
    return Response(to_json(value), status, headers, media_type="application/json")


def refusal_response(refusal: Refusal) -> Response:
    response = answer(refusal.to_json(), refusal.status)
    if refusal.status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if refusal.status in (429, 503):
        response.headers["retry-after"] = "1"
    return response
