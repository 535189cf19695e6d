"""All that the tables need of the world. A server supplies it, and so can a browser."""

import asyncio
from collections.abc import Callable, Generator, Sequence
from enum import Enum, auto
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from mooove.tables.refusals import Refusal

T = TypeVar("T")
Progress = Callable[[float], None]
LongJob = Generator[float, None, T]
"""Yields the share that is done, and returns its result."""
Quota = Literal["tables", "seats", "guesses", "requests", "actions", "reactions"]


class Stored(NamedTuple):
    sequence: int
    written: int
    body: str


class Log(Protocol):
    """Each table's entries, and the short codes that lead to tables."""

    async def append(self, table_id: str, entry: Stored) -> bool:
        """True once the entry is durable; False if the log already has that sequence number."""

    async def read(self, table_id: str, start: int = 0) -> list[Stored]: ...

    async def issue_code(self, table_id: str, seconds: int, watch: bool) -> str | None: ...

    async def find_code(self, code: str) -> tuple[str, bool] | None:
        """The table's id, and whether the code is for watching."""

    def drop_code(self, code: str, table_id: str) -> None: ...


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
