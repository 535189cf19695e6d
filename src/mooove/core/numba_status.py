"""Whether Numba can be used. It has no build for some Pythons, and the rules run without it."""

import importlib
import importlib.util
import os
import platform
import sys
import time
from pathlib import Path

from mooove.core.errors import InputError, printable

_WHAT_IS_OFF = "The full Long Cow expert, training, the solver and the simulator need Numba"
_SECONDS_OF_SILENCE = 10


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
    while _is_arriving():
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
    """`run.py` opens the lobby first, and names a file that it touches until Numba is in."""
    try:
        touched = Path(os.environ["MOOOVE_NUMBA_ARRIVING"]).stat().st_mtime
    except (KeyError, OSError):
        return False
    return time.time() - touched < _SECONDS_OF_SILENCE
