"""What a table's log holds. Entries are stored for good, so their meaning must never change."""

from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field, TypeAdapter
from pydantic_core import to_json

from mooove.match import Resignation, StandIn
from mooove.tables.seats import Seat


class Entry(BaseModel):
    kind: str
    actions: list[str] = []
    """The game's next steps."""
    starts: bool = False
    """Whether play begins."""
    uptime: float | None = None
    """When it was written, at a table with a clock: see uptime.py."""


class Past(BaseModel):
    """What a table made by a takeback keeps of the one before, besides its steps."""

    first_step: int
    decisions: list[int]
    resigned: list[Resignation]
    stand_ins: list[StandIn]
    notices: list[dict[str, Any]]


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
    position: str | None = None
    """In full, so it holds every hand."""
    continued: int = 0
    round: int = 1
    milliseconds: int | None = None
    """When it was made, which orders the tables of one second."""
    host_player: str | None = None
    turn_seconds: int | None = None
    past: Past | None = None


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


class SeatUpdated(Entry):
    """The same person, with another name, player or token."""

    kind: Literal["seat-updated"] = "seat-updated"
    seat: int
    occupant: Seat
    host_hash: str | None = None
    host_player: str | None = None
    notice: str | None = None


class Started(Entry):
    kind: Literal["started"] = "started"
    first: int
    options: dict[str, Any] | None = None
    """Given if they change as the seats turn, since a head start follows its person."""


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


class ClockEntry(Entry):
    kind: Literal["timed-out", "resumed"]
    seat: int


class TakebackAgreed(Entry):
    """The first to agree is the one who asks."""

    kind: Literal["takeback-agreed"] = "takeback-agreed"
    seat: int
    step: int
    moved_to: str | None = None
    """The new table, if this is the last to agree."""


class TakebackDeclined(Entry):
    kind: Literal["takeback-declined"] = "takeback-declined"
    seat: int


class Notice(Entry):
    kind: Literal["notice"] = "notice"
    code: str
    fields: dict[str, Any]


_Seating = Seated | SeatUpdated | Left | Started | ClaimMade | Reissued | BotTookOver | Returned
_Playing = Acted | ClockEntry | TakebackAgreed | TakebackDeclined | HintsSwitched | Notice
_ANY_ENTRY: TypeAdapter[Entry] = TypeAdapter(
    Annotated[Created | _Seating | _Playing | Rematch, Field(discriminator="kind")]
)


class Succession(NamedTuple):
    """An entry that names a new table, and that table's first. Both are stored, or neither."""

    entry: Entry
    table_id: str
    created: Entry


def read_entry(body: str) -> Entry:
    return _ANY_ENTRY.validate_json(body)


def write_entry(entry: Entry) -> str:
    return to_json({"kind": entry.kind, **entry.model_dump(exclude_unset=True)}).decode()
