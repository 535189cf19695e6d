"""Whether Numba can be used. It has no build for some Pythons, and the rules run without it."""

import importlib
import importlib.util
import os
import platform
import sys
import time
from pathlib import Path

from mooove.core.errors import InputError, printable

_WHAT_IS_OFF = "The expert, the coach, the solver and the simulator need Numba"
_MOST_SECONDS_TO_ARRIVE = 3600


class NumbaMissing(InputError):
    """Something that is too slow as plain Python was asked for."""


def why_no_numba() -> str | None:
    """One line on what is missing and why; None if Numba is installed, or is being installed."""
    if _is_arriving() or importlib.util.find_spec("numba") is not None:
        return None
    bits = 64 if sys.maxsize > 2**32 else 32
    python = f"{bits}-bit Python {sys.version_info.major}.{sys.version_info.minor}"
    return (
        f"{_WHAT_IS_OFF}, which is not installed: it may have no build for {python} on "
        f"{platform.machine()}. Most computers have one for 64-bit Python 3.13."
    )


def load_numba() -> str | None:
    """Import it, once it has arrived. Returns the one line if that cannot be done."""
    deadline = time.monotonic() + _MOST_SECONDS_TO_ARRIVE
    while _is_arriving() and time.monotonic() < deadline:
        time.sleep(0.1)
    importlib.invalidate_caches()
    if missing := why_no_numba():
        return missing
    try:
        importlib.import_module("numba")
    except (ImportError, OSError) as error:
        return f"{_WHAT_IS_OFF}, which fails to load: {printable(error)}"
    return None


def _is_arriving() -> bool:
    """`run.py` opens the lobby first, and names a file that it deletes once Numba is in."""
    marker = os.environ.get("MOOOVE_NUMBA_ARRIVING")
    return bool(marker and Path(marker).exists())
