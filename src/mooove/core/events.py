"""What an action caused, as data. The rules `tell`; each game masks the result per seat."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, Any

from mooove.core.compiled import rule
from mooove.core.structs import Row, struct

MOST_EVENTS_AN_ACTION = 8


@dataclass(frozen=True)
class Event:
    code: str
    fields: dict[str, Any]

    def to_json(self) -> dict[str, Any]:
        return {"code": self.code, **self.fields}


@struct
class Entry:
    kind: int
    seat: int
    a: int
    b: int
    c: int
    d: int


@struct
class Log:
    """The last action's events, secrets included."""

    count: int
    entries: Annotated[Row[Entry], MOST_EVENTS_AN_ACTION]


@rule
def tell(
    log: Log, kind: IntEnum, seat: int, a: int = 0, b: int = 0, c: int = 0, d: int = 0
) -> None:
    """Note an event. What the last four numbers mean depends on its kind."""
    entry = log.entries[log.count]
    log.count += 1
    entry.kind, entry.seat = kind.value, seat
    entry.a, entry.b, entry.c, entry.d = a, b, c, d


def told(log: Log) -> Iterator[tuple[int, int, list[int]]]:
    return ((e.kind, e.seat, [e.a, e.b, e.c, e.d]) for e in log.entries[: log.count])


@functools.lru_cache(maxsize=None, typed=True)
def code_of(member: IntEnum) -> str:
    return member.name.lower().replace("_", "-")
