"""Expert Cosmic Cows: two exact turns, over a learned value of the position that they lead to."""

from mooove.bots.cosmic_cows.rule_of_thumb import RuleOfThumb
from mooove.bots.cosmic_cows.weights import find_network
from mooove.core.game import Game
from mooove.core.view import View
from mooove.solver.analyst import Analyst
from mooove.solver.positions import Layout, OneTurnDeeper


def analyst_for(game: Game) -> Analyst:
    """The expert's judgement of a game's board."""
    layout = Layout.of(game.options)
    return Analyst(OneTurnDeeper(find_network(layout) or RuleOfThumb(layout)))


def has_weights(game: Game) -> bool:
    """Without weights the expert still chooses well, but its win chances are rough."""
    return find_network(Layout.of(game.options)) is not None


class Expert:
    def __init__(self, seed: int | None = None) -> None:
        """The expert leaves nothing to chance, so it has no use for the seed."""
        self._analysts: dict[Layout, Analyst] = {}

    def choose(self, view: View) -> int:
        layout = Layout.of(view.game.options)
        if layout not in self._analysts:
            self._analysts[layout] = analyst_for(view.game)
        return self._analysts[layout].best_action(view)
