"""The bots in a tournament: how each is made, and how its thinking is timed."""

import functools
import random
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mooove.bots.factories import BotMaker, bot_maker
from mooove.bots.loading import bot_name, is_file_bot
from mooove.core.compiled import require_numba
from mooove.core.errors import InputError, quote
from mooove.core.game import Game
from mooove.core.names import squash
from mooove.core.view import View
from mooove.match import Bot, Match, Record
from mooove.match.record_format import LONGEST_PLAYER_NAME

PERFECT = "perfect"


class Entrant(NamedTuple):
    name: str
    make: BotMaker


def enter(name: str, game: Game, table: Path | None = None) -> Entrant:
    """A level, FILE.py:CLASS or `perfect`. One that cannot be made is refused now."""
    if squash(name) == PERFECT:
        return _perfect(game, table)
    if len(name) > LONGEST_PLAYER_NAME:
        raise InputError(
            f"A bot's name has at most {LONGEST_PLAYER_NAME} characters: {quote(name)}."
        )
    return Entrant(bot_name(name), bot_maker(name, [game]))


def _perfect(game: Game, table: Path | None) -> Entrant:
    from mooove.bots.cosmic_cows.perfect import Perfect
    from mooove.games.cosmic_cows.ruleset import CosmicCows
    from mooove.solver.layout import Layout
    from mooove.solver.solving import default_table

    require_numba()
    if table is None and game.name == CosmicCows.name:
        kept = default_table(Layout.of(game.options))
        table = kept if kept.exists() else None
    if table is None:
        raise InputError("The bot perfect needs a table: run `mooove solve`, or give --table FILE.")
    Perfect(table).check(game)
    return Entrant(PERFECT, functools.partial(Perfect, table.expanduser().resolve()))


def warm_up(game: Game, entrant: Entrant) -> None:
    """Have one of our own bots make a real choice, so that compiling is not timed as thinking."""
    if is_file_bot(entrant.name):
        return
    match = Match(Record(game, [entrant.name] * game.players), random.Random(0))
    bot = Timed(entrant.make(0))
    while match.is_going_on and not bot.thinking.decisions:
        match.advance([bot] * game.players)


@dataclass
class Thinking:
    """Processor time, over the decisions that had more than one legal action."""

    decisions: int = 0
    seconds: float = 0.0
    slowest: float = 0.0

    def add(self, other: "Thinking") -> None:
        self.decisions += other.decisions
        self.seconds += other.seconds
        self.slowest = max(self.slowest, other.slowest)

    @property
    def mean(self) -> float:
        return self.seconds / max(self.decisions, 1)


class Timed:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.thinking = Thinking()

    def choose(self, view: View) -> int | str:
        is_forced = len(view.legal_actions()) == 1
        start = time.thread_time()
        try:
            action = self._bot.choose(view)
        except SystemExit as leaving:
            error = RuntimeError("it tried to end the program")
            raise error.with_traceback(leaving.__traceback__) from None
        seconds = time.thread_time() - start
        if not is_forced:
            self.thinking.add(Thinking(1, seconds, seconds))
        return action
