"""Who sits where, from the names on the command line or in a saved game."""

from collections.abc import Sequence

from mooove.bots import LEVELS, load_bot
from mooove.bots.loading import bot_name, is_file_bot, without_settings
from mooove.bots.suitability import require_plays
from mooove.cli.terminal.narration import HUMAN
from mooove.core.errors import InputError, quote
from mooove.core.names import find_name
from mooove.match import Bot, Record, StandIn

DEFAULT_BOT = "casual"


def read_players(typed: Sequence[str]) -> list[str]:
    players = list(map(_player_named, typed))
    return [HUMAN, *players] if len(players) < 2 and HUMAN not in players else players


def _player_named(name: str) -> str:
    return bot_name(name) if must_be_named(name) else find_name(name, (HUMAN, *LEVELS), "player")


def must_be_named(name: str) -> bool:
    """A record may come from anyone, so what may open a file plays only if the user names it."""
    return is_file_bot(name) or name != without_settings(name)


def fill_seats(players: list[str], seats: int) -> list[str]:
    if len(players) > seats:
        raise InputError(f"players: the game has {seats} seats, but {len(players)} are named.")
    return players + [DEFAULT_BOT] * (seats - len(players))


def players_of(record: Record, named: list[str]) -> list[str]:
    """Who carries a game on: those named, and in the other seats those who played it so far."""
    others = record.players[len(named) :]
    for name in filter(must_be_named, others):
        raise InputError(
            f"This game was played by {quote(name)}. To run that bot, name every player: "
            f"mooove play {record.game.name} PLAYER... --resume FILE"
        )
    players = [*named, *(name if is_bot(name) else HUMAN for name in others)]
    return fill_seats(players, record.game.players)


def seat_bots(record: Record, players: Sequence[str], seeds: Sequence[int]) -> dict[int, Bot]:
    """A bot for each seat that no person plays."""
    names = {seat: name for seat, name in enumerate(players) if is_bot(name)}
    names |= {seat: DEFAULT_BOT for seat, _ in record.resigned}
    bots = {seat: load_bot(name, seeds[seat]) for seat, name in names.items()}
    for bot in bots.values():
        require_plays(bot, record.game)
    return bots


class Credits:
    """Keeps a record true to who played each step, when seats change hands on resuming."""

    def __init__(self, record: Record, players: Sequence[str]) -> None:
        self._record = record
        self._start = len(record.actions)
        self._standing_in: dict[int, str] = {}
        resigned = {seat for seat, _ in record.resigned}
        for seat, (old, new) in enumerate(zip(record.players, players, strict=True)):
            if old == new or seat in resigned:
                continue
            if is_bot(old):
                record.stand_ins += [StandIn(seat, old, 0, self._start)] if self._start else []
                record.players[seat] = new
                if record.names:
                    record.names[seat] = ""
            elif is_bot(new):
                self._standing_in[seat] = new
        self._earlier = list(record.stand_ins)

    def update(self) -> None:
        start, stop = self._start, len(self._record.actions)
        new = [StandIn(seat, bot, start, stop) for seat, bot in self._standing_in.items()]
        self._record.stand_ins = self._earlier + (new if stop > start else [])


def is_bot(name: str) -> bool:
    return without_settings(name) in LEVELS or is_file_bot(name)
