"""A game's options: validated, with forgiving names and one-line errors."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from mooove.core.errors import BadChoice, quote
from mooove.core.names import close_name, find_name, squash, unknown_name


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"must be a whole number, not {quote(value)}")
    return value


NOT_A_SWITCH = BeforeValidator(_not_a_switch)

Switch = Annotated[bool, BeforeValidator(lambda on: on.strip() if isinstance(on, str) else on)]
"""An option that is true or false."""


def with_right_names(given: Mapping[Any, Any], names: Iterable[str], kind: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for typed, value in given.items():
        name = find_name(typed, names, kind)
        if name in found:
            raise BadChoice(f"The {kind} {quote(name)} is given twice.", "twice", option=name)
        found[name] = value
    return found


def overlay(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Options with later ones laid over them, however each spells the names.

    A table changes only the entries that it names. Over a list, it names seats: p1, p2 and so on.
    """
    merged = dict(base)
    spelling = {squash(str(name)): name for name in base}
    for name, value in changes.items():
        spelt = spelling.pop(squash(str(name)), None)
        earlier = None if spelt is None else merged.pop(spelt, None)
        if isinstance(earlier, list | tuple) and isinstance(value, Mapping):
            earlier = {f"p{seat + 1}": each for seat, each in enumerate(earlier)}
        both_tables = isinstance(earlier, Mapping) and isinstance(value, Mapping)
        merged[name] = overlay(earlier or {}, value) if both_tables else value
    return merged


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", validate_default=True)

    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {"standard": {}}

    players: int

    @classmethod
    def read(cls, given: Mapping[Any, Any]) -> Self:
        """Options from what a user gave. A `preset` among them supplies the rest."""
        for name in given:
            cls._refuse_a_key_without_its_table(name)
        chosen = with_right_names(given, [*cls.model_fields, "preset"], "option")
        named = chosen.pop("preset", None)
        preset = "standard" if named is None else find_name(named, cls.presets, "preset")
        try:
            options = cls(**overlay(cls.presets[preset], chosen))
            if (fitted := cls.preset_for(preset, options.players)) != cls.presets[preset]:
                options = cls(**overlay(fitted, chosen))
            return options
        except ValidationError as errors:
            raise _refusal(errors.errors()[0]) from None

    @classmethod
    def preset_for(cls, name: str, players: int) -> Mapping[str, Any]:
        """A preset may depend on the number of players. `presets` has it for the fewest."""
        return cls.presets[name]

    def with_seats_turned(self, first: int) -> Self:
        """The same rules for the same people, once the one in seat `first` has moved to seat 0."""
        return self

    @classmethod
    def has_option(cls, name: object) -> bool:
        return isinstance(name, str) and squash(name) in map(squash, [*cls.model_fields, "preset"])

    @classmethod
    def _refuse_a_key_without_its_table(cls, name: object) -> None:
        """`tornado` stands for `deck.tornado`."""
        if not isinstance(name, str) or cls.has_option(name) or close_name(name, cls.model_fields):
            return
        for table, field in cls.model_fields.items():
            if isinstance(field.default, dict) and (key := close_name(name, field.default)):
                raise unknown_name("option", name, f"{table}.{key}")


def _refusal(error: Any) -> BadChoice:
    option = ".".join(part for part in error["loc"] if isinstance(part, str))
    context, value = error.get("ctx", {}), quote(error["input"])
    reason, fields = "wrong-value", {"option": option, "value": value}
    if error["type"] == "value_error":
        cause = context["error"]
        problem = str(cause).removesuffix(".")
        if isinstance(cause, BadChoice):
            reason, fields = cause.reason, cause.fields
    elif error["type"] == "greater_than_equal":
        problem = f"must be at least {context['ge']}, not {value}"
        reason, fields = "too-low", {**fields, "least": context["ge"]}
    elif error["type"] == "less_than_equal":
        problem = f"must be at most {context['le']}, not {value}"
        reason, fields = "too-high", {**fields, "most": context["le"]}
    elif error["type"].startswith("bool_"):
        problem, reason = f"must be true or false, not {value}", "not-a-switch"
    else:
        problem = f"must be a whole number, not {value}"
    message = f"{option}: {problem}" if option else problem
    return BadChoice(message if message.endswith("?") else f"{message}.", reason, **fields)
