"""Keeping a game that is cut short."""

import os
import secrets
import shlex
import subprocess
import sys
import time
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from mooove.bots.loading import is_file_bot
from mooove.core.errors import InputError, printable
from mooove.core.files import data_folder, naming
from mooove.match import Record


def set_aside(path: Path) -> None:
    """Move an earlier file out of a new game's way, so that repeating a command loses nothing."""
    path = path.expanduser()
    with naming(path):
        if path.is_file() and path.stat().st_size:
            names = (path.with_name(f"{path.stem}.{number}{path.suffix}") for number in count(1))
            kept = path.rename(next(name for name in names if not name.exists()))
            print(printable(f"The earlier {path.name} is now {kept.name}."))


def save_for_later(record: Record, path: Path | None) -> str:
    """Save where asked, or failing that in the data folder. Returns what to tell the player."""
    trouble = ""
    if path is not None:
        try:
            record.save(path)
        except InputError as error:
            trouble, path = f"{error}\n", None
    if path is None:
        folder = data_folder() / "saved"
        with naming(folder):
            folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{record.game.name}-{time.strftime('%Y%m%d')}-{secrets.token_hex(3)}.json"
        record.save(path)
    players = record.players if any(map(is_file_bot, record.players)) else []
    command = _as_typed([*_program(), "play", record.game.name, *players, "--resume", str(path)])
    return f"{trouble}The game is saved. To carry on:\n  {printable(command)}"


def _program() -> list[str]:
    """How this run was started, since `mooove` may not be on the PATH."""
    if launcher := os.environ.get("MOOOVE_LAUNCHER"):
        return launcher.split(os.pathsep)
    return [sys.executable, "-m", "mooove"] if sys.argv[0].endswith(".py") else ["mooove"]


def _as_typed(words: Sequence[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
