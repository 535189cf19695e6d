"""The turn of `turn.py` on a table's own 16-bit values, for 32 positions at once."""

import numpy as np
from numpy.typing import NDArray

from mooove.core.compiled import extend_compiler
from mooove.solver.simd import Floats
from mooove.solver.turn import turn_values

Values = NDArray[np.uint16]

CERTAIN = 0xFFFF
"""The stored value of a sure win."""
WIDTH = 32


def play_turns(theirs: Values, worth: Floats, column: int) -> None:
    """Fill in what a turn is worth in the positions from this column on, given the opponent's
    value after each result. Compiled, it checks no bounds, and rounds each keep's value."""
    columns = slice(column, column + WIDTH)
    worth[columns] = turn_values((CERTAIN - theirs[:, columns].T).astype(np.float32))


extend_compiler("mooove.solver.stored_turn_intrinsic")
