"""The words of a position as people type them: `2 * calf, wild head` is `2*calf wild-head`."""

import re
from collections.abc import Collection

from mooove.core.errors import InputError, quote
from mooove.core.names import find_name, squash
from mooove.games.long_cow.cards import CARD_NAMES, MOST_CARDS

UNKNOWN = -2
"""Stands for a card that the writer cannot see."""

_UNKNOWN_NAME = "unknown"
_NAMES = (*CARD_NAMES, _UNKNOWN_NAME)


def split_words(clause: str) -> list[str]:
    return re.sub(r"\s*[*\u00d7][\s*]*", "* ", re.sub(r"[,:]", " ", clause)).split()


def take_name(words: list[str], names: Collection[str], kind: str) -> tuple[str, list[str]]:
    """The name that the first one or two words spell, and the words after it."""
    length = 2 if squash("".join(words[:2])) in map(squash, names) else 1
    return find_name(" ".join(words[:length]), names, kind), words[length:]


def read_cards(words: list[str]) -> list[int]:
    """A count goes before its card, as `2*`, `2x` or `2`, or after it as the terminal's `x2`."""
    cards: list[int] = []
    words = ["calf" if word == "calves" else word for word in words]
    while words:
        count = 1
        if words[0].endswith("*") or re.fullmatch(r"[0-9]+x?", words[0]):
            count, words = read_number([words[0].rstrip("*x")], MOST_CARDS), words[1:]
            if not words:
                raise InputError(f"a count needs a card, as in {count}*calf or {count}*unknown.")
        name, words = take_name(words, _NAMES, "card")
        if words and re.fullmatch(r"x[0-9]+", words[0]):
            count, words = count * read_number([words[0][1:]], MOST_CARDS), words[1:]
        cards += [UNKNOWN if name == _UNKNOWN_NAME else CARD_NAMES.index(name)] * count
        if len(cards) > MOST_CARDS:
            raise InputError(f"has more than {MOST_CARDS} cards.")
    return cards


def read_number(words: list[str], most: int) -> int:
    text = " ".join(words)
    if not re.fullmatch(r"[0-9]{1,4}", text) or int(text) > most:
        raise InputError(f"must be a whole number from 0 to {most}, not {quote(text)}.")
    return int(text)
