"""The web application."""

import re

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from mooove.server.http.guard import Guard
from mooove.server.routes import api, inviting, live, monitoring, pages, players
from mooove.server.services import Services
from mooove.tables.refusals import Refusal

ROUTERS = [module.router for module in (api, inviting, players, pages, monitoring)]
# A snapshot is too small, and too frequent, to be worth compressing.
COMPRESSED = re.compile(r"/static/|/reviews?$")


def make_app(services: Services) -> ASGIApp:
    http = FastAPI(openapi_url=None, redirect_slashes=False)
    for router in ROUTERS:
        http.include_router(router)
    http.add_exception_handler(HTTPException, _in_our_words)
    http.add_middleware(Guard, services=services)
    compressing = GZipMiddleware(http, minimum_size=100, compresslevel=6)
    # FastAPI's layers would hold 10 KB for each open socket.
    sockets = Guard(live.serve, services)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        plain = http if scope["type"] == "http" else sockets
        is_large = plain is http and COMPRESSED.search(scope["path"])
        await (compressing if is_large else plain)(scope, receive, send)

    return app


async def _in_our_words(_: Request, error: Exception) -> Response:
    wrong_method = isinstance(error, HTTPException) and error.status_code == 405
    raise Refusal("bad-method" if wrong_method else "not-found")
