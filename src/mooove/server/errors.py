"""Every way in which the server says no."""

from typing import Any

ERRORS: dict[str, tuple[int, str]] = {
    "bad-host": (400, "This server does not answer to that name. Its owner can set --public-url."),
    "bad-token": (401, "This needs a token of this table."),
    "bad-claim": (401, "This link has been used, or a newer one was made."),
    "not-your-turn": (403, "It is not your turn."),
    "seat-only": (403, "Only a seated player can do that."),
    "host-only": (403, "Only the host can do that."),
    "owner-only": (403, "That needs the key in the address that mooove prints as it starts."),
    "bad-origin": (403, "Pages of other sites may not use this server."),
    "resigned": (403, "You have resigned."),
    "no-mooer": (403, "Only the holder of Longest Cow has the mooer."),
    "hints-off": (403, "The host has not allowed hints."),
    "no-table": (404, "There is no such table."),
    "no-code": (404, "No table has that code now."),
    "not-found": (404, "There is nothing at this address."),
    "bad-method": (405, "This address does not take that method."),
    "too-slow": (408, "The request took too long to arrive."),
    "stale-step": (409, "The game is not at that step."),
    "not-started": (409, "The game has not started."),
    "already-started": (409, "The game has already started."),
    "game-over": (409, "The game is over."),
    "not-over": (409, "That has to wait until the game is over."),
    "table-full": (409, "No seat is free."),
    "seat-taken": (409, "That seat is taken."),
    "seats-free": (409, "A seat is still free."),
    "not-a-player": (409, "No person sits in that seat."),
    "player-present": (409, "That player is still here."),
    "too-soon": (409, "That player has only just gone. Give them a minute."),
    "no-network": (409, "This computer is not on a home network."),
    "too-large": (413, "The request is too large."),
    "illegal-action": (422, "That action is not legal."),
    "bad-request": (422, "The request is malformed."),
    "bad-options": (422, "The options are not valid."),
    "bad-record": (422, "The record is not valid."),
    "bad-position": (422, "The position is not valid."),
    "bad-name": (422, "The name is not valid."),
    "bad-seat": (422, "There is no such seat."),
    "unknown-game": (422, "There is no such game."),
    "unknown-bot": (422, "There is no such bot."),
    "bot-refuses": (422, "That bot does not play these rules."),
    "weak-stand-in": (422, "A stand-in is casual or expert."),
    "too-fast": (429, "Too many requests. Wait a moment."),
    "too-many": (429, "Too many from this address. Try again later."),
    "busy": (429, "The server is busy. Try again in a moment."),
    "damaged-table": (
        500,
        "This table's stored game is damaged. To get it back, restore a backup.",
    ),
    "damaged-database": (
        500,
        "The server's database is damaged. Its owner should stop it, and restore a backup or move "
        "the file away to start afresh.",
    ),
    "internal": (500, "The server failed. Its log says why."),
    "no-coach": (501, "The coach needs Numba, which this server lacks."),
    "storage-unavailable": (503, "The database is not answering. Try again in a moment."),
    "disk-full": (503, "The server's disk is full, so that was not saved. The game is safe."),
    "starting": (503, "The server is still starting."),
}
LONGEST_MESSAGE = 500


class Refusal(Exception):
    def __init__(self, code: str, message: str | None = None, **details: Any) -> None:
        self.code = code
        self.status, standard_message = ERRORS[code]
        self.details = details
        super().__init__((message or standard_message)[:LONGEST_MESSAGE])

    def to_json(self) -> dict[str, Any]:
        return {"error": {"code": self.code, "message": str(self), **self.details}}
