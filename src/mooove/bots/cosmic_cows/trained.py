"""Which boards the expert has a network for."""

from collections.abc import Sequence
from typing import Any

from mooove.bots.cosmic_cows.rule_of_thumb import RuleOfThumb
from mooove.bots.cosmic_cows.weights import find_judge, has_good_weights
from mooove.core.game import Game
from mooove.solver.positions import Layout


def is_trained_for(game: Game) -> bool:
    return has_good_weights(Layout.of(game.options))


def expert_settings(games: Sequence[Game]) -> dict[str, Any]:
    """For an expert that is the same player in all these games, whatever its data folder holds."""
    judges = {layout: find_judge(layout) for layout in {Layout.of(game.options) for game in games}}
    if len(judges) > 1 and not all(map(has_good_weights, judges)):
        judges = {layout: RuleOfThumb(layout) for layout in judges}
    return {"judges": judges}
