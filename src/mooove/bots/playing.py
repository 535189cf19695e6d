"""A whole game between bots."""

import random
from collections.abc import Sequence

from mooove.bots.loading import load_bot
from mooove.bots.suitability import name_of, require_plays
from mooove.core.errors import InputError, quote
from mooove.core.game import Game
from mooove.core.rng import checked_seed
from mooove.match import Bot, Match, Record


def play(game: Game, players: Sequence[str | Bot], seed: int | None = None) -> Record:
    """Play one game. A player is a bot, or a name for `load_bot`."""
    if not isinstance(game, Game):
        raise InputError(f"game: must be a Game, as from mooove.load, not {quote(game)}.")
    if isinstance(players, str) or len(players) != game.players:
        raise InputError(f"players: the game needs {game.players}, not {quote(players)}.")
    dice, seeds = split_seed(checked_seed(seed), game.players)
    bots = list(map(_bot_of, players, seeds))
    for bot in bots:
        require_plays(bot, game)
    return Match(Record(game, [name_of(player) for player in players]), dice).play_out(bots)


def split_seed(seed: int | None, players: int) -> tuple[random.Random, list[int]]:
    """Chance's generator and a seed for each seat, so that no bot's thinking moves the dice."""
    seeds = random.Random(None if seed is None else f"bots {seed}")
    dice = random.Random(None if seed is None else f"chance {seed}")
    return dice, [seeds.getrandbits(32) for _ in range(players)]


def _bot_of(player: str | Bot, seed: int) -> Bot:
    if isinstance(player, type):
        raise InputError(f"players: give a bot, as in {player.__name__}(seed=1), not its class.")
    return player if isinstance(player, Bot) else load_bot(player, seed)
