"""One and the same player for every game of a measurement, in whatever process it is played."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path

from mooove.bots.loading import Level, bot_name, is_file_bot, load_bot
from mooove.bots.suitability import EXPERT, require_plays, trained_module
from mooove.core.game import Game
from mooove.match import Bot

BotMaker = Callable[[int], Bot]
"""A new bot from a seed. It pickles, so that workers can call it."""


def bot_maker(name: str, games: Sequence[Game]) -> BotMaker:
    """For sets of rules of one game. A bot that does not play them all is refused."""
    name = bot_name(name)
    for game in games:
        require_plays(name, game)
    if is_file_bot(name):
        # A cluster's workers have another current folder.
        file, _, class_name = name.rpartition(":")
        return functools.partial(load_bot, f"{Path(file).expanduser().resolve()}:{class_name}")
    trained = trained_module(games[0]) if name == EXPERT else None
    return functools.partial(Level, name, **(trained.expert_settings(games) if trained else {}))
