"""The games. Each folder here is one, and its `ruleset` module names it as `RULESET`.

Every command's help lists the names, so this module imports nothing slow until a game is loaded.
"""

import importlib
import pkgutil
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from mooove.core.names import find_name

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
    return Game(ruleset(ruleset.options_class.read(options)))


def find_ruleset(name: object) -> type["Ruleset[Any, Any, Any]"]:
    folder = folder_of(find_name(name, GAME_NAMES, "game"))
    module = importlib.import_module(f"{__name__}.{folder}.ruleset")
    ruleset: type[Ruleset[Any, Any, Any]] = module.RULESET
    return ruleset


def folder_of(game_name: str) -> str:
    return game_name.replace("-", "_")
