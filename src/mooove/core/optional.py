"""Modules that may be absent: a game's optional parts, and the libraries of an extra."""

import importlib
import os
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from mooove.core.errors import InputError


def import_if_present(name: str) -> ModuleType | None:
    """None if there is no such module. One that is there but fails to import still raises."""
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):
            return None
        raise


def import_extra(module: str, extra: str, needed_by: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError:
        raise InputError(f"{needed_by} needs an extra: {install_command(extra)}") from None


def install_command(extra: str) -> str:
    """Under run.py, the `pip` on the PATH belongs to another Python."""
    pip = Path(sys.executable).with_name("pip") if "MOOOVE_LAUNCHER" in os.environ else "pip"
    return f'{pip} install ".[{extra}]"'
