"""One and the same player for every game of a measurement, in whatever process it is played."""

import functools
from collections.abc import Callable, Sequence

from mooove.bots.loading import BotFile, Level, bot_name, is_file_bot, split_settings
from mooove.bots.policy import Policy, PolicyBot
from mooove.bots.suitability import EXPERT, game_module, require_plays
from mooove.bots.uniform import Uniform, uniform
from mooove.core.game import Game
from mooove.match import Bot

BotMaker = Callable[[int], Bot]
"""A new bot from a seed. It pickles, so that workers can call it."""


def bot_maker(name: str, games: Sequence[Game]) -> BotMaker:
    """For sets of rules of one game. A bot that does not play them all is refused."""
    for game in games:
        require_plays(name, game)
    name, settings = split_settings(bot_name(name))
    if is_file_bot(name):
        return functools.partial(BotFile.read(name).make, **settings)
    module = game_module(games[0], "weights") if name == EXPERT else None
    if module is None:
        return functools.partial(Level, name, **settings)
    weights = {game: module.weights_for(game) for game in games}
    networks = {game: each.strongest() for game, each in weights.items()}
    if len(set(weights.values())) > 1 and not all(each.are_good() for each in weights.values()):
        networks = dict.fromkeys(games)
    return functools.partial(Level, name, networks=networks, **settings)


def policy_of(game: Game, make: BotMaker) -> Policy | None:
    """None unless this bot can play inside a compiled loop."""
    bot = make(0)
    if isinstance(bot, Level):
        bot = bot.for_game(game.name)
    if isinstance(bot, PolicyBot) and type(bot).choose is PolicyBot.choose:
        return type(bot).policy
    return uniform if type(bot) is Uniform else None
