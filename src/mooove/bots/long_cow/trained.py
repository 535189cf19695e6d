"""Which rules the expert's network is for."""

from collections.abc import Sequence
from typing import Any

from mooove.core.game import Game
from mooove.games.long_cow.options import LongCowOptions


def is_trained_for(game: Game) -> bool:
    return game.options == LongCowOptions(players=game.players)


def expert_settings(games: Sequence[Game]) -> dict[str, Any]:
    """For an expert that is the same player in all these games."""
    return {"uses_network": all(map(is_trained_for, games))}
