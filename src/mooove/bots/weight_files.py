"""A network's layers as a file. The zip format's own checksums notice damage."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mooove.core.errors import InputError
from mooove.core.files import naming, replacing

# The lobby asks which weights there are, and that must not wait for NumPy.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Layers = tuple["NDArray[np.float32]", ...]
Shapes = Sequence[tuple[int, int]]

FORMAT = 1
MOST_BYTES = 4 * 1024 * 1024
SEARCH = "search_"
"""Begins the names of further layers that only a search uses. A file need not have them."""


def write_layers(
    path: Path, layers: Layers, label: str, rules: Any, private: bool, search_layers: Layers = ()
) -> None:
    """`label` names the member that says which rules they are for. Each game has its own."""
    import numpy as np

    named = {f"{SEARCH}{number}": layer for number, layer in enumerate(search_layers)}
    with replacing(path, private) as file:
        np.savez(file, *layers, format=FORMAT, **{label: rules, **named})


def drop_search_layers(path: Path) -> None:
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as old, zipfile.ZipFile(path, "w") as new:
        for member in old.infolist():
            if not member.filename.startswith(SEARCH):
                new.writestr(member, old.read(member))


def is_weights_file(path: Path, label: str) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return set(archive.namelist()) >= {"format.npy", f"{label}.npy", "arr_0.npy"}
    except zipfile.BadZipFile:
        return False


def read_layers(
    path: Path, label: str, fitting: Sequence[Any], shapes: Shapes, search_shapes: Shapes = ()
) -> Layers:
    """Weights that were made for any of the `fitting` rules. Any search layers come last."""
    import numpy as np

    with naming(path), path.open("rb") as file:
        data = io.BytesIO(file.read(MOST_BYTES))
        try:
            saved = np.load(data)
            version, saved_for = int(saved["format"]), saved[label]
            layers = [saved[f"arr_{number}"] for number in range(len(shapes))]
            if f"{SEARCH}0" in saved:
                layers += [saved[f"{SEARCH}{number}"] for number in range(len(search_shapes))]
        except Exception:  # A damaged zip or array header raises errors of a dozen kinds.
            raise InputError("These are not weights from `mooove train`, or are damaged.") from None
        if version > FORMAT:
            raise InputError("These weights need a newer release of mooove.")
        if not any(np.array_equal(saved_for, rules) for rules in fitting):
            raise InputError(f"These weights are for another {label}.")
        for layer, shape in zip(layers, [*shapes, *search_shapes], strict=False):
            if layer.shape != shape:
                raise InputError("These weights are for another network. Train them again.")
            if layer.dtype not in (np.float16, np.float32) or not np.isfinite(layer).all():
                raise InputError("These weights are damaged.")
    return tuple(layer.astype(np.float32) for layer in layers)
