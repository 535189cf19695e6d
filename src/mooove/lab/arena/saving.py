"""Keeping the records of a tournament's games."""

from dataclasses import dataclass
from pathlib import Path

from mooove.core.errors import InputError
from mooove.core.files import naming, try_writing_in
from mooove.match import Record


def record_name(seed: int, game_number: int | str) -> str:
    return f"arena-{seed}-game-{game_number}.json"


@dataclass(frozen=True)
class RecordFolder:
    """Runs with different seeds may share one. No file in it is ever replaced."""

    path: Path
    seed: int

    def prepare(self) -> None:
        with naming(self.path):
            if self.path.exists() and not self.path.is_dir():
                raise InputError("This is a file, and --save needs a folder.")
            self.path.mkdir(parents=True, exist_ok=True)
            try_writing_in(self.path)
            if any(self.path.glob(record_name(self.seed, "*"))):
                raise InputError(
                    f"This folder has games from seed {self.seed}. Give another folder or seed."
                )

    def keep(self, record: Record, game_number: int) -> None:
        record.save(self.path / record_name(self.seed, f"{game_number:06}"))
