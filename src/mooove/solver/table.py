"""A table of exact values, and its file: a short JSON header, then 16 bits for each position."""

import logging
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import BaseModel, NonNegativeFloat, NonNegativeInt, ValidationError

from mooove.core.cache import cache_root
from mooove.core.errors import InputError
from mooove.core.files import FilePath, naming, replacing
from mooove.games.cosmic_cows.options import CosmicCowsOptions
from mooove.games.cosmic_cows.ruleset import CosmicCows
from mooove.solver.index import Index
from mooove.solver.layout import Layout
from mooove.solver.positions import Positions
from mooove.solver.simd import Floats
from mooove.solver.stored_turn import CERTAIN, Values
from mooove.solver.sweep import largest_error

FORMAT = 2
"""Format 1 is the same but for the checksum."""
HEADER_BYTES = 4096
_SIGNATURE = b"mooove table\n"
_ON_DISK = np.dtype("<u2")
_VALUES_A_CHUNK = 1 << 22
_CHECKED_IN_A_MOMENT = 10_000_000
_MOST_ROUNDING_ERROR = 8
_DAMAGED = "This table is damaged. Delete it and solve again."


class Work(BaseModel):
    """What has gone into a table so far."""

    sweeps: NonNegativeInt = 0
    last_sweep: NonNegativeInt | None = None  # known once the values have settled
    updates: NonNegativeInt = 0
    seconds: NonNegativeFloat = 0.0

    @property
    def solved(self) -> bool:
        return self.last_sweep is not None and self.sweeps >= self.last_sweep


class _Version(BaseModel):
    format: int
    game: str
    rules: int


class _Header(_Version):
    options: dict[str, int | bool]
    work: Work
    checksum: int | None = None
    """CRC-32 of the values, and then of this header without it."""

    def checksum_with(self, of_values: int) -> int:
        return zlib.crc32(self.model_dump_json(exclude={"checksum"}).encode(), of_values)


@dataclass
class Table:
    index: Index
    values: Values
    work: Work

    @property
    def layout(self) -> Layout:
        return self.index.layout

    def win_chances(self, positions: Positions) -> Floats:
        return (self.values[self.index.find(positions)] / CERTAIN).astype(np.float32)

    def save(self, path: FilePath, private: bool = False) -> None:
        header = _Header(
            format=FORMAT,
            game=CosmicCows.name,
            rules=CosmicCows.revision,
            options=self.layout.options,
            work=self.work,
        )
        with replacing(path, private) as file:
            file.seek(HEADER_BYTES)
            checksum = 0
            for chunk in _chunks(self.values):
                checksum = zlib.crc32(chunk, checksum)
                file.write(chunk)
            header.checksum = header.checksum_with(checksum)
            file.seek(0)
            file.write((_SIGNATURE + header.model_dump_json().encode()).ljust(HEADER_BYTES))


def _chunks(values: Values) -> Iterator[bytes]:
    """Copies, since other threads go on changing the values while they are saved."""
    for start in range(0, len(values), _VALUES_A_CHUNK):
        yield values[start : start + _VALUES_A_CHUNK].astype(_ON_DISK, copy=False).tobytes()


def file_bytes(index: Index) -> int:
    return HEADER_BYTES + index.length * _ON_DISK.itemsize


def open_table(path: FilePath) -> Table:
    """The values are checked, and then stay on disk until they are needed."""
    file = Path(path).expanduser()
    with naming(path):
        with file.open("rb") as opened:
            header = _read_header(opened.read(HEADER_BYTES))
        index = Index(Layout.of(CosmicCowsOptions.read(header.options)))
        if file.stat().st_size != file_bytes(index):
            raise InputError("This table is cut short or damaged. Delete it and solve again.")
        # Copy on write, though nothing writes: a compiled sweep takes no read-only array.
        table = Table(index, np.memmap(file, _ON_DISK, "c", HEADER_BYTES), header.work)
        of_values = 0
        for chunk in _chunks(table.values):
            of_values = zlib.crc32(chunk, of_values)
        if header.format == 1 and header.checksum is None:
            _check_without_a_checksum(table, header.checksum_with(of_values))
        elif header.checksum != header.checksum_with(of_values):
            raise InputError(_DAMAGED)
        return table


def _check_without_a_checksum(table: Table, checksum: int) -> None:
    """Solved values are right if each is the worth of its turn. That takes a sweep to see, so the
    answer is remembered. Unsolved ones are sound once they have settled again."""
    starts, stored = table.index.placing
    if table.values[0] or table.values[starts[stored]].any():
        raise InputError(_DAMAGED)
    if not table.work.solved:
        table.work.last_sweep = None
        return
    mark = cache_root() / "sound-tables" / f"{table.layout.file_stem}-{checksum:08x}"
    if mark.exists():
        return
    if table.index.positions > _CHECKED_IN_A_MOMENT:
        logging.getLogger(__name__).warning("Checking this table. That takes one sweep, once.")
    if largest_error(table.index, table.values) > _MOST_ROUNDING_ERROR:
        raise InputError(_DAMAGED)
    with suppress(OSError):
        mark.parent.mkdir(parents=True, exist_ok=True)
        mark.touch()


def _read_header(data: bytes) -> _Header:
    if not data.startswith(_SIGNATURE):
        raise InputError("This is not a table from `mooove solve`.")
    text = data.removeprefix(_SIGNATURE)
    try:
        version = _Version.model_validate_json(text)
        if version.format > FORMAT:
            raise InputError("This table needs a newer release of mooove.")
        if (version.game, version.rules) != (CosmicCows.name, CosmicCows.revision):
            raise InputError("This table was solved for another revision of the rules.")
        return _Header.model_validate_json(text)
    except ValidationError:
        raise InputError("This table's header is damaged. Delete it and solve again.") from None
