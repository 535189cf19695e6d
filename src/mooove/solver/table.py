"""A table of exact values, and its file: a short JSON header, then 16 bits for each position."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import BaseModel, NonNegativeFloat, NonNegativeInt, ValidationError

from mooove.core.errors import InputError
from mooove.core.files import FilePath, naming, replacing
from mooove.games.cosmic_cows.options import CosmicCowsOptions
from mooove.games.cosmic_cows.ruleset import CosmicCows
from mooove.solver.index import Index
from mooove.solver.lanes import Floats
from mooove.solver.positions import Layout, Positions
from mooove.solver.sweep import CERTAIN, Values

FORMAT = 1
HEADER_BYTES = 4096
_SIGNATURE = b"mooove table\n"
_ON_DISK = np.dtype("<u2")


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
    options: dict[str, int]
    work: Work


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

    def save(self, path: FilePath) -> None:
        layout = self.layout
        header = _Header(
            format=FORMAT,
            game=CosmicCows.name,
            rules=CosmicCows.revision,
            options={"reach": layout.reach, "zone": layout.zone, "cows_to_win": layout.cows_to_win},
            work=self.work,
        )
        with replacing(path) as file:
            file.write((_SIGNATURE + header.model_dump_json().encode()).ljust(HEADER_BYTES))
            file.write(self.values.astype(_ON_DISK, copy=False).data)


def file_bytes(index: Index) -> int:
    return HEADER_BYTES + index.length * _ON_DISK.itemsize


def open_table(path: FilePath) -> Table:
    """The values stay on disk, and are read as they are needed."""
    file = Path(path).expanduser()
    with naming(path):
        with file.open("rb") as opened:
            header = _read_header(opened.read(HEADER_BYTES))
        index = Index(Layout.of(CosmicCowsOptions.read(header.options)))
        if file.stat().st_size != file_bytes(index):
            raise InputError("This table is cut short or damaged. Delete it and solve again.")
        return Table(index, np.memmap(file, _ON_DISK, "r", HEADER_BYTES), header.work)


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
