"""Which weights an expert uses: the package's, or the user's own once they have passed a trial."""

import functools
import hashlib
import logging
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, ValidationError

from mooove.bots import weight_files
from mooove.bots.weight_files import Layers
from mooove.core.errors import InputError, printable
from mooove.core.files import data_folder, make_data_subfolder, naming, unused_name, write_text
from mooove.core.game import Game
from mooove.core.numba_status import NumbaMissing

Networks = Mapping[Game, Layers | None]
"""Given to an expert that is not to look for its own."""

FOLDER = "weights"
ROUGH_ERROR = 0.05
"""Weights whose trial leaves more than this unexplained give only rough win chances."""

logger = logging.getLogger(__name__)


class Trial(BaseModel):
    games: int
    finished: int
    win_rate: float
    """Of the new weights against the old."""
    error: float = 0
    old_error: float = 0
    """By how much a game's result typically differs from what luck and the choices explain."""

    @property
    def is_passed(self) -> bool:
        is_measured = 2 * self.finished >= self.games
        return is_measured and self.win_rate >= 0.5 and self.error <= self.old_error


class _TrialFile(BaseModel):
    fingerprint: str
    trial: Trial


@dataclass(frozen=True)
class Weights:
    """Those for one set of rules, which a file holds under `label`."""

    label: str
    rules: Hashable
    shapes: tuple[tuple[int, int], ...]
    file_stem: str
    shipped_file: Path | None
    run_trial: Callable[[Layers, Layers | None], Trial] = field(compare=False)
    """Of new weights against the old, if there are any."""
    shipped_rules: Hashable | None = None
    """What the package's file says it is for, if it serves many sets of rules."""
    shipped_are_good: bool = True
    search_shapes: tuple[tuple[int, int], ...] = ()

    @property
    def own_file(self) -> Path:
        return data_folder() / FOLDER / f"{self.file_stem}.npz"

    def read(self, path: Path) -> Layers:
        fitting = [self.rules, *filter(None, [self.shipped_rules])]
        return weight_files.read_layers(path, self.label, fitting, self.shapes, self.search_shapes)

    def write(self, path: Path, layers: Layers, private: bool = False) -> None:
        own, for_search = layers[: len(self.shapes)], layers[len(self.shapes) :]
        weight_files.write_layers(path, own, self.label, self.rules, private, for_search)

    def strongest(self) -> Layers | None:
        """Own weights that have had no trial get it now."""
        own = self._layers_in(self.own_file)
        if own is not None and _passes(self, self.own_file, self._fingerprint(own)):
            return own
        return self._layers_in(self.shipped_file)

    def are_good(self) -> bool:
        """As far as is known without a trial."""
        if self.shipped_are_good and self.shipped_file and self.shipped_file.exists():
            return True
        own = self._layers_in(self.own_file)
        trial = _stored_trial(self.own_file, self._fingerprint(own)) if own else None
        return trial is not None and trial.is_passed and trial.error <= ROUGH_ERROR

    def offer(self, layers: Layers) -> tuple[Path, Trial]:
        """Keep new weights in the data folder, where the expert looks only if they pass a trial."""
        path = make_data_subfolder(FOLDER) / self.own_file.name
        spare = unused_name(path)
        self.write(spare, layers, private=True)
        trial = self.run_trial(self.read(spare), self.strongest())
        if not trial.is_passed:
            return spare, trial
        with naming(path):
            if path.exists():
                path.rename(unused_name(path))
            spare.rename(path)
        _store_trial(path, self._fingerprint(self.read(path)), trial)
        return path, trial

    def _layers_in(self, path: Path | None) -> Layers | None:
        with suppress(OSError):
            if path and (status := path.stat()):
                return _read_once(self, path, (status.st_mtime_ns, status.st_ino))
        return None

    def _fingerprint(self, layers: Layers) -> str:
        """Of the package's weights too, since a later release may bring stronger ones."""
        both = (*layers, *(self._layers_in(self.shipped_file) or ()))
        return hashlib.sha256(b"".join(layer.tobytes() for layer in both)).hexdigest()


@functools.lru_cache(maxsize=16)
def _read_once(weights: Weights, path: Path, _stamp: object) -> Layers | None:
    try:
        return weights.read(path)
    except InputError as error:
        # A game in progress must go on, so this is no reason to stop.
        logger.warning("%s The expert plays without this file.", error)
        return None


@functools.lru_cache(maxsize=16)
def _passes(weights: Weights, path: Path, fingerprint: str) -> bool:
    trial = _stored_trial(path, fingerprint)
    if trial is None:
        logger.warning("%s: Measuring these weights, which happens once.", printable(path))
        try:
            trial = weights.run_trial(weights.read(path), weights._layers_in(weights.shipped_file))
        except NumbaMissing:
            logger.warning("%s: That needs Numba, so they are not used.", printable(path))
            return False
        _store_trial(path, fingerprint, trial)
    if not trial.is_passed:
        logger.warning("%s: The expert is stronger without these weights.", printable(path))
    return trial.is_passed


def _stored_trial(path: Path, fingerprint: str) -> Trial | None:
    with suppress(OSError, ValidationError):
        stored = _TrialFile.model_validate_json(path.with_suffix(".trial").read_bytes())
        return stored.trial if stored.fingerprint == fingerprint else None
    return None


def _store_trial(path: Path, fingerprint: str, trial: Trial) -> None:
    stored = _TrialFile(fingerprint=fingerprint, trial=trial)
    with suppress(InputError):  # In a read-only folder, each run has the trial again.
        write_text(path.with_suffix(".trial"), stored.model_dump_json(), private=True)
