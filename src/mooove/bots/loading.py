"""Finding a bot by its level, or in a user's own file."""

import functools
import importlib.util
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from mooove.bots.uniform import Uniform
from mooove.core.errors import InputError, printable, quote
from mooove.core.files import naming
from mooove.core.names import find_name
from mooove.core.optional import import_if_present
from mooove.core.rng import checked_seed
from mooove.core.view import View
from mooove.games import folder_of
from mooove.match import Bot

LEVELS = ("random", "gentle", "casual", "expert")


def load_bot(name: str, seed: int | None = None) -> Bot:
    """A bot by its level, or as "file.py:ClassName"."""
    name, seed = bot_name(name), checked_seed(seed)
    return Level(name, seed) if name in LEVELS else BotFile.read(name).make(seed)


def bot_name(name: str) -> str:
    """A level as it is properly spelt, or a file's bot as it was given."""
    return name.strip() if is_file_bot(name) else find_name(name, LEVELS, "bot")


def is_file_bot(name: object) -> bool:
    return isinstance(name, str) and re.search(r"\.py\s*(:|$)", name, re.IGNORECASE) is not None


class Level:
    """Plays any game, by the class named after the level in that game's folder of bots."""

    def __init__(self, name: str, seed: int | None, **settings: Any) -> None:
        self.name = name
        self._settings = settings
        self._seed = seed
        self._by_game: dict[str, Bot] = {}

    def choose(self, view: View) -> int | str:
        if not isinstance(view, View) or view.seat != view.to_act:
            raise InputError("A bot chooses from the view of the seat that is to act.")
        return self.for_game(view.game.name).choose(view)

    def for_game(self, game: str) -> Bot:
        if game not in self._by_game:
            self._by_game[game] = self._make(game)
        return self._by_game[game]

    def _make(self, game: str) -> Bot:
        """The next weaker level plays for one that the game does not have."""
        for level in reversed(LEVELS[1 : LEVELS.index(self.name) + 1]):
            if module := import_if_present(f"mooove.bots.{folder_of(game)}.{level}"):
                bot: Bot = getattr(module, level.title())(seed=self._seed, **self._settings)
                return bot
        return Uniform(self._seed)


@dataclass(frozen=True)
class BotFile:
    """A user's bot as its file stood when it was read, however that is edited afterwards."""

    file: str
    path: Path
    source: bytes
    class_name: str

    @classmethod
    def read(cls, name: str) -> "BotFile":
        file, _, class_name = name.rpartition(":")
        if not class_name.isidentifier() or not file:
            raise InputError(f"A bot in a file is named as FILE.py:ClassName, not {quote(name)}.")
        with naming(file):
            path = Path(file).expanduser().resolve()
            return cls(file, path, path.read_bytes(), class_name)

    def make(self, seed: int | None) -> Bot:
        with naming(self.file):
            try:
                bot = getattr(_run_as_module(self.path, self.source), self.class_name)(seed=seed)
            except Exception as error:
                raise InputError(printable(f"{type(error).__name__}: {error}")) from error
            if not isinstance(bot, Bot):
                raise InputError(f"{self.class_name} has no method choose(view).")
        return bot


@functools.cache
def _run_as_module(path: Path, source: bytes) -> ModuleType:
    name = f"mooove_bot_{path.stem}"
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None:
        raise ImportError("it is not a Python file")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    exec(compile(source, path, "exec", dont_inherit=True), module.__dict__)
    return module
