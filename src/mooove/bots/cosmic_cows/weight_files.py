"""A network's weights as a file. The zip format's own checksums notice damage."""

import io
import zipfile
from pathlib import Path

import numpy as np

from mooove.bots.cosmic_cows.network import Network
from mooove.core.errors import InputError
from mooove.core.files import naming, replacing
from mooove.solver.positions import Layout

FORMAT = 1
MOST_BYTES = 4 * 1024 * 1024
_MEMBERS = {"format.npy", "board.npy", "arr_0.npy"}


def write_network(path: Path, network: Network, private: bool = False) -> None:
    layout = network.layout
    board = (layout.reach, layout.zone, layout.cows_to_win)
    with replacing(path, private) as file:
        np.savez(file, *network.layers, format=FORMAT, board=board)


def is_weights_file(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return set(archive.namelist()) >= _MEMBERS
    except zipfile.BadZipFile:
        return False


def read_network(path: Path, layout: Layout) -> Network:
    network = Network.blank(layout)
    with naming(path), path.open("rb") as file:
        data = io.BytesIO(file.read(MOST_BYTES))
        try:
            saved = np.load(data)
            version, board = int(saved["format"]), Layout(*map(int, saved["board"]))
            layers = [saved[f"arr_{number}"] for number in range(len(network.layers))]
        except Exception:  # A damaged zip or array header raises errors of a dozen kinds.
            raise InputError("These are not weights from `mooove train`, or are damaged.") from None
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
