"""Forgiving names: letter case, accents, dashes, underscores and spaces make no difference."""

import difflib
import heapq
import re
import unicodedata
from collections.abc import Iterable

from mooove.core.errors import BadChoice, InputError, quote

_IGNORED = re.compile(r"[\s_\-\u2010-\u2015\u2212\u0300-\u036f\u200b\ufeff]+")
_LONGEST_NAME = 100
_MOST_LISTED = 14
_MOST_COMPARED = 30
_LEAST_SIMILARITY = 0.74
_SHORTEST_PART = 3


def squash(name: str) -> str:
    return _IGNORED.sub("", unicodedata.normalize("NFKD", name).casefold())


def close_name(name: str, choices: Iterable[str]) -> str | None:
    """The choice that a slip of the finger, or a name cut short, most likely stands for."""
    by_squashed = {squash(choice): choice for choice in choices}
    typed = squash(name[:_LONGEST_NAME])
    # Of hundreds of actions, only the few with most letters in common get the slow comparison.
    likely = heapq.nlargest(_MOST_COMPARED, by_squashed, key=lambda known: _in_common(known, typed))
    similar = difflib.get_close_matches(typed, likely, n=1, cutoff=_LEAST_SIMILARITY)
    longer = [known for known in by_squashed if known.startswith(typed) or known.endswith(typed)]
    if len(longer) == 1 and len(typed) >= _SHORTEST_PART:
        return by_squashed[longer[0]]
    return by_squashed[similar[0]] if similar else None


def _in_common(one: str, other: str) -> float:
    return len(set(one) & set(other)) / len(set(one) | set(other))


def find_name(name: object, choices: Iterable[str], kind: str) -> str:
    """The choice that a name means. `kind` is what to call it if there is none."""
    known = list(choices)
    if not isinstance(name, str):
        raise InputError(f"The {kind} must be a name, not {quote(name)}.")
    if name in known:
        return name
    squashed = squash(name)
    for choice in known:
        if squash(choice) == squashed:
            return choice
    meant = close_name(name, known)
    listed = f" The choices are: {', '.join(known)}." if len(known) <= _MOST_LISTED else ""
    raise unknown_name(kind, name, meant, listed)


def unknown_name(kind: str, typed: str, meant: str | None, more: str = "") -> BadChoice:
    unknown = f"Unknown {kind} {quote(typed)}."
    if meant is None:
        return BadChoice(f"{unknown}{more}", "unknown-name", typed=quote(typed))
    message = f"{unknown} Did you mean {quote(meant)}?{more}"
    return BadChoice(message, "unknown-name", typed=quote(typed), meant=quote(meant))
