"""Every way of saying no."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

MESSAGES = {
    "bad-host": "This server does not answer to that name. Its owner can set --public-url.",
    "bad-token": "This needs a token of this table.",
    "bad-player": "This needs a player's token.",
    "bad-claim": "This link has been used, or a newer one was made.",
    "not-your-turn": "It is not your turn.",
    "seat-only": "Only a seated player can do that.",
    "host-only": "Only the host can do that.",
    "owner-only": "That needs the key in the address that mooove prints as it starts.",
    "bad-origin": "Pages of other sites may not use this server.",
    "resigned": "You have resigned.",
    "no-mooer": "Someone else has the mooer.",
    "hints-off": "The host has not allowed hints.",
    "public-server": "On a public server, nobody can list the players.",
    "no-player": "There is no such player.",
    "no-table": "There is no such table.",
    "no-code": "No table has that code now.",
    "not-found": "There is nothing at this address.",
    "bad-method": "This address does not take that method.",
    "too-slow": "The request took too long to arrive.",
    "stale-step": "The game is not at that step.",
    "not-started": "The game has not started.",
    "already-started": "The game has already started.",
    "game-over": "The game is over.",
    "not-over": "That has to wait until the game is over.",
    "moved": "A move was taken back, and the game goes on at the table named by `moved_to`.",
    "has-clock": "A table with a clock allows no stand-in.",
    "already-seated": "That player already has a seat here.",
    "no-push": "This server sends no alerts.",
    "table-full": "No seat is free.",
    "seat-taken": "That seat is taken.",
    "seats-free": "A seat is still free.",
    "not-a-player": "No person sits in that seat.",
    "player-present": "That player is still here.",
    "too-soon": "That player has only just gone. Give them a minute.",
    "no-network": "This computer is not on a home network.",
    "too-large": "The request is too large.",
    "illegal-action": "That action is not legal.",
    "bad-request": "The request is malformed.",
    "bad-options": "The options are not valid.",
    "bad-record": "The record is not valid.",
    "bad-position": "The position is not valid.",
    "bad-name": "The name is not valid.",
    "bad-seat": "There is no such seat.",
    "not-your-decision": "That step is no decision of yours, and nobody is asking to return to it.",
    "bad-endpoint": "That is not the address of a browser's push service.",
    "unknown-game": "There is no such game.",
    "unknown-bot": "There is no such bot.",
    "bot-refuses": "That bot does not play these rules.",
    "weak-stand-in": "A stand-in is casual or expert.",
    "too-fast": "Too many requests. Wait a moment.",
    "too-many": "Too many from this address. Try again later.",
    "busy": "The server is busy. Try again in a moment.",
    "damaged-table": "This table's stored game is damaged. To get it back, restore a backup.",
    "damaged-database": (
        "The server's database is damaged. Its owner should stop it, and restore a backup or move "
        "the file away to start afresh."
    ),
    "internal": "The server failed. Its log says why.",
    "storage-unavailable": "The database is not answering. Try again in a moment.",
    "disk-full": "The disk is full, so that was not saved. The game is safe.",
    "starting": "The server is still starting.",
}
LONGEST_MESSAGE = 500
GONE = ("no-table", "damaged-table")


class Refusal(Exception):
    def __init__(self, code: str, message: str | None = None, **details: Any) -> None:
        self.code = code
        self.details = details
        super().__init__((message or MESSAGES[code])[:LONGEST_MESSAGE])

    def to_json(self) -> dict[str, Any]:
        return {"error": {"code": self.code, "message": str(self), **self.details}}


@contextmanager
def ignoring(*codes: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in codes:
            raise
