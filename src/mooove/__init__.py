"""Cosmic Cows and Long Cow. What this module exports is the whole public interface.

Names are imported on first use, so that `mooove --help` waits for no library.
"""

TYPE_CHECKING = False  # Importing `typing` would lengthen the moment in which Ctrl-C is untidy.

if TYPE_CHECKING:
    from mooove import rl as rl
    from mooove.bots import load_bot as load_bot
    from mooove.bots import play as play
    from mooove.coach import advise as advise
    from mooove.core.engine import CHANCE as CHANCE
    from mooove.core.engine import OVER as OVER
    from mooove.core.errors import IllegalAction as IllegalAction
    from mooove.core.events import Event as Event
    from mooove.core.game import Game as Game
    from mooove.core.playouts import playouts as playouts
    from mooove.core.state import Outcome as Outcome
    from mooove.core.state import State as State
    from mooove.core.view import View as View
    from mooove.games import load as load
    from mooove.match import Bot as Bot
    from mooove.match import Record as Record

_HOMES = {
    "CHANCE": "core.engine",
    "OVER": "core.engine",
    "Bot": "match",
    "Event": "core.events",
    "Game": "core.game",
    "IllegalAction": "core.errors",
    "Outcome": "core.state",
    "Record": "match",
    "State": "core.state",
    "View": "core.view",
    "advise": "coach",
    "load": "games",
    "load_bot": "bots",
    "play": "bots",
    "playouts": "core.playouts",
}

if not TYPE_CHECKING:
    __all__ = [*_HOMES, "rl"]

    def __getattr__(name: str) -> object:
        import importlib

        if name == "rl":
            return importlib.import_module("mooove.rl")
        if name not in _HOMES:
            raise AttributeError(f"module 'mooove' has no attribute {name!r}")
        globals()[name] = getattr(importlib.import_module(f"mooove.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
