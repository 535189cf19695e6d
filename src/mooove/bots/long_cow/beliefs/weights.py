"""The two scorers' weights, which serve any rules."""

import functools
from pathlib import Path

from mooove.bots.long_cow.beliefs.scorer import SHAPES
from mooove.bots.weight_files import Layers, read_layers

SHIPPED = Path(__file__).parents[1] / "shipped" / "beliefs.npz"
LABEL, RULES = "beliefs", "any"


@functools.cache
def shipped_scorers() -> tuple[Layers, Layers]:
    """That of the opponents, and that of a hand."""
    layers = read_layers(SHIPPED, LABEL, [RULES], 2 * SHAPES)
    return layers[: len(SHAPES)], layers[len(SHAPES) :]
