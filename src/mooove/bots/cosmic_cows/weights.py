"""Which weights the expert uses: the package's, or the user's own once they have passed a trial."""

import functools
import hashlib
import logging
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from mooove.bots.cosmic_cows.network import Network
from mooove.bots.cosmic_cows.rule_of_thumb import RuleOfThumb
from mooove.bots.cosmic_cows.trial import Trial, run_trial
from mooove.bots.cosmic_cows.weight_files import read_network, write_network
from mooove.core.errors import InputError, printable
from mooove.core.files import data_folder, make_data_subfolder, naming, unused_name, write_text
from mooove.solver.positions import Judge, Layout

FOLDER = "weights"
SHIPPED = Path(__file__).with_name("shipped")
ROUGH_ERROR = 0.05
"""Weights whose trial leaves more than this unexplained give only rough win chances."""

logger = logging.getLogger(__name__)


class _TrialFile(BaseModel):
    fingerprint: str
    trial: Trial


def own_weights(layout: Layout) -> Path:
    return data_folder() / FOLDER / f"{layout.file_stem}.npz"


def find_judge(layout: Layout) -> Judge:
    """The strongest that is known for a board. Own weights that have had no trial get it now."""
    own = _own_network(layout)
    if own is not None and _trial_of(own, own_weights(layout)).is_passed:
        return own
    return _packaged_judge(layout)


def has_good_weights(layout: Layout) -> bool:
    """As far as is known without a trial."""
    if isinstance(_packaged_judge(layout), Network):
        return True
    own = _own_network(layout)
    trial = None if own is None else _stored_trial(own, own_weights(layout))
    return trial is not None and trial.is_passed and trial.error <= ROUGH_ERROR


def offer_weights(network: Network) -> tuple[Path, Trial]:
    """Keep new weights in the data folder, where the expert looks only if they pass a trial."""
    path = make_data_subfolder(FOLDER) / own_weights(network.layout).name
    spare = unused_name(path)
    write_network(spare, network, private=True)
    trial = run_trial(network, find_judge(network.layout))
    if not trial.is_passed:
        return spare, trial
    with naming(path):
        if path.exists():
            path.rename(unused_name(path))
        spare.rename(path)
    _store_trial(network, path, trial)
    return path, trial


def _packaged_judge(layout: Layout) -> Judge:
    return _network_in(SHIPPED / f"{layout.file_stem}.npz", layout) or RuleOfThumb(layout)


def _own_network(layout: Layout) -> Network | None:
    return _network_in(own_weights(layout), layout)


def _network_in(path: Path, layout: Layout) -> Network | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return _read_once(path, (status.st_mtime_ns, status.st_ino), layout)


@functools.lru_cache(maxsize=16)
def _read_once(path: Path, _stamp: object, layout: Layout) -> Network | None:
    try:
        return read_network(path, layout)
    except InputError as error:
        # A game in progress must go on, so this is no reason to stop.
        logger.warning("%s The expert plays without this file.", error)
        return None


@functools.lru_cache(maxsize=16)
def _trial_of(network: Network, path: Path) -> Trial:
    trial = _stored_trial(network, path)
    if trial is None:
        logger.warning("%s: Measuring these weights, which happens once.", printable(path))
        trial = run_trial(network, _packaged_judge(network.layout))
        _store_trial(network, path, trial)
    if not trial.is_passed:
        logger.warning("%s: The expert is stronger without these weights.", printable(path))
    return trial


def _stored_trial(network: Network, path: Path) -> Trial | None:
    with suppress(OSError, ValidationError):
        stored = _TrialFile.model_validate_json(path.with_suffix(".trial").read_bytes())
        return stored.trial if stored.fingerprint == _fingerprint(network) else None
    return None


def _store_trial(network: Network, path: Path, trial: Trial) -> None:
    stored = _TrialFile(fingerprint=_fingerprint(network), trial=trial)
    with suppress(InputError):  # In a read-only folder, each run has the trial again.
        write_text(path.with_suffix(".trial"), stored.model_dump_json(), private=True)


def _fingerprint(network: Network) -> str:
    """Of the package's weights too, since a later release may bring stronger ones."""
    digest = hashlib.sha256()
    for judge in (network, _packaged_judge(network.layout)):
        for layer in judge.layers if isinstance(judge, Network) else ():
            digest.update(layer.tobytes())
    return digest.hexdigest()
