"""Finding a bot by its level, or in a user's own file."""

import functools
import importlib.util
import inspect
import re
import sys
from contextlib import suppress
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

_LARGEST_SETTING = 10**12
_KINDS = {bool: "true or false", int: f"a whole number from 0 to {_LARGEST_SETTING:,}", str: "text"}
_SETTING = re.compile(r":\s*([^\W\d]\w*)\s*=")


def load_bot(name: str, seed: int | None = None) -> Bot:
    """A bot by its level, or as "file.py:ClassName". Either may be followed by ":keyword=value"."""
    name, settings = split_settings(bot_name(name))
    seed = checked_seed(seed)
    if name in LEVELS:
        return Level(name, seed, **settings)
    return BotFile.read(name).make(seed, **settings)


def bot_name(name: str) -> str:
    """A level as it is properly spelt, or a file's bot as it was given, with any settings."""
    bare = without_settings(name) if isinstance(name, str) else name
    if is_file_bot(bare):
        return name.strip()
    return find_name(bare, LEVELS, "bot") + name[len(bare) :].strip()


def is_file_bot(name: object) -> bool:
    return isinstance(name, str) and bool(re.search(r"(?i)\.py\s*(:|$)", without_settings(name)))


def file_of(name: str) -> Path | None:
    return Path(without_settings(name).rpartition(":")[0]) if is_file_bot(name) else None


def without_settings(name: str) -> str:
    return _SETTING.split(name)[0]


def split_settings(name: str) -> tuple[str, dict[str, Any]]:
    """A bot's bare name, and the keywords for its class."""
    bare, *parts = _SETTING.split(name)
    keywords = parts[::2]
    if "seed" in keywords:
        raise InputError(f"{quote(name)}: a bot is given its seed, so its name may not set one.")
    if len(set(keywords)) < len(keywords):
        raise InputError(f"{quote(name)} sets one keyword twice.")
    return bare.strip(), dict(zip(keywords, map(_value_of, parts[1::2]), strict=True))


def _value_of(text: str) -> Any:
    text = text.strip()
    for number in (int, float):
        with suppress(ValueError):
            return number(text)
    return {"true": True, "false": False}.get(text.lower(), text)


class Level:
    """Plays any game, by the class named after the level in that game's folder of bots."""

    def __init__(self, name: str, seed: int | None, /, **settings: Any) -> None:
        self.name = name
        self.settings = settings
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
        bot_class: Any = Uniform
        for level in reversed(LEVELS[1 : LEVELS.index(self.name) + 1]):
            if module := import_if_present(f"mooove.bots.{folder_of(game)}.{level}"):
                bot_class = getattr(module, level.title())
                break
        _check_settings(self.name, bot_class, self.settings)
        bot: Bot = bot_class(seed=self._seed, **self.settings)
        return bot


def _check_settings(level: str, bot_class: type, settings: dict[str, Any]) -> None:
    """A value is a count or a switch where its default is one, and otherwise text."""
    parameters = inspect.signature(bot_class).parameters.values() if settings else ()
    defaults = {one.name: one.default for one in parameters if one.name not in ("seed", "networks")}
    for keyword, value in settings.items():
        if keyword == "networks" and isinstance(value, dict):
            continue
        if keyword not in defaults:
            known = ", ".join(defaults) or "none"
            raise InputError(
                f"In this game {level} has no setting {quote(keyword)}. It has {known}."
            )
        kind = type(defaults[keyword]) if isinstance(defaults[keyword], int) else str
        is_out_of_range = isinstance(value, int) and not 0 <= value <= _LARGEST_SETTING
        if type(value) is not kind or is_out_of_range:
            raise InputError(f"{keyword}: must be {_KINDS[kind]}, not {quote(value)}.")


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

    def make(self, seed: int | None, /, **settings: Any) -> Bot:
        with naming(self.file):
            try:
                bot_class = getattr(_run_as_module(self.path, self.source), self.class_name)
                bot = bot_class(seed=seed, **settings)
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
