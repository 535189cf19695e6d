"""A game's options: validated, with forgiving names and one-line errors."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from mooove.core.errors import InputError, quote
from mooove.core.names import find_name


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"must be a whole number, not {quote(value)}")
    return value


NOT_A_SWITCH = BeforeValidator(_not_a_switch)


def with_right_names(given: Mapping[Any, Any], names: Iterable[str], kind: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for typed, value in given.items():
        name = find_name(typed, names, kind)
        if name in found:
            raise InputError(f"The {kind} {quote(name)} is given twice.")
        found[name] = value
    return found


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", validate_default=True)

    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {"standard": {}}

    players: int

    @classmethod
    def read(cls, given: Mapping[Any, Any]) -> Self:
        """Options from what a user gave. A `preset` among them supplies the rest."""
        chosen = with_right_names(given, [*cls.model_fields, "preset"], "option")
        named = chosen.pop("preset", None)
        preset = {} if named is None else cls.presets[find_name(named, cls.presets, "preset")]
        try:
            return cls(**{**preset, **chosen})
        except ValidationError as errors:
            raise InputError(_describe(errors.errors()[0])) from None


def _describe(error: Any) -> str:
    field = ".".join(part for part in error["loc"] if isinstance(part, str))
    limits = error.get("ctx", {})
    if error["type"] == "value_error":
        problem = str(limits["error"]).removesuffix(".")
    elif error["type"] == "greater_than_equal":
        problem = f"must be at least {limits['ge']}, not {quote(error['input'])}"
    elif error["type"] == "less_than_equal":
        problem = f"must be at most {limits['le']}, not {quote(error['input'])}"
    else:
        problem = f"must be a whole number, not {quote(error['input'])}"
    message = f"{field}: {problem}" if field else problem
    return message if message.endswith("?") else f"{message}."
