"""Who sits where, and the tokens that prove it."""

import hashlib
import secrets
from dataclasses import dataclass

FREE, HUMAN, BOT = "free", "human", "bot"


@dataclass(slots=True)
class Seat:
    name: str = ""
    token_hash: str | None = None
    bot: str | None = None
    stand_in: str | None = None
    wins: int = 0
    """Games won at the earlier tables of a run of rematches."""
    colour: int = 0
    """The seat's number at the first table, which stays with its player when the seats turn."""

    @property
    def kind(self) -> str:
        if self.token_hash is not None:
            return HUMAN
        return FREE if self.bot is None else BOT


def turned(seats: list[Seat], first: int) -> list[Seat]:
    """The same circle of players, beginning with another."""
    return seats[first:] + seats[:first]


def new_secret() -> str:
    """128 random bits: a token, or a table's id."""
    return secrets.token_urlsafe(16)


def hash_token(token: str) -> str:
    # A token cannot be guessed, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
