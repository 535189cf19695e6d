"""The libraries that only some flags need."""

import importlib
from typing import Any

from mooove.core.errors import InputError


def import_extra(module: str, extra: str, flag: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError:
        raise InputError(f'{flag} needs an extra: pip install ".[{extra}]"') from None
