"""Getting lost players back: from the browser's cookie, or from a home server's owner."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from mooove.server.http.messages import answer, is_owner, read_typed_body
from mooove.server.services import Services
from mooove.tables.commands import Body
from mooove.tables.refusals import Refusal
from mooove.tables.seats import SECRET

COOKIE = "mooove-players"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow
MOST_TOKENS = 100

router = APIRouter(prefix="/api")


class Tokens(Body):
    tokens: list[Annotated[str, Field(pattern=f"^{SECRET.pattern}$")]] = Field(
        max_length=MOST_TOKENS
    )


@router.get("/device/players")
async def kept_players(request: Request) -> Response:
    """The only route that reads the cookie."""
    return answer({"tokens": SECRET.findall(request.cookies.get(COOKIE, ""))})


@router.post("/device/players")
async def keep_players(request: Request) -> Response:
    tokens, response = (await read_typed_body(request, Tokens)).tokens, answer({})
    # With no path, a cookie goes only to this route's folder, under any prefix.
    response.set_cookie(
        COOKIE,
        ".".join(tokens),
        max_age=COOKIE_SECONDS if tokens else 0,
        path=None,
        secure=request.headers.get("origin", "").startswith("https:"),
        httponly=True,
        samesite="strict",
    )
    return response


@router.get("/server/players")
async def list_players(request: Request) -> Response:
    return answer(await _at_home(request).tables.list_players())


@router.post("/server/players/{player}/hand-back")
async def hand_back(request: Request, player: str) -> Response:
    tables = _at_home(request).tables
    if not SECRET.fullmatch(player):
        raise Refusal("no-player")
    return answer(await tables.make_player_claim(player))


def _at_home(request: Request) -> Services:
    services: Services = request.scope["services"]
    if services.settings.is_public:
        raise Refusal("public-server")
    if not is_owner(request):
        raise Refusal("owner-only")
    return services
