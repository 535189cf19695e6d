"""What `mooove train` gets from `train_for` in a game's `training` module."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mooove.bots.weight_files import Layers


class Trained(NamedTuple):
    layers: Layers
    figures: dict[str, float]
    summary: str
    """The figures in English."""
    saves: Sequence[Path] = ()
    """What it would have gone on from, to delete once the weights are safe."""
