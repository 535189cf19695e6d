"""Forgiving names: letter case, accents, dashes, underscores and spaces make no difference."""

import difflib
import heapq
import re
import unicodedata
from collections.abc import Iterable

from mooove.core.errors import BadChoice, InputError, quote

_IGNORED = re.compile(r"[\s_\-\u2010-\u2015\u0300-\u036f\u200b\ufeff]+")
_LONGEST_NAME = 100
_MOST_LISTED = 10
_MOST_COMPARED = 30


def squash(name: str) -> str:
    return _IGNORED.sub("", unicodedata.normalize("NFKD", name).casefold())


def nearest(name: str, choices: Iterable[str]) -> str:
    by_squashed = {squash(choice): choice for choice in choices}
    typed = squash(name[:_LONGEST_NAME])
    # Of hundreds of actions, only the few with most letters in common get the slow comparison.
    likely = heapq.nlargest(_MOST_COMPARED, by_squashed, key=lambda known: _in_common(known, typed))
    return by_squashed[difflib.get_close_matches(typed, likely, n=1, cutoff=0)[0]]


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
    listed = f" The choices are: {', '.join(known)}." if len(known) <= _MOST_LISTED else ""
    typed, meant = quote(name), quote(nearest(name, known))
    message = f"Unknown {kind} {typed}. Did you mean {meant}?{listed}"
    raise BadChoice(message, "unknown-name", typed=typed, meant=meant)
