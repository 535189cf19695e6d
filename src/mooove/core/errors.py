"""The errors that a user's mistake raises. Each is one line that names the cause."""

from collections.abc import Mapping
from typing import Any

_LONGEST_QUOTE = 60


class InputError(ValueError):
    """A bad name, option, position or file."""


class BadChoice(InputError):
    """A refused name or house rule. `reason` and `fields` say why, for other languages."""

    def __init__(self, message: str, reason: str = "", **fields: Any) -> None:
        super().__init__(message)
        self.reason = reason
        self.fields = fields


class IllegalAction(InputError):
    """An action that the rules refuse. `code` and `fields` say why, for other languages."""

    def __init__(
        self, message: str, code: str = "illegal-action", fields: Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(message)
        self.code = code
        self.fields = dict(fields or {})


def quote(value: object) -> str:
    """Someone's input, made short and safe to print on one line."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):
        return "an enormous value"
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."


def printable(text: object) -> str:
    """Text with its line breaks and terminal control codes spelt out."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))
