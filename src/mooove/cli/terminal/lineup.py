"""Who sits where, from the names on the command line or in a saved game."""

from collections.abc import Sequence

from mooove.bots import LEVELS, load_bot
from mooove.bots.loading import is_file_bot
from mooove.cli.terminal.telling import HUMAN
from mooove.core.errors import InputError, quote
from mooove.core.names import find_name
from mooove.match import Bot, Record

DEFAULT_BOT = "casual"


def read_players(typed: Sequence[str]) -> list[str]:
    players = [
        name if is_file_bot(name) else find_name(name, (HUMAN, *LEVELS), "player") for name in typed
    ]
    return [HUMAN, *players] if len(players) < 2 and HUMAN not in players else players


def fill_seats(players: list[str], seats: int) -> list[str]:
    if len(players) > seats:
        raise InputError(f"players: the game has {seats} seats, but {len(players)} are named.")
    return players + [DEFAULT_BOT] * (seats - len(players))


def refuse_code_in(record: Record) -> None:
    """A record may come from anyone, so a bot's file is run only when the user names it."""
    for name in filter(is_file_bot, record.players):
        raise InputError(
            f"This game was played by {quote(name)}. To run that file, name every player: "
            f"mooove play {record.game.name} PLAYER... --resume FILE"
        )


def seat_bots(record: Record, seeds: Sequence[int]) -> dict[int, Bot]:
    """A bot for each seat that no person plays. Any name but a bot's is a person's."""
    names = {seat: name for seat, name in enumerate(record.players) if is_bot(name)}
    names |= {seat: DEFAULT_BOT for seat, _ in record.resigned}
    return {seat: load_bot(name, seeds[seat]) for seat, name in names.items()}


def is_bot(name: str) -> bool:
    return name in LEVELS or is_file_bot(name)
