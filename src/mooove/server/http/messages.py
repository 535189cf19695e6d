"""Reading a request, and wording an answer or a refusal in HTTP."""

import asyncio
from typing import Any

from fastapi import Request, Response
from pydantic_core import to_json
from starlette.requests import ClientDisconnect

from mooove.server.settings import Limits
from mooove.tables.commands import BodyT, parse_body
from mooove.tables.refusals import Refusal
from mooove.tables.seats import hash_token
from mooove.tables.service import Caller

_CODES = {
    400: "bad-host",
    401: "bad-token bad-player bad-claim",
    403: "not-your-turn seat-only host-only owner-only bad-origin resigned no-mooer hints-off "
    "public-server",
    404: "no-table no-player no-code not-found",
    405: "bad-method",
    408: "too-slow",
    409: "stale-step not-started already-started game-over not-over table-full seat-taken "
    "seats-free not-a-player player-present too-soon no-network moved has-clock "
    "already-seated no-push",
    413: "too-large",
    422: "illegal-action bad-request bad-options bad-record bad-position bad-name bad-seat "
    "unknown-game unknown-bot bot-refuses weak-stand-in not-your-decision bad-endpoint",
    429: "too-fast too-many busy",
    500: "damaged-table damaged-database internal",
    503: "storage-unavailable disk-full starting",
}
STATUSES = {code: status for status, codes in _CODES.items() for code in codes.split()}


def caller_of(request: Request) -> Caller:
    header = request.headers.get("authorization")
    if header is None:
        return Caller(None, request.scope["address"])
    scheme, _, token = header.strip().partition(" ")
    token = token.strip() if scheme.lower() == "bearer" else ""
    return Caller(hash_token(token), request.scope["address"])


async def read_body(request: Request, limits: Limits) -> bytes:
    too_large = Refusal("too-large", f"A body has at most {limits.body_bytes:,} bytes.")
    if int(request.headers.get("content-length", 0)) > limits.body_bytes:
        raise too_large
    data = bytearray()
    try:
        async with asyncio.timeout(limits.arrival_seconds):
            async for chunk in request.stream():
                data += chunk
                if len(data) > limits.body_bytes:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Refusal("too-slow") from None
    return bytes(data)


async def read_typed_body(request: Request, shape: type[BodyT]) -> BodyT:
    limits = request.scope["services"].limits
    return parse_body(shape, await read_body(request, limits), limits.nesting)


def is_owner(request: Request) -> bool:
    return caller_of(request).token_hash == hash_token(request.scope["services"].settings.owner_key)


def answer(value: Any, status: int = 200, media_type: str = "application/json") -> Response:
    """Bytes are sent as they are. FastAPI's own encoder would cost a quarter of our speed."""
    content = value if isinstance(value, bytes) else to_json(value)
    return Response(content, status, {"cache-control": "no-store"}, media_type)


def refusal_response(refusal: Refusal) -> Response:
    response = answer(refusal.to_json(), STATUSES[refusal.code])
    if response.status_code == 401:
        response.headers["www-authenticate"] = "Bearer"
    if response.status_code in (429, 503):
        response.headers["retry-after"] = "1"
    return response
