"""The games. Each folder here is one, and its `ruleset` module names it as `RULESET`.

Every command's help lists the names, so this module imports nothing slow until a game is loaded.
"""

import importlib
import pkgutil
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from mooove.core.errors import BadChoice, quote
from mooove.core.names import find_name, squash

if TYPE_CHECKING:
    from mooove.core.game import Game
    from mooove.core.ruleset import Ruleset

GAME_NAMES = tuple(
    module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__) if module.ispkg
)


def load(name: str, /, **options: Any) -> "Game":
    """A game by name, with any of its options and perhaps a `preset`."""
    return load_with(name, options)


def load_with(name: object, options: Mapping[Any, Any]) -> "Game":
    from mooove.core.game import Game

    ruleset = find_ruleset(name)
    try:
        return Game(ruleset(ruleset.options_class.read(options)))
    except BadChoice:
        _refuse_another_games_rules(ruleset, options)
        raise


def _refuse_another_games_rules(
    ruleset: type["Ruleset[Any, Any, Any]"], options: Mapping[Any, Any]
) -> None:
    for other in map(find_ruleset, GAME_NAMES):
        for name, value in options.items():
            if _knows(other, name, value) and not _knows(ruleset, name, value):
                typed = quote(value if squash(name) == "preset" else name)
                message = f"These rules are for {other.title}: {ruleset.title} has no {typed}."
                raise BadChoice(message, "other-game", game=other.name, typed=typed) from None


def _knows(ruleset: type["Ruleset[Any, Any, Any]"], name: object, value: object) -> bool:
    if isinstance(name, str) and squash(name) == "preset":
        return isinstance(value, str) and squash(value) in ruleset.options_class.presets
    return ruleset.options_class.has_option(name)


def find_ruleset(name: object) -> type["Ruleset[Any, Any, Any]"]:
    folder = folder_of(find_name(name, GAME_NAMES, "game"))
    module = importlib.import_module(f"{__name__}.{folder}.ruleset")
    ruleset: type[Ruleset[Any, Any, Any]] = module.RULESET
    return ruleset


def folder_of(game_name: str) -> str:
    return game_name.replace("-", "_")
