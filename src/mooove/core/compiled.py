"""The two decorators that hide Numba from the rules.

Numba is imported, and a function compiled, only when an entry point is first called. With
MOOOVE_UNCOMPILED=1 that never happens, and a debugger or coverage sees plain Python.
"""

import functools
import os
import threading
from collections.abc import Callable
from typing import Any, TypeVar, overload

Function = TypeVar("Function", bound=Callable[..., Any])

UNCOMPILED = os.environ.get("MOOOVE_UNCOMPILED", "0") not in ("", "0")

_lock = threading.Lock()
_rules_to_register: list[tuple[Callable[..., Any], dict[str, Any]]] = []
_skipping_optional = False


@overload
def rule(function: Function, /) -> Function: ...
@overload
def rule(**options: Any) -> Callable[[Function], Function]: ...
def rule(function: Any = None, /, **options: Any) -> Any:
    """An inner function: compiled into compiled callers, and plain Python to all others."""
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
    dispatcher = None
    by_classes: dict[tuple[type, ...], Callable[..., Any]] = {}

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        nonlocal dispatcher
        if optional and _skipping_optional:
            return function(*arguments)
        classes = tuple(map(type, arguments))
        machine_code = by_classes.get(classes)
        if machine_code is None:
            with _lock:
                from mooove.core import jit

                while _rules_to_register:
                    jit.register_rule(*_rules_to_register.pop())
                if dispatcher is None:
                    dispatcher = jit.entry_point(function, {"nogil": not optional, **options})
            machine_code = by_classes[classes] = jit.quickest_way_in(dispatcher, arguments)
        return machine_code(*arguments)

    return call


def skip_optional_compiling(skip: bool) -> None:
    """Run the `optional` entry points as plain Python, so that a player waits for no compiler."""
    global _skipping_optional
    _skipping_optional = skip
