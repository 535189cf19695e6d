"""Sixteen floats that compiled code treats as one number.

Numba vectorises only simple loops, and keeps nothing in a vector register from one loop to the
next. These few functions give it a vector type instead, which LLVM fits to any processor. Called
from Python they do the same with small arrays.
"""

import numpy as np
from numpy.typing import NDArray

from mooove.core.compiled import extend_compiler

LANES = 16

Floats = NDArray[np.float32]


def aligned_zeros(rows: int, columns: int) -> Floats:
    """An array that starts on a cache line, so that no load from it straddles two."""
    spare = np.zeros(rows * columns + LANES, np.float32)
    start = -spare.ctypes.data // spare.itemsize % LANES
    return spare[start : start + rows * columns].reshape(rows, columns)


def load(array: Floats, row: int, column: int) -> Floats:
    return array[row, column : column + LANES].copy()


def store(array: Floats, row: int, column: int, lanes: Floats) -> None:
    array[row, column : column + LANES] = lanes


def spread(number: float) -> Floats:
    return np.array(number, np.float32)


def larger(first: Floats, second: Floats) -> Floats:
    return np.maximum(first, second)


def square_root(lanes: Floats) -> Floats:
    return np.sqrt(lanes)


def nonzero_bits(lanes: Floats) -> int:
    """A bit for each lane that is not zero, the first lane's lowest."""
    return sum(1 << int(lane) for lane in np.flatnonzero(lanes))


def prefetch(array: NDArray[np.uint16], at: int) -> None:
    """A hint that this part of an array will soon be read. Past its end, the hint is harmless."""


extend_compiler("mooove.solver.simd_intrinsics")
