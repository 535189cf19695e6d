"""The browser client's files."""

import functools
import gzip
import hashlib
import re
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from mooove.server.errors import Refusal

WEB = Path(__file__).parents[2] / "web"
SAFE_PATH = re.compile(r"([\w-]{1,50}/){0,8}[\w-][\w.-]{0,80}", re.ASCII)
# Windows takes these from its registry, which may call a script plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}

router = APIRouter()


class Prepared(NamedTuple):
    plain: bytes
    gzipped: bytes
    etag: str


def has_board(game: str) -> bool:
    return (WEB / "games" / game / "index.js").is_file()


@router.api_route("/", methods=["GET", "HEAD"])
async def lobby(request: Request) -> Response:
    return _send(request, "index.html")


@router.api_route("/t/{table_id}", methods=["GET", "HEAD"])
async def table(request: Request) -> Response:
    return _send(request, "index.html", root=b"../")


@router.api_route("/static/{path:path}", methods=["GET", "HEAD"])
async def static(request: Request, path: str) -> Response:
    return _send(request, path)


def _send(request: Request, path: str, root: bytes = b"./") -> Response:
    file = WEB / path
    if not SAFE_PATH.fullmatch(path) or file.suffix not in MEDIA_TYPES or not file.is_file():
        raise Refusal("not-found")
    prepared = _prepare(file, file.stat().st_mtime_ns, root)
    headers = {"etag": prepared.etag, "cache-control": "no-cache", "vary": "accept-encoding"}
    if prepared.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    content = prepared.plain
    if "gzip" in request.headers.get("accept-encoding", "") and len(prepared.gzipped) < len(
        content
    ):
        content, headers["content-encoding"] = prepared.gzipped, "gzip"
    return Response(content, headers=headers, media_type=MEDIA_TYPES[file.suffix])


@functools.lru_cache(maxsize=1024)
def _prepare(file: Path, _modified: int, root: bytes) -> Prepared:
    content = file.read_bytes().replace(b'="./', b'="' + root)
    etag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'
    return Prepared(content, gzip.compress(content, mtime=0), etag)
