"""The web application."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from mooove.server.errors import Refusal
from mooove.server.guard import Guard
from mooove.server.routes import host, live, lobby, metrics, pages, play
from mooove.server.services import Services

ROUTERS = [play.router, live.router, host.router, lobby.router, pages.router, metrics.router]


def make_app(services: Services) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    for router in ROUTERS:
        app.include_router(router)
    app.add_exception_handler(HTTPException, _in_our_words)
    app.add_exception_handler(RequestValidationError, _in_our_words)
    app.add_middleware(Guard, services=services)
    return app


async def _in_our_words(_: Request, error: Exception) -> Response:
    wrong_method = isinstance(error, HTTPException) and error.status_code == 405
    raise Refusal("bad-method" if wrong_method else "not-found")
