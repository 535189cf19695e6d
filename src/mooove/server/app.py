"""The web application."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from mooove.server.errors import Refusal
from mooove.server.guard import Guard
from mooove.server.routes import coach, host, live, lobby, metrics, pages, play
from mooove.server.services import Services

ROUTERS = [module.router for module in (play, host, lobby, coach, pages, metrics)]


def make_app(services: Services) -> ASGIApp:
    http = FastAPI(openapi_url=None, redirect_slashes=False)
    for router in ROUTERS:
        http.include_router(router)
    http.add_exception_handler(HTTPException, _in_our_words)
    http.add_exception_handler(RequestValidationError, _in_our_words)
    http.add_middleware(Guard, services=services)
    # FastAPI's layers would hold 10 KB for each open socket.
    sockets = Guard(live.serve, services)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await (http if scope["type"] == "http" else sockets)(scope, receive, send)

    return app


async def _in_our_words(_: Request, error: Exception) -> Response:
    wrong_method = isinstance(error, HTTPException) and error.status_code == 405
    raise Refusal("bad-method" if wrong_method else "not-found")
