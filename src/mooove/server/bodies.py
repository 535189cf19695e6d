"""What requests and socket messages may hold."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from mooove.core.errors import quote
from mooove.server.errors import Refusal

MOST_SEATS = 16
MOST_ACTIONS_AT_ONCE = 200
MOST_RECORD_STEPS = 10_000
MOST_SUMMARIES = 50
LONGEST_QR_TEXT = 500


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


Steps = Annotated[list[str], Field(max_length=MOST_RECORD_STEPS)]
Gesture = Annotated[list[str], Field(min_length=1, max_length=MOST_ACTIONS_AT_ONCE)]


class ChosenOptions(Body):
    options: dict[str, Any] | None = None


class NewTable(ChosenOptions):
    game: str
    seats: list[str] = Field(max_length=MOST_SEATS)
    hold: bool = False
    hints: bool | None = None
    actions: Steps | None = None
    script: Steps | None = None


class Join(Body):
    name: str = ""
    seat: int | None = None


class Claim(Body):
    claim: str


class Ping(Body):
    ping: Any


class Move(Body):
    step: int
    action: str | Gesture


class ChosenBot(Body):
    bot: str | None = None


class First(Body):
    first: int = 0


class Switches(Body):
    hints: bool


class Reaction(Body):
    reaction: str


class HeldTable(Body):
    id: str
    token: str | None = None


class Summaries(Body):
    tables: list[HeldTable] = Field(max_length=MOST_SUMMARIES)


class ChosenAddress(Body):
    address: str | None = None


class QrText(Body):
    text: str = Field(min_length=1, max_length=LONGEST_QR_TEXT)


class Hello(Body):
    token: str | None = None
    since: int | None = None
    extras: bool = False
    also: list[str] = Field(default=[], max_length=MOST_SEATS)


BodyT = TypeVar("BodyT", bound=Body)


def read_json(data: str | bytes, nesting: int) -> dict[str, Any]:
    too_deep = Refusal("too-large", f"JSON may be nested {nesting} deep.")
    try:
        value = from_json(data, allow_inf_nan=False)
    except ValueError as error:
        if "recursion limit" in str(error):
            raise too_deep from None
        raise Refusal("bad-request", f"This is not JSON: {error}.") from None
    if _is_deeper(value, nesting):
        raise too_deep
    if not isinstance(value, dict):
        raise Refusal("bad-request", "A JSON object is needed.")
    return value


def checked(shape: type[BodyT], value: dict[str, Any]) -> BodyT:
    try:
        return shape.model_validate(value)
    except ValidationError as errors:
        error = errors.errors()[0]
        if error["type"] == "extra_forbidden":
            raise Refusal("bad-request", f"Unknown field {quote(error['loc'][-1])}.") from None
        code = "too-large" if error["type"].endswith("too_long") else "bad-request"
        raise Refusal(code, f"{error['loc'][0]}: {error['msg']}.") from None


def _is_deeper(value: Any, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper(item, depth - 1) for item in items)
