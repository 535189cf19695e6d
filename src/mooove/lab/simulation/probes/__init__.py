"""A game's own figures: the module here that is named after the game calls them `PROBE`.

A game needs no probe. Without one it gets the common figures, and is played through Python.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from mooove.core.optional import import_if_present
from mooove.core.structs import struct
from mooove.games import folder_of
from mooove.lab.simulation.figures import Array, Played, Reading
from mooove.lab.simulation.trace import Trace


@struct
class NoNotes:
    unused: int


class Probe(NamedTuple):
    watch: Callable[[Any, Trace, Any], None]
    """A `rule` that sees the state, the trace and the notes after every step. When a turn begins
    or the game ends it brings the trace's scores up to date, and then calls `begin_turn`."""
    notes_class: type = NoNotes
    readings: Callable[[Played], Iterable[Reading]] = lambda played: ()
    columns: Callable[[Played], dict[str, Array]] = lambda played: {}
    """For the CSV."""


def find_probe(game_name: str) -> Probe | None:
    module = import_if_present(f"{__name__}.{folder_of(game_name)}")
    return module.PROBE if module else None
