"""What each number of an observation means, read from the struct that the game fills."""

from collections.abc import Iterator
from typing import Any, NamedTuple, get_args, get_origin

import numpy as np

from mooove.core.game import Game
from mooove.core.structs import Row, Struct
from mooove.games import load


class Field(NamedTuple):
    name: str
    start: int
    size: int
    meaning: str


def observation_layout(game: Game | str) -> list[Field]:
    """Every run of numbers in `view.encode()`, in order, with names such as `seats[1].score`."""
    if not isinstance(game, Game):
        game = load(game)
    used = game.ruleset.observation_bytes() // _FLOAT_BYTES
    return [field for field in _fields(game.ruleset.observation_class, "", 0) if field.start < used]


_FLOAT_BYTES = np.dtype(np.float32).itemsize


def _fields(struct_class: Any, prefix: str, start: int) -> Iterator[Field]:
    for name, hint in struct_class.__annotations__.items():
        kind, *details = get_args(hint) or [hint]
        place = getattr(struct_class, name)
        at, size = start + place.offset // _FLOAT_BYTES, place.size // _FLOAT_BYTES
        item = get_args(kind)[0] if get_origin(kind) is Row else kind
        if issubclass(item, Struct):
            for index in range(details[0]):
                yield from _fields(
                    item, f"{prefix}{name}[{index}].", at + index * size // details[0]
                )
        else:
            meaning = next((detail for detail in details if isinstance(detail, str)), "")
            yield Field(prefix + name, at, size, meaning)
