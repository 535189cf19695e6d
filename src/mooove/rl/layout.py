"""What each number of an observation means, read from the struct that the game fills."""

from collections.abc import Iterator
from typing import Any, NamedTuple, get_args, get_origin

from mooove.core.game import Game
from mooove.core.structs import Row, Struct
from mooove.games import load
from mooove.rl.episode import FLOAT_BYTES, observation_size


class Field(NamedTuple):
    name: str
    start: int
    size: int
    meaning: str


def observation_layout(game: Game | str) -> list[Field]:
    """Every run of numbers in `view.encode()`, in order, with names such as `seats[1].score`."""
    if not isinstance(game, Game):
        game = load(game)
    used = observation_size(game)
    return [field for field in _fields(game.ruleset.observation_class, "", 0) if field.start < used]


def _fields(struct_class: Any, prefix: str, start: int) -> Iterator[Field]:
    for name, hint in struct_class.__annotations__.items():
        kind, *details = get_args(hint) or [hint]
        place = getattr(struct_class, name)
        at, size = start + place.offset // FLOAT_BYTES, place.size // FLOAT_BYTES
        item = get_args(kind)[0] if get_origin(kind) is Row else kind
        if issubclass(item, Struct):
            for index in range(details[0]):
                yield from _fields(
                    item, f"{prefix}{name}[{index}].", at + index * size // details[0]
                )
        else:
            meaning = next((detail for detail in details if isinstance(detail, str)), "")
            yield Field(prefix + name, at, size, meaning)
