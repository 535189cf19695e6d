"""Who sits where, and the tokens that prove it."""

import hashlib
import secrets
import unicodedata
from dataclasses import dataclass
from typing import Any

from mooove.server.errors import Refusal

LONGEST_NAME = 40
FREE, HUMAN, BOT = "free", "human", "bot"

_JOINERS = "\u200c\u200d"


@dataclass(slots=True)
class Seat:
    name: str = ""
    token_hash: str | None = None
    bot: str | None = None
    stand_in: str | None = None
    wins: int = 0
    """Games won at the earlier tables of a run of rematches."""

    @property
    def kind(self) -> str:
        if self.token_hash is not None:
            return HUMAN
        return FREE if self.bot is None else BOT

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "name": self.name, "bot": self.bot, "stand_in": self.stand_in}


def turned(seats: list[Seat], first: int) -> list[Seat]:
    """The same circle of players, beginning with another."""
    return seats[first:] + seats[:first]


def new_secret() -> str:
    """128 random bits: a token, or a table's id."""
    return secrets.token_urlsafe(16)


def hash_token(token: str) -> str:
    # A token cannot be guessed, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def clean_name(name: str) -> str:
    """One line, without the control codes that could disguise it or the text around it."""
    words = " ".join(unicodedata.normalize("NFC", name).split())
    if len(words) > LONGEST_NAME:
        raise Refusal("bad-name", f"A name has at most {LONGEST_NAME} characters.")
    return "".join(
        letter
        for letter in words
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf")
    ).strip()
