"""Constant tables for the rules, which need no NumPy until they are compiled."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any


class Lookup(dict[Any, int]):
    """Whole numbers by an index, or a tuple of them. Compiled rules see an array of `dtype`."""

    def __init__(self, entries: Mapping[Any, int], dtype: str = "int64") -> None:
        super().__init__(entries)
        self._dtype = dtype

    def __missing__(self, _index: object) -> int:
        return 0

    @cached_property
    def array(self) -> Any:
        import numpy as np

        indexes = np.array(list(self)).reshape(len(self), -1)
        array = np.zeros(indexes.max(axis=0) + 1, self._dtype)
        array[tuple(indexes.T)] = list(self.values())
        return array
