"""Keeping every game, wherever there is room for it."""

import json
import os
import secrets
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from mooove.cli.outputs import check_output
from mooove.core.errors import InputError, printable
from mooove.core.files import make_data_subfolder, naming, unused_name
from mooove.match import Record


def make_way_for_record(path: Path, inputs: Sequence[Path | None]) -> None:
    """Move an earlier record aside, so that repeating a command loses nothing."""
    check_output(path, "a game's record", _is_record, inputs)
    path = path.expanduser()
    with naming(path):
        if path.is_file() and path.stat().st_size:
            kept = path.rename(unused_name(path))
            print(printable(f"The earlier {path.name} is now {kept.name}."))


def _is_record(path: Path) -> bool:
    with suppress(InputError):
        Record.load(path)
        return True
    return False


class Saver:
    """Saves where asked, or else in the first folder that can be written. A record names every
    card in every hand, so a new file is private."""

    def __init__(self, record: Record, path: Path | None) -> None:
        self._record = record
        self._asked_for = path
        self._path = path.expanduser() if path else None
        self._trouble = ""

    def save(self) -> None:
        if self._path is not None and self._try(self._path.parent.absolute, self._path.name):
            return
        name = f"{self._record.game.name}-{time.strftime('%Y%m%d')}-{secrets.token_hex(3)}.json"
        folders = (lambda: make_data_subfolder("saved"), Path.cwd, _temporary_folder)
        if not any(self._try(folder, name) for folder in folders):
            self._path = None

    def _try(self, find_folder: Callable[[], Path], name: str) -> bool:
        try:
            path = find_folder() / name
            self._record.save(path, private=True)
        except (InputError, OSError) as error:
            self._trouble = self._trouble or f"{printable(error)}\n"
            return False
        self._path = path
        return True

    def how_to_resume(self, players: Sequence[str]) -> str:
        return self._tell("To carry on", ["play", self._record.game.name, *players, "--resume"])

    def how_to_review(self) -> str:
        """Nothing, if the game is where the player asked for it."""
        is_as_asked = self._asked_for is not None and not self._trouble
        return "" if is_as_asked else self._tell("To review it", ["review"])

    def _tell(self, purpose: str, arguments: list[str]) -> str:
        if self._path is None:
            record = json.dumps(self._record.to_json())
            return f"{self._trouble}No folder can be written. Copy this into a file:\n{record}"
        command = printable(_as_typed([*_program(), *arguments, str(self._path)]))
        return f"{self._trouble}The game is saved. {purpose}:\n  {command}"


def _temporary_folder() -> Path:
    return Path(tempfile.gettempdir())


def _program() -> list[str]:
    """How this run was started, since `mooove` may not be on the PATH."""
    if launcher := os.environ.get("MOOOVE_LAUNCHER"):
        return launcher.split(os.pathsep)
    return [sys.executable, "-m", "mooove"] if sys.argv[0].endswith(".py") else ["mooove"]


def _as_typed(words: Sequence[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
