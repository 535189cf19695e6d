"""Players' names, made safe to show and possible to tell apart."""

import itertools
import unicodedata
from collections.abc import Iterable

from mooove.tables.refusals import Refusal

LONGEST_NAME = 40

_JOINERS = "\u200c\u200d"
# Letters and symbols that are drawn as nothing: the Hangul fillers, and Braille with no dots.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800"), " ")
# Cyrillic and Greek letters, in lower case, with the Latin ones that they pass for in either case.
_LOOK_ALIKES = str.maketrans(
    "авекмнорстухіјѕαβεζηικμνορτυχ",
    "abekmhopctyxijsabezhikmnoptyx",
)


def clean_name(name: str) -> str:
    """One line, without the control codes that could disguise it or the text around it."""
    words = " ".join(unicodedata.normalize("NFC", name).translate(_BLANKS).split())
    if len(words) > LONGEST_NAME:
        raise Refusal("bad-name", f"A name has at most {LONGEST_NAME} characters.")
    shown = "".join(
        letter
        for letter in words
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf")
    ).strip()
    return shown if _look(shown) else ""


def distinct_name(name: str, others: Iterable[str]) -> str:
    """The name, with a number if it looks like one of the others."""
    taken = {_look(other) for other in others if other}
    numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in itertools.count(2))
    return next(one for one in itertools.chain([name], numbered) if _look(one) not in taken)


def _look(name: str) -> str:
    """What is left of a name for someone who reads it across a table."""
    letters = unicodedata.normalize("NFKC", name).casefold().translate(_LOOK_ALIKES)
    return "".join(letter for letter in letters if not _is_unseen(letter))


def _is_unseen(letter: str) -> bool:
    is_selector = any(
        word in unicodedata.name(letter, "") for word in ("SELECTOR", "GRAPHEME JOINER", "INHERENT")
    )
    return is_selector or letter.isspace() or unicodedata.category(letter) == "Cf"
