"""Reading the text files that people really save, and writing files atomically."""

import codecs
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import platformdirs

from mooove.core.errors import InputError, printable

FilePath = str | os.PathLike[str]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def data_folder() -> Path:
    """Where this user's games and weights are kept."""
    chosen = os.environ.get("MOOOVE_DATA")
    return Path(chosen or platformdirs.user_data_dir("mooove", appauthor=False)).expanduser()


@contextmanager
def naming(path: FilePath) -> Iterator[None]:
    """Turn any trouble with a file into one line that begins with its name."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{printable(path)}: {error.strerror or error}.") from None
    except InputError as error:
        raise InputError(f"{printable(path)}: {error}") from None


def read_text(path: FilePath, most_bytes: int) -> str:
    with Path(path).expanduser().open("rb") as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise InputError(f"The file is larger than the limit of {most_bytes // 1024:,} KB.")
    return decode(data)


def decode(data: bytes) -> str:
    for encoding in (_likely_encoding(data), "cp1252"):
        try:
            return tidy_text(data.decode(encoding))
        except UnicodeDecodeError:
            continue
    raise InputError("This is not a text file.")


def tidy_text(text: str) -> str:
    """Text without what editors add unseen: a BOM, carriage returns and no-break spaces."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def _likely_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if data[1:2] == b"\0" else "utf-8"


@contextmanager
def replacing(path: FilePath) -> Iterator[BinaryIO]:
    """A file to write that takes the place of `path` only once it is whole and on disk."""
    target = Path(path).expanduser().resolve()
    draft = target.parent / f".mooove-{secrets.token_hex(6)}.tmp"
    with naming(path):
        if target.exists() and not target.is_file():
            raise InputError("This is not a file that can be replaced.")
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write_text(path: FilePath, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode())
