"""The sizes of the network's layers."""

from itertools import pairwise

from mooove.games.cosmic_cows.pulls import BEAMS
from mooove.solver.layout import Layout

UNITS = (128, 64, 32)


def shapes_for(layout: Layout) -> tuple[tuple[int, int], ...]:
    dense = [(inputs + 1, outputs) for inputs, outputs in pairwise((*UNITS, 1))]
    return (BEAMS * (2 * layout.reach + 1), UNITS[0]), *dense
