"""What a table's log holds. Entries are stored for good, so their meaning must never change."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter
from pydantic_core import to_json

from mooove.tables.seats import Seat


class Entry(BaseModel):
    kind: str
    actions: list[str] = []
    """The game's next steps."""
    starts: bool = False
    """Whether play begins."""


class Created(Entry):
    kind: Literal["created"] = "created"
    format: int
    rules: int
    game: str
    options: dict[str, Any]
    seats: list[Seat]
    host_hash: str
    hints: bool
    code: str | None = None
    hold: bool = False
    script: list[str] = []
    continued: int = 0
    round: int = 1


class Acted(Entry):
    kind: Literal["acted"] = "acted"
    by: str | None = None
    """The bot that moved for the seat's own."""


class Seated(Entry):
    kind: Literal["seated"] = "seated"
    seat: int
    player: Seat


class Left(Entry):
    kind: Literal["left"] = "left"
    seats: list[int]
    host_hash: str | None
    """None closes the table."""


class Started(Entry):
    kind: Literal["started"] = "started"
    first: int


class ClaimMade(Entry):
    kind: Literal["claim-made"] = "claim-made"
    seat: int
    claim_hash: str


class Reissued(Entry):
    kind: Literal["reissued"] = "reissued"
    seat: int
    token_hash: str


class BotTookOver(Entry):
    kind: Literal["resigned", "stand-in"]
    seat: int
    bot: str | None
    """None if a resignation ends the game."""


class Returned(Entry):
    kind: Literal["returned"] = "returned"
    seat: int


class HintsSwitched(Entry):
    kind: Literal["hints"] = "hints"
    allowed: bool


class Rematch(Entry):
    kind: Literal["rematch"] = "rematch"
    id: str


class Notice(Entry):
    kind: Literal["notice"] = "notice"
    code: str
    fields: dict[str, Any]


_Seating = Seated | Left | Started | ClaimMade | Reissued | BotTookOver | Returned
_ANY_ENTRY: TypeAdapter[Entry] = TypeAdapter(
    Annotated[
        Created | Acted | _Seating | HintsSwitched | Rematch | Notice, Field(discriminator="kind")
    ]
)


def read_entry(body: str) -> Entry:
    return _ANY_ENTRY.validate_json(body)


def write_entry(entry: Entry) -> str:
    return to_json({"kind": entry.kind, **entry.model_dump(exclude_unset=True)}).decode()
