"""Who sits where, and the tokens that prove it."""

import hashlib
import re
import secrets
from dataclasses import dataclass, replace

FREE, HUMAN, BOT = "free", "human", "bot"
COLOURS, COWS = 5, 8
SECRET = re.compile(r"[A-Za-z0-9_-]{22}")


@dataclass(frozen=True, slots=True)
class PlayerLink:
    """The player whose name a seat bears."""

    id: str
    token_hash: str | None
    """None once the seat has been reissued, and so has left the player."""
    cow: int
    is_listed: bool = True
    """Whether the table is among the player's games."""


@dataclass(frozen=True, slots=True)
class Seat:
    name: str = ""
    token_hash: str | None = None
    bot: str | None = None
    stand_in: str | None = None
    wins: int = 0
    """Games won at the earlier tables of a run of rematches."""
    number: int = 0
    """The seat's number at the first table, which stays with its occupant when the seats turn."""
    colour: int = 0
    player: PlayerLink | None = None

    @property
    def kind(self) -> str:
        if self.token_hash is not None:
            return HUMAN
        return FREE if self.bot is None else BOT

    @property
    def player_id(self) -> str | None:
        """The player to whom the seat belongs."""
        return self.player.id if self.player and self.player.token_hash else None

    @property
    def player_hash(self) -> str | None:
        return self.player.token_hash if self.player else None


def numbered(seats: list[Seat]) -> list[Seat]:
    """A first table's seats get their numbers, and a colour each. Later tables' have them."""
    if any(seat.number for seat in seats):
        return list(seats)
    return [replace(seat, number=number, colour=number) for number, seat in enumerate(seats)]


def with_newcomer(seats: list[Seat], at: int, newcomer: Seat) -> list[Seat]:
    """A player gets their own colour unless a person has it, and a bot makes way."""
    place, seats = seats[at], list(seats)
    people = {seat.colour for seat in seats if seat.kind == HUMAN}
    colour = newcomer.colour if newcomer.player and newcomer.colour not in people else place.colour
    for other, seat in enumerate(seats):
        if seat.colour == colour:
            seats[other] = replace(seat, colour=place.colour)
    seats[at] = replace(newcomer, number=place.number, colour=colour)
    return seats


def free_cow(seats: list[Seat], wanted: int) -> int:
    taken = {seat.player.cow for seat in seats if seat.player}
    return next((cow for cow in (wanted, *range(COWS)) if cow not in taken), wanted)


def turned(seats: list[Seat], first: int) -> list[Seat]:
    """The same circle of players, beginning with another."""
    return seats[first:] + seats[:first]


def new_secret() -> str:
    """128 random bits: a token, or the id of a table or a player."""
    return secrets.token_urlsafe(16)


def hash_token(token: str) -> str:
    # A token cannot be guessed, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
