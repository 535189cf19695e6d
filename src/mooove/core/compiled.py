"""The two decorators that hide Numba from the rules.

Numba is imported, and a function compiled, only when an entry point is first called. With
MOOOVE_UNCOMPILED=1 that never happens, and a debugger or coverage sees plain Python. Where there
is no Numba, the `optional` entry points run as plain Python and the others refuse.
"""

import functools
import importlib
import os
import threading
from collections.abc import Callable
from types import BuiltinFunctionType, SimpleNamespace
from typing import Any, TypeVar, overload

from mooove.core.numba_status import NumbaMissing, load_numba

Function = TypeVar("Function", bound=Callable[..., Any])

UNCOMPILED = os.environ.get("MOOOVE_UNCOMPILED", "0") not in ("", "0")

_lock = threading.Lock()
_rules_to_register: list[tuple[Callable[..., Any], dict[str, Any]]] = []
_extensions_to_import: list[str] = []
_skipping_optional = False
_load_numba = functools.cache(load_numba)


@overload
def rule(function: Function, /) -> Function: ...
@overload
def rule(**options: Any) -> Callable[[Function], Function]: ...
def rule(function: Any = None, /, **options: Any) -> Any:
    """An inner function: compiled into compiled callers, and plain Python to all others.

    Where loops suit the compiler and arrays suit Python, `compile_as` gives the former.
    """
    if function is None:
        return functools.partial(rule, **options)
    _rules_to_register.append((function, options))
    return function


@overload
def compiled(function: Function, /) -> Function: ...
@overload
def compiled(*, optional: bool = False, **options: Any) -> Callable[[Function], Function]: ...
def compiled(function: Any = None, /, *, optional: bool = False, **options: Any) -> Any:
    """An entry point from Python into compiled code, which may call only `rule` functions.

    `optional` marks one that is quick enough as plain Python for a game between people. The
    others release the GIL. Further options go to Numba.
    """
    if function is None:
        return functools.partial(compiled, optional=optional, **options)
    if UNCOMPILED:
        return function
    entry_point = _EntryPoint(function, optional, options)

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        return entry_point.code_for(arguments)(*arguments)

    call.__dict__["entry_point"] = entry_point
    return call


def extend_compiler(module: str) -> None:
    """Have a module that teaches Numba new functions imported before anything more is compiled."""
    _extensions_to_import.append(module)


def can_compile() -> bool:
    """If not, the experts and the coach take a way that is quick enough without."""
    return not UNCOMPILED and not _load_numba()


def require_numba() -> None:
    """Refuse, before it begins, work that is too slow as plain Python."""
    if not UNCOMPILED and (trouble := _load_numba()):
        raise NumbaMissing(trouble)


def bound(function: Callable[..., int], *structs: Any, last: type) -> Callable[[Any], int]:
    """A `compiled` function of these structs and a number of class `last`, made quick to call."""
    entry_point = getattr(function, "entry_point", None)
    code = function if entry_point is None else entry_point.code_for((*structs, last()))
    if isinstance(code, BuiltinFunctionType):
        # Machine code wants only a struct's `data`, which would be made anew for each call.
        return functools.partial(code, *[SimpleNamespace(data=one.data) for one in structs])
    return functools.partial(code, *structs)


class _EntryPoint:
    def __init__(self, function: Any, optional: bool, options: dict[str, Any]) -> None:
        self._function = function
        self._optional = optional
        self._options = {"nogil": not optional, **options}
        self._dispatcher = None
        self._by_classes: dict[tuple[type, ...], Any] = {}

    def code_for(self, arguments: tuple[Any, ...]) -> Any:
        if self._optional and _skipping_optional:
            return self._function
        classes = tuple(map(type, arguments))
        if classes not in self._by_classes:
            self._by_classes[classes] = self._compile(arguments)
        return self._by_classes[classes]

    def _compile(self, arguments: tuple[Any, ...]) -> Any:
        if self._optional and _load_numba():
            return self._function
        require_numba()
        with _lock:
            from mooove.core import jit

            while _extensions_to_import:
                importlib.import_module(_extensions_to_import.pop())
            while _rules_to_register:
                jit.register_rule(*_rules_to_register.pop())
            if self._dispatcher is None:
                self._dispatcher = jit.entry_point(self._function, self._options)
        return jit.quickest_way_in(self._dispatcher, arguments)


def skip_optional_compiling(skip: bool) -> None:
    """Run the `optional` entry points as plain Python, so that a player waits for no compiler."""
    global _skipping_optional
    _skipping_optional = skip
