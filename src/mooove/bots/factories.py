"""One and the same player for every game of a measurement, in whatever process it is played."""

import functools
from collections.abc import Callable, Sequence

from mooove.bots.loading import BotFile, Level, bot_name, is_file_bot
from mooove.bots.suitability import EXPERT, game_module, require_plays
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
        return BotFile.read(name).make
    module = game_module(games[0], "weights") if name == EXPERT else None
    if module is None:
        return functools.partial(Level, name)
    weights = {game: module.weights_for(game) for game in games}
    networks = {game: each.strongest() for game, each in weights.items()}
    if len(set(weights.values())) > 1 and not all(each.are_good() for each in weights.values()):
        networks = dict.fromkeys(games)
    return functools.partial(Level, name, networks=networks)
