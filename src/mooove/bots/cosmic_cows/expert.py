"""Expert Cosmic Cows: two exact turns, over a learned value of the position that they lead to."""

from mooove.bots.cosmic_cows.heuristic import judge_of
from mooove.bots.cosmic_cows.weights import weights_for
from mooove.bots.weights import Networks
from mooove.core.game import Game
from mooove.core.view import View
from mooove.solver.analyst import Analyst
from mooove.solver.layout import Layout
from mooove.solver.positions import OneTurnDeeper


def analyst_for(game: Game, networks: Networks | None = None) -> Analyst:
    """The expert's judgement of a game's board."""
    layers = networks[game] if networks else weights_for(game).strongest()
    return Analyst(OneTurnDeeper(judge_of(Layout.of(game.options), layers)))


class Expert:
    def __init__(self, seed: int | None = None, networks: Networks | None = None) -> None:
        """The expert leaves nothing to chance, so it has no use for the seed."""
        self._networks = networks
        self._analysts: dict[Game, Analyst] = {}

    def choose(self, view: View) -> int:
        if view.game not in self._analysts:
            self._analysts[view.game] = analyst_for(view.game, self._networks)
        return self._analysts[view.game].best_action(view)
