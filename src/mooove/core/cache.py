"""Where compiled code is kept between runs.

Numba's own cache misses a change in a callee's file or in an imported constant, so each entry
point gets a folder named after a hash of every source file that it can reach.
"""

import ast
import functools
import hashlib
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import platformdirs

from mooove.core.files import try_writing_in

_SOURCES = Path(__file__).parents[2]


def modules_behind(function: Callable[..., Any]) -> set[str]:
    """The module of a function, and those of the functions that it closes over."""
    closed_over = [cell.cell_contents for cell in function.__closure__ or ()]
    inner = [modules_behind(item) for item in closed_over if hasattr(item, "__closure__")]
    return {function.__module__}.union(*inner)


def cache_root() -> Path:
    chosen = os.environ.get("MOOOVE_CACHE")
    return Path(chosen or platformdirs.user_cache_dir("mooove", appauthor=False)).expanduser()


def cache_folder(modules: set[str], flags: str) -> Path | None:
    """The folder for code from these modules, or None if it cannot be written."""
    digest = hashlib.sha256(flags.encode())
    for module in sorted(_with_imports(modules | {"mooove.core.jit"})):
        digest.update(_source(module))
    folder = cache_root() / "compiled" / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        try_writing_in(folder)
    except OSError:
        return None
    return folder


def _with_imports(modules: set[str]) -> set[str]:
    found: set[str] = set()
    waiting = list(modules)
    while waiting:
        module = waiting.pop()
        if module not in found and _source(module):
            found.add(module)
            waiting += _imports(module)
    return found


@functools.cache
def _imports(module: str) -> list[str]:
    """Ours, at the top level: compiled code can see no others. Some may not be modules."""
    names = (name for line in ast.parse(_source(module)).body for name in _names_in(line))
    return [name for name in names if name.partition(".")[0] == "mooove"]


def _names_in(statement: ast.stmt) -> Iterator[str]:
    match statement:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(str(parent), names):
            yield from (parent, *(f"{parent}.{alias.name}" for alias in names))
        case ast.Expr(ast.Call(ast.Name("extend_compiler"), [ast.Constant(str(name))])):
            yield name


@functools.cache
def _source(module: str) -> bytes:
    if module.partition(".")[0] == "mooove":
        stem = _SOURCES.joinpath(*module.split("."))
        path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
    else:
        path = Path(getattr(sys.modules.get(module), "__file__", None) or "")
    return path.read_bytes() if path.is_file() and path.suffix == ".py" else b""
