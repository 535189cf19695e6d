"""Whether Numba can be used. It has no build for some Pythons, and the rules run without it."""

import functools
import importlib.util
import platform
import sys

from mooove.core.errors import InputError, printable

_WHAT_IS_OFF = "The expert, the coach, the solver and the simulator need Numba"


class NumbaMissing(InputError):
    """Something that is too slow as plain Python was asked for."""


@functools.cache
def why_no_numba() -> str | None:
    """One line on what is missing and why, or None if Numba is installed. It imports nothing."""
    if importlib.util.find_spec("numba") is not None:
        return None
    bits = 64 if sys.maxsize > 2**32 else 32
    python = f"{bits}-bit Python {sys.version_info.major}.{sys.version_info.minor}"
    return (
        f"{_WHAT_IS_OFF}, which is not installed: it may have no build for {python} on "
        f"{platform.machine()}. Try a 64-bit Python {'3.14' if _is_windows_on_arm() else '3.13'}."
    )


def failure_to_load(error: Exception) -> str:
    return f"{_WHAT_IS_OFF}, which fails to load: {printable(error)}"


def _is_windows_on_arm() -> bool:
    return sys.platform == "win32" and platform.machine() == "ARM64"
