"""All that touches Numba: struct types, compiling, and the notice that explains the wait."""

import functools
import logging
from collections.abc import Callable
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import intrinsic, overload, register_jitable, typeof_impl

from mooove.core import structs
from mooove.core.cache import cache_folder, modules_behind

# Without bounds checks a mistake scores a game wrongly instead of failing.
_ALWAYS = {"boundscheck": True, "error_model": "numpy"}
_SHORT_RULE_LINES = 16


def register_rule(function: Callable[..., Any], options: dict[str, Any]) -> None:
    # Bounds checks make a short rule look too big to inline, which would halve a playout's speed.
    is_short = len({line for *_, line in function.__code__.co_lines()}) <= _SHORT_RULE_LINES
    register_jitable(**{**_ALWAYS, "forceinline": is_short, **options})(function)


def entry_point(function: Callable[..., Any], options: dict[str, Any]) -> Any:
    modules = modules_behind(function)
    folder = cache_folder(modules, f"{numba.__version__} {options}")
    # Each game makes its own copy of a generic function, and their symbols must differ.
    twin = FunctionType(
        function.__code__, function.__globals__, None, function.__defaults__, function.__closure__
    )
    twin.__qualname__ = f"{function.__name__}_{folder.name if folder else id(twin)}"
    dispatcher = numba.njit(**{**_ALWAYS, "no_cfunc_wrapper": True, **options})(twin)
    if folder:
        users_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_DIR = users_folder
    numba.core.event.register("numba:compile", _Announcer(dispatcher))
    return dispatcher


def quickest_way_in(dispatcher: Any, arguments: tuple[Any, ...]) -> Any:
    """Numba spends over a microsecond a call finding out types that these classes settle."""
    if all(isinstance(argument, structs.Struct) or type(argument) is int for argument in arguments):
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


@functools.cache
def _record_type(struct_class: type) -> Any:
    return numba.from_dtype(np.dtype(struct_class))


def _emit_copy(_typing: Any, target: Any, source: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, pointers: Any) -> None:
        size = context.get_constant(numba.intp, target.size)
        cgutils.raw_memmove(builder, pointers[0], pointers[1], size, 1)

    return (numba.void(target, source), emit) if target == source else None


def _emit_clear(_typing: Any, target: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, pointers: Any) -> None:
        cgutils.memset(builder, pointers[0], context.get_constant(numba.intp, target.size), 0)

    return numba.void(target), emit


_copy, _clear = intrinsic(_emit_copy), intrinsic(_emit_clear)
overload(structs.overwrite)(lambda target, source: lambda target, source: _copy(target, source))
overload(structs.clear)(lambda target: lambda target: _clear(target))
typeof_impl.register(structs.Struct)(lambda value, _context: _record_type(value.__class__))
