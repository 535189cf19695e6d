"""The callback by which long work reports."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Is given the share that is done, from 0 to 1."""
