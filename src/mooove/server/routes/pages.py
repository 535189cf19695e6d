"""The browser client's files."""

import mimetypes
from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.responses import HTMLResponse
from starlette.staticfiles import StaticFiles

from mooove.tables.refusals import Refusal

WEB = Path(__file__).parents[2] / "web"
REVALIDATE = {"cache-control": "no-cache"}

# Windows takes these from its registry, which may call a script plain text.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("font/woff2", ".woff2")

router = APIRouter()
_files = StaticFiles(directory=WEB)
_TABLE_PAGE = (WEB / "index.html").read_bytes().replace(b'="./', b'="../')


@router.api_route("/", methods=["GET", "HEAD"])
async def lobby(request: Request) -> Response:
    return await static(request, "index.html")


@router.api_route("/t/{table}", methods=["GET", "HEAD"])
async def table_page() -> Response:
    return HTMLResponse(_TABLE_PAGE, headers=REVALIDATE)


@router.api_route("/static/{path:path}", methods=["GET", "HEAD"])
async def static(request: Request, path: str) -> Response:
    if ".." in path:
        raise Refusal("not-found")
    response = await _files.get_response(path, request.scope)
    response.headers.update(REVALIDATE)
    return response
