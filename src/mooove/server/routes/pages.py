"""The browser client's files."""

import mimetypes
import zlib
from contextlib import suppress
from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.responses import HTMLResponse
from starlette.staticfiles import StaticFiles

from mooove.tables.refusals import Refusal
from mooove.web_client import WEB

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
    content = _read(path)
    headers = {**REVALIDATE, "etag": f'"{len(content):x}-{zlib.crc32(content):x}"'}
    if headers["etag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=mimetypes.guess_type(path)[0])


def _read(path: str) -> bytes:
    """A page is 200 small files, and handing each to a thread would cost more than reading it."""
    with suppress(OSError, ValueError):
        file, is_found = _files.lookup_path(path)
        if is_found and ".." not in path:
            return Path(file).read_bytes()
    raise Refusal("not-found")
