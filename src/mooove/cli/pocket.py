"""`mooove pocket`: the edition that runs wholly in a browser."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from mooove.cli.flags import AsJson, print_json
from mooove.core.errors import InputError, printable

USUAL_PORT = 8667


def pocket(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put the site.")],
    serve: Annotated[
        bool, typer.Option("--serve", help="Then serve it, for this computer alone.")
    ] = False,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help=f"For --serve; {USUAL_PORT} by default.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Build the pocket edition: static files that play on a phone, with no server or network."""
    from mooove.pocket.site import build

    if port is not None and not serve:
        raise InputError("--port is for --serve.")
    folder = folder.expanduser()
    if sys.stderr.isatty():
        print("Building. The first time, this fetches Pyodide and takes a minute.", file=sys.stderr)
    size = build(folder)
    if as_json:
        print_json({"bytes": size, "folder": str(folder)})
    else:
        print(f"Wrote {size / 1e6:.1f} MB to {printable(folder)}. Put it on any static host.")
    if serve:
        _serve(folder, USUAL_PORT if port is None else port)


def _serve(folder: Path, port: int) -> None:
    from functools import partial
    from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
    from typing import ClassVar

    class Handler(SimpleHTTPRequestHandler):
        # Windows takes these from its registry, which may call a script plain text.
        extensions_map: ClassVar = {".js": "text/javascript", ".css": "text/css"}  # type: ignore[misc]

        def log_message(self, *_: object) -> None:
            pass

    ThreadingHTTPServer.request_queue_size = 128
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=folder))
    except OSError as error:
        raise InputError(
            f"Cannot use port {port}: {error.strerror}. Give another --port."
        ) from None
    print(f"It is at http://127.0.0.1:{server.server_port}/  (Ctrl-C stops it.)", file=sys.stderr)
    with server:
        server.serve_forever()
