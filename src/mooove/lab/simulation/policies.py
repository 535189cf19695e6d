"""Which bots can play inside a compiled loop."""

from typing import Any

from mooove.bots.loading import Level
from mooove.bots.makers import BotMaker
from mooove.bots.policy import Policy, PolicyBot
from mooove.bots.uniform import Uniform
from mooove.core.compiled import rule
from mooove.core.engine import Actions, any_of
from mooove.core.game import Game
from mooove.core.rng import Rng


@rule
def at_random(view: Any, legal: Actions, rng: Rng) -> int:
    return any_of(legal, rng)


def policy_of(make: BotMaker, game: Game) -> Policy | None:
    bot = make(0)
    if isinstance(bot, Level):
        bot = bot.for_game(game.name)
    if type(bot) is Uniform:
        return at_random
    if isinstance(bot, PolicyBot) and type(bot).choose is PolicyBot.choose:
        return type(bot).policy
    return None
