"""The owner's key, and finding the server that is already running on a data folder."""

import json
import re
from contextlib import suppress
from pathlib import Path

import psutil

from mooove.core.errors import InputError
from mooove.core.files import write_text
from mooove.tables.seats import new_secret

KEY = re.compile(rb"[\w-]{22}")


def owner_key(folder: Path) -> str:
    """Made once for a data folder. Where it cannot be stored, it lasts as long as the server."""
    file = folder / "owner-key"
    with suppress(OSError):
        if stored := KEY.fullmatch(file.read_bytes().strip()):
            return stored[0].decode()
    key = new_secret()
    with suppress(InputError):
        write_text(file, f"{key}\n", private=True)
    return key


def running_lobby(folder: Path, database: str) -> str | None:
    """The address of another process that serves these games from this folder."""
    with suppress(OSError, ValueError, LookupError, TypeError, psutil.Error):
        noted = json.loads((folder / "server.json").read_bytes())
        process = psutil.Process(noted["process"])
        # Process ids are used again, but not by a process that listens on the same port.
        ports = {link.laddr.port for link in process.net_connections() if link.status == "LISTEN"}
        if noted["database"] == database and noted["port"] in ports:
            return str(noted["url"])
    return None


def note_running(folder: Path, database: str, port: int, url: str) -> None:
    if running_lobby(folder, database) is None:
        noted = {"process": psutil.Process().pid, "database": database, "port": port, "url": url}
        with suppress(InputError):
            write_text(folder / "server.json", json.dumps(noted), private=True)
