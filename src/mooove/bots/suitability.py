"""Whether a bot plays a game, and how well. Nothing here compiles or measures."""

from collections.abc import Collection, Sequence
from types import ModuleType

from mooove.bots.loading import LEVELS, Level, bot_name, load_bot, without_settings
from mooove.core.errors import BadChoice, printable
from mooove.core.game import Game
from mooove.core.numba_status import why_no_numba
from mooove.core.optional import import_if_present
from mooove.games import folder_of, load
from mooove.match import Bot

EXPERT = LEVELS[-1]
NO_NUMBA, UNTRAINED = "no-numba", "untrained"


def why_not_play(bot: str | Bot, game: Game) -> str | None:
    """A sentence, if the bot has a method `plays(game)` that refuses this game or its rules."""
    player = load_bot(bot, seed=0) if isinstance(bot, str) else bot
    if isinstance(player, Level) and player.settings:
        player.for_game(game.name)  # This refuses settings that the level does not have.
    plays = getattr(player, "plays", None)
    if not callable(plays):
        return None
    who = f"The bot {type(player).__name__}"
    try:
        if plays(game):
            return None
        plays_standard_rules = plays(load(game.name))
    except Exception as error:
        return printable(f"{who} raised {type(error).__name__} in plays(game): {error}")
    rules = f" for {game.players} players under these rules" if plays_standard_rules else ""
    return f"{who} does not play {game.ruleset.title}{rules}."


def require_plays(bot: str | Bot, game: Game) -> None:
    if refusal := why_not_play(bot, game):
        raise BadChoice(refusal, "bot-refuses")


def weakness(level: str, game: Game) -> str | None:
    """Why a built-in level is weaker than usual in this game, if it is: NO_NUMBA or UNTRAINED."""
    if level != EXPERT:
        return None
    if why_no_numba() and getattr(import_if_present(_bots_of(game)), "EXPERT_WANTS_NUMBA", False):
        return NO_NUMBA
    return None if is_trained_for(game) else UNTRAINED


def is_trained_for(game: Game) -> bool:
    module = game_module(game, "weights")
    return module is None or bool(module.weights_for(game).are_good())


def weakness_notices(players: Collection[str], games: Sequence[Game]) -> list[str]:
    """In English, for these players under one set of rules or in a comparison of several."""
    has_expert = EXPERT in map(without_settings, players)
    reasons = {weakness(EXPERT, game) for game in games} if has_expert else set()
    if NO_NUMBA in reasons:
        return ["Without Numba the expert looks less far ahead, so it is weaker than usual."]
    if UNTRAINED not in reasons:
        return []
    if len(games) == 1:
        return ["The expert is not trained for these rules, so it is weaker than usual."]
    return [
        "The expert is not trained for all these rules. So that every set has the same player, "
        "it is weaker than usual in all of them."
    ]


def game_module(game: Game, name: str) -> ModuleType | None:
    """From a game's folder of bots. An expert with no network has no `weights` or `training`."""
    return import_if_present(f"{_bots_of(game)}.{name}")


def _bots_of(game: Game) -> str:
    return f"mooove.bots.{folder_of(game.name)}"


def name_of(player: str | Bot) -> str:
    if isinstance(player, str):
        return bot_name(player)
    return player.name if isinstance(player, Level) else type(player).__name__
