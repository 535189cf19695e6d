"""The fields of a record file."""

import json
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from mooove.core.engine import STEP_LIMIT
from mooove.core.errors import BadChoice, printable, quote
from mooove.core.files import tidy_text
from mooove.core.names import squash
from mooove.core.options import NOT_A_SWITCH, with_right_names

FORMAT = 3
"""The latest. Format 2 added stand-ins and names, and 3 a position."""
MOST_RECORD_BYTES = 8 * 1024 * 1024
LONGEST_PLAYER_NAME = 300

Index = Annotated[int, Field(ge=0, le=STEP_LIMIT), NOT_A_SWITCH]
Version = Annotated[int, Field(ge=1, le=1_000_000), NOT_A_SWITCH]
PlayerName = Annotated[str, Field(max_length=LONGEST_PLAYER_NAME)]


class _Resigned(BaseModel):
    seat: Index
    step: Index


class _StandIn(BaseModel):
    seat: Index
    bot: PlayerName
    start: Index
    stop: Index


class RecordFields(BaseModel):
    format: Version
    rules: Version = 1
    game: str
    options: dict[str, Any] = {}
    players: list[PlayerName] | None = None
    names: list[PlayerName] = []
    position: str | None = None
    actions: Annotated[list[str], Field(max_length=STEP_LIMIT)]
    resigned: list[_Resigned] = []
    stand_ins: list[_StandIn] = []


def parse_json(text: str) -> Any:
    try:
        return json.loads(tidy_text(text))
    except RecursionError:
        raise BadChoice("This is not a record: it is nested too deeply.", "not-a-record") from None
    except ValueError as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        message = f"This is not a record: it is not valid JSON{where}."
        raise BadChoice(message, "not-a-record") from None


def read_fields(data: object) -> RecordFields:
    if not isinstance(data, dict):
        message = "This is not a record, which is a JSON object with a game and actions."
        raise BadChoice(message, "not-a-record")
    _refuse_later_format(data)
    fields = with_right_names(data, RecordFields.model_fields, "record field")
    _mend_names(fields, "resigned", _Resigned)
    _mend_names(fields, "stand_ins", _StandIn)
    try:
        return RecordFields.model_validate(fields)
    except ValidationError as errors:
        error = errors.errors()[0]
        name, *inside = error["loc"]
        place = f"step {inside[0]}" if name == "actions" and inside else name
        problem = "is missing" if error["type"] == "missing" and not inside else error["msg"]
        message = f"{place}: {printable(problem[0].lower() + problem[1:])}."
        reason = "not-a-record" if problem == "is missing" else "bad-field"
        raise BadChoice(message, reason, field=name) from None


def _refuse_later_format(data: dict[Any, Any]) -> None:
    """This comes first, since a later format may have other fields."""
    for name, version in data.items():
        is_digits = isinstance(version, str) and version.strip().isdecimal()
        number = float(version.strip()) if is_digits else version
        if squash(str(name)) == "format" and isinstance(number, int | float) and number > FORMAT:
            raise BadChoice(
                f"format: this record is of format {quote(version)}, and this mooove reads "
                f"formats up to {FORMAT}. Upgrade mooove to open it.",
                "newer",
            )


def _mend_names(fields: dict[str, Any], name: str, shape: type[BaseModel]) -> None:
    entries = fields.get(name) or []
    if isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries):
        entries = [with_right_names(one, shape.model_fields, f"{name} field") for one in entries]
    fields[name] = entries
