"""The scorers' weights, which serve any rules."""

import functools
from pathlib import Path
from typing import NamedTuple

from mooove.bots.long_cow.beliefs.scorer import SHAPES
from mooove.bots.weight_files import Layers, read_layers

SHIPPED = Path(__file__).parents[1] / "shipped" / "beliefs.npz"
LABEL, RULES = "beliefs", "any"


class Scorers(NamedTuple):
    table: Layers
    hand: Layers
    turn: Layers


@functools.cache
def shipped_scorers() -> Scorers:
    layers = read_layers(SHIPPED, LABEL, [RULES], len(Scorers._fields) * SHAPES)
    return Scorers(*zip(layers[::2], layers[1::2], strict=True))
