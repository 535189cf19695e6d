"""Expert Cosmic Cows: two exact turns, over a learned value of the position that they lead to."""

from collections.abc import Mapping

from mooove.bots.cosmic_cows.weights import find_judge
from mooove.core.game import Game
from mooove.core.view import View
from mooove.solver.analyst import Analyst
from mooove.solver.positions import Judge, Layout, OneTurnDeeper


def analyst_for(game: Game) -> Analyst:
    """The expert's judgement of a game's board."""
    return Analyst(OneTurnDeeper(find_judge(Layout.of(game.options))))


class Expert:
    def __init__(
        self, seed: int | None = None, judges: Mapping[Layout, Judge] | None = None
    ) -> None:
        """The expert leaves nothing to chance, so it has no use for the seed."""
        self._analysts = {
            layout: Analyst(OneTurnDeeper(judge)) for layout, judge in (judges or {}).items()
        }

    def choose(self, view: View) -> int:
        layout = Layout.of(view.game.options)
        if layout not in self._analysts:
            self._analysts[layout] = analyst_for(view.game)
        return self._analysts[layout].best_action(view)
