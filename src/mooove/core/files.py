"""Reading the text files that people really save, and writing files atomically."""

import math
import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

import platformdirs

from mooove.core.errors import BadChoice, InputError, printable

FilePath = str | os.PathLike[str]

PRIVATE_FILE = 0o600
PRIVATE_FOLDER = 0o700
# What mooove keeps in a data folder, which may hold the user's own files too.
_OUR_FILES = (
    *("mooove.sqlite3*", "owner-key", "saved", "saved/*.json"),
    *("weights", "weights/reach*", "weights/long-cow-*", "tables", "tables/reach*"),
)
_WIDE_ENCODINGS = [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")]


def data_folder(chosen: Path | None = None) -> Path:
    """Where this user's games and weights are kept."""
    return Path(chosen or os.environ.get("MOOOVE_DATA") or _default_data_folder()).expanduser()


def make_data_folder(chosen: Path | None = None) -> Path:
    """The data folder, ready to write in. Its games name every card in every hand."""
    folder = data_folder(chosen)
    with naming(folder):
        folder.mkdir(mode=PRIVATE_FOLDER, parents=True, exist_ok=True)
    if folder == _default_data_folder():
        make_private(folder)
    for pattern in _OUR_FILES:
        for path in folder.glob(pattern):
            make_private(path)
    return folder


def make_data_subfolder(name: str) -> Path:
    folder = make_data_folder() / name
    with naming(folder):
        folder.mkdir(mode=PRIVATE_FOLDER, exist_ok=True)
    return folder


def _default_data_folder() -> Path:
    return platformdirs.user_data_path("mooove", appauthor=False)


def make_private(path: Path) -> None:
    """Take away what others may do with a file or folder, if there is one and it is this user's."""
    with suppress(OSError):
        path.chmod(path.stat().st_mode & stat.S_IRWXU)


@contextmanager
def naming(path: FilePath) -> Iterator[None]:
    """Turn any trouble with a file, or a part of one, into one line that begins with its name."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{printable(path)}: {error.strerror or error}.") from None
    except BadChoice as error:
        raise BadChoice(f"{printable(path)}: {error}", error.reason, **error.fields) from None
    except InputError as error:
        raise InputError(f"{printable(path)}: {error}") from None


def read_text(path: FilePath, most_bytes: int) -> str:
    with Path(path).expanduser().open("rb") as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise InputError(f"The file is larger than the limit of {most_bytes // 1024:,} KB.")
    return decode(data)


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # Left to guess, the library takes some short files in UTF-8 for UTF-16 with no mark.
    encodings = _WIDE_ENCODINGS if b"\0" in data else ["utf_8", "utf_16", "cp1252"]
    found = from_bytes(data, cp_isolation=encodings, threshold=math.inf).best()
    if found is None:
        raise InputError("This is not a text file.")
    return tidy_text(str(found))


def tidy_text(text: str) -> str:
    """Text without what editors add unseen: a BOM, carriage returns and no-break spaces."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


@contextmanager
def replacing(path: FilePath, private: bool = False) -> Iterator[BinaryIO]:
    """A file to write that takes the place of `path` only once it is whole and on disk.

    It has the mode of the file that it replaces. A new one is for its owner alone if `private`.
    """
    target = Path(path).expanduser().resolve()
    draft = _draft_in(target.parent)
    with naming(path):
        replaces = target.exists()
        if replaces and not target.is_file():
            raise InputError("This is not a file that can be replaced.")
        try:
            draft.touch(PRIVATE_FILE if private or replaces else 0o666, exist_ok=False)
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if replaces:
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write_text(path: FilePath, text: str, private: bool = False) -> None:
    with replacing(path, private) as file:
        file.write(text.encode())


def try_writing_in(folder: Path) -> None:
    """Raise OSError if no file can be made here. On Windows `tempfile` would retry for hours."""
    draft = _draft_in(folder)
    draft.touch(PRIVATE_FILE, exist_ok=False)
    draft.unlink()


def _draft_in(folder: Path) -> Path:
    return folder / f".mooove-{secrets.token_hex(6)}.tmp"


def unused_name(path: Path) -> Path:
    """The first of game.1.json, game.2.json and so on that is not taken."""
    names = (path.with_name(f"{path.stem}.{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())
