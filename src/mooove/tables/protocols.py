"""All that the tables need of the world. A server supplies it, and so can a browser."""

import asyncio
from collections.abc import Callable, Generator, Mapping, Sequence
from enum import Enum, auto
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from mooove.core.progress import Progress
from mooove.tables.refusals import Refusal

T = TypeVar("T")
LongJob = Generator[float, None, T]
"""Yields the share that is done, and returns its result."""
Values = Mapping[str, str | None]
"""By key. None is no value."""
Quota = Literal["tables", "seats", "players", "guesses", "requests", "actions", "reactions"]


class Stored(NamedTuple):
    sequence: int
    written: int
    body: str


class Log(Protocol):
    """Each table's entries, and the short codes that lead to tables."""

    async def append(self, entries: Mapping[str, Stored], values: Values) -> bool:
        """An entry for each table, and these changes to the key-values, in one commit.

        True once that is durable; False, with nothing changed, if a sequence number is taken.
        """

    async def read(self, table_id: str, start: int = 0) -> list[Stored]: ...

    async def erase(self, table_id: str, entries: Sequence[Stored]) -> None:
        """Replaces entries by copies that lack a name."""

    async def issue_code(self, table_id: str, seconds: int, watch: bool) -> str | None: ...

    async def find_code(self, code: str) -> tuple[str, bool] | None:
        """The table's id, and whether the code is for watching."""

    def drop_code(self, code: str, table_id: str) -> None: ...


class KeyValues(Protocol):
    """Players, and what must be found without loading tables. keys.py lists the keys."""

    async def get(self, keys: Sequence[str]) -> dict[str, str]: ...

    async def scan(self, prefix: str, limit: int, after: str = "") -> dict[str, str]:
        """In order, the first keys with the prefix whose rest comes later than `after`."""

    async def swap(self, old: Values, new: Values) -> bool:
        """Changes the keys of `new`, if each still has its value in `old`, or none if not there."""

    async def wipe_deleted(self) -> None:
        """Leaves no trace, as far as the store can, of what has been deleted or erased."""


class Storage(Log, KeyValues, Protocol):
    pass


class PushAnswer(NamedTuple):
    is_dead: bool = False
    wait_seconds: float = 0
    """Above 0, the message was not taken, and may be sent again after this long."""


class Push(Protocol):
    """Web Push. A subscription is a browser's own JSON."""

    def check(self, subscription: dict[str, Any]) -> None:
        """Refuses one to which nothing would be sent."""

    async def public_key(self) -> str: ...

    async def send(self, subscription: dict[str, Any], message: dict[str, Any]) -> PushAnswer: ...


class Queue(Enum):
    """Kinds of work that must not hold each other up."""

    CHORES = auto()
    LIGHT_BOTS = auto()
    EXPERTS = auto()
    OPERATORS_BOTS = auto()


class Compute(Protocol):
    def is_warming_up(self, game: str | None = None) -> bool:
        """Whether the game's expert is not ready yet; with no game, the rules."""

    def prepare_expert(self, game: str) -> None: ...

    def check_room(self) -> None:
        """Refuses with `busy` if any queue is full."""

    def submit(self, queue: Queue, job: Callable[..., T], *arguments: Any) -> asyncio.Future[T]: ...

    async def run(self, job: Callable[..., LongJob[T]], *arguments: Any, progress: Progress) -> T:
        """A long job, beside the queues."""


class Subscriber(Protocol):
    """Neither method waits, so that one who has stalled holds up nobody else."""

    def send(self, message: dict[str, Any]) -> None: ...

    def close(self, why: Refusal) -> None: ...


class Peers(Protocol):
    """The other processes that serve the same log."""

    def present(self, table_id: str) -> Sequence[int]: ...

    def tell(self, kind: Literal["who", "present", "reaction"], table_id: str, detail: Any) -> None:
        """Asks who is present at a table, or says who is, or passes a reaction on."""


class Clock(Protocol):
    def time(self) -> float: ...


class Quotas(Protocol):
    """A key is a caller's address or token. None is exempt."""

    def spend(self, quota: Quota, key: str | None, cost: int = 1) -> None:
        """Refuses when the key has too little left."""

    def refund(self, quota: Quota, key: str | None) -> None: ...
