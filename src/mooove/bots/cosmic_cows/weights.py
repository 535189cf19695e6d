"""Where the expert's weights are kept: some in the package, the user's own with their data."""

import functools
import logging
import tempfile
import zipfile
import zlib
from pathlib import Path

import numpy as np

from mooove.bots.cosmic_cows.network import Network
from mooove.core.errors import InputError
from mooove.core.files import data_folder, naming, replacing
from mooove.solver.positions import Layout

FORMAT = 1
SHIPPED = Path(__file__).with_name("shipped")


def file_name(layout: Layout) -> str:
    return f"reach{layout.reach}-zone{layout.zone}-win{layout.cows_to_win}.npz"


def own_weights(layout: Layout) -> Path:
    return data_folder() / "weights" / file_name(layout)


def find_network(layout: Layout) -> Network | None:
    """The user's own weights for a board, or else the package's, if there are any."""
    for path in (own_weights(layout), SHIPPED / file_name(layout)):
        try:
            stamp = path.stat().st_mtime_ns
        except OSError:
            continue
        if network := _read_once(path, stamp, layout):
            return network
    return None


@functools.lru_cache(maxsize=16)
def _read_once(path: Path, stamp: int, layout: Layout) -> Network | None:
    try:
        return read_network(path, layout)
    except InputError as error:
        # A game in progress must go on, so this is no reason to stop.
        logging.getLogger(__name__).warning("%s The expert plays without this file.", error)
        return None


def make_room(path: Path) -> None:
    """Find out before training, not after, that the weights could not be saved."""
    with naming(path):
        if path.exists() and not path.is_file():
            raise InputError("This is not a file that can be replaced.")
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()


def write_network(path: Path, network: Network) -> None:
    layout = network.layout
    board = (layout.reach, layout.zone, layout.cows_to_win)
    with replacing(path) as file:
        np.savez(file, *network.layers, format=FORMAT, board=board)


def read_network(path: Path, layout: Layout) -> Network:
    network = Network.blank(layout)
    with naming(path), path.open("rb") as file:
        try:
            saved = np.load(file)
            version, board = int(saved["format"]), Layout(*map(int, saved["board"]))
            layers = [saved[f"arr_{number}"] for number in range(len(network.layers))]
        except (ValueError, LookupError, TypeError, EOFError, zipfile.BadZipFile, zlib.error):
            raise InputError("These are not weights from `mooove train`.") from None
        if version > FORMAT:
            raise InputError("These weights need a newer release of mooove.")
        if board != layout:
            raise InputError(f"These weights are for another board ({board}).")
        for layer, found in zip(network.layers, layers, strict=True):
            fits = found.shape == layer.shape and found.dtype == layer.dtype
            if not fits or not np.isfinite(found).all():
                raise InputError("These weights are damaged.")
            layer[:] = found
    return network
