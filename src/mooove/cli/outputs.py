"""The files that commands write, checked before the work begins."""

from collections.abc import Callable, Iterable
from pathlib import Path

from mooove.core.errors import InputError
from mooove.core.files import naming, try_writing_in


def check_output(
    path: Path, kind: str, is_of_kind: Callable[[Path], bool], others: Iterable[Path | None]
) -> None:
    """Refuse a file that the command also uses as one of `others`, a file that is not of the
    `kind` that it writes, and a place where it cannot write."""
    with naming(path):
        target = path.expanduser().resolve()
        if any(other and is_same_file(target, other) for other in others):
            raise InputError("This command also uses this file for something else. Name another.")
        if target.exists() and not target.is_file():
            raise InputError("This is not a file that can be replaced.")
        if target.exists() and target.stat().st_size and not is_of_kind(target):
            raise InputError(f"This file exists, and is not {kind}. Name another, or delete it.")
        try_writing_in(target.parent)


def is_same_file(one: Path, other: Path) -> bool:
    one, other = one.expanduser().resolve(), other.expanduser().resolve()
    return one.samefile(other) if one.exists() and other.exists() else one == other
