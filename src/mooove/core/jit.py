"""What the decorators ask of Numba: options, the cache, and the notice that explains the wait."""

import functools
import logging
from collections.abc import Callable
from types import FunctionType
from typing import Any

import numba

from mooove.core import intrinsics, structs
from mooove.core.cache import cache_folder, modules_behind
from mooove.core.cache_files import use_checked_files
from mooove.core.linking import EntryPointCompiler, make_linkable

# Without bounds checks a mistake scores a game wrongly instead of failing.
_ALWAYS = {"boundscheck": True, "error_model": "numpy", "fastmath": False}
_SHORT_RULE_LINES = 16


def register_rule(function: Callable[..., Any], options: dict[str, Any]) -> None:
    body = options.pop("compile_as", function)
    # Bounds checks make a short rule look too big to inline, which would halve a playout's speed.
    is_short = len({line for *_, line in body.__code__.co_lines()}) <= _SHORT_RULE_LINES
    make_linkable(function, body, {**_ALWAYS, "forceinline": is_short, **options})


def entry_point(function: Callable[..., Any], options: dict[str, Any]) -> Any:
    modules = modules_behind(function)
    folder = cache_folder(modules, f"{numba.__version__} {options}")
    # Each game makes its own copy of a generic function, and their symbols must differ.
    twin = FunctionType(
        function.__code__, function.__globals__, None, function.__defaults__, function.__closure__
    )
    twin.__qualname__ = f"{function.__name__}_{folder.name if folder else id(twin)}"
    flags = {**_ALWAYS, "no_cfunc_wrapper": True, **options}
    dispatcher = numba.njit(pipeline_class=EntryPointCompiler, **flags)(twin)
    if folder:
        users_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher.enable_caching()
            use_checked_files(dispatcher)
        finally:
            numba.config.CACHE_DIR = users_folder
    numba.core.event.register("numba:compile", _Announcer(dispatcher))
    return dispatcher


def quickest_way_in(dispatcher: Any, arguments: tuple[Any, ...]) -> Any:
    """Numba spends over a microsecond a call finding out types that these classes settle."""
    if all(isinstance(one, structs.Struct) or type(one) in (int, float) for one in arguments):
        return dispatcher.compile(tuple(map(numba.typeof, arguments)))
    return dispatcher


class _Announcer(numba.core.event.Listener):  # type: ignore[misc]
    def __init__(self, dispatcher: Any) -> None:
        self.dispatcher = dispatcher

    def on_start(self, event: Any) -> None:
        if event.data["dispatcher"] is self.dispatcher:
            _announce_once()

    def on_end(self, event: Any) -> None:
        pass


@functools.cache
def _announce_once() -> None:
    logging.getLogger("mooove.compile").warning(
        "Compiling the rules and bots for this computer. This happens once, and takes a moment."
    )


intrinsics.register()
