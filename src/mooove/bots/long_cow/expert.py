"""Expert Long Cow: tries each whole gesture in many guesses at the hidden cards."""

from mooove.bots.long_cow.search.plans import Plan
from mooove.bots.long_cow.search.player import SearchingPlayer
from mooove.bots.long_cow.search.shallow import ShallowSearch
from mooove.bots.long_cow.weights import find_layers, nearest_layers
from mooove.bots.weights import Networks
from mooove.core.compiled import can_compile
from mooove.core.view import View

EFFORT = 1_000_000
"""The most steps of imagined play for one gesture."""


class Expert(SearchingPlayer):
    def __init__(
        self,
        seed: int | None = None,
        effort: int = EFFORT,
        networks: Networks | None = None,
        shallow: bool = False,
    ) -> None:
        """`shallow` makes it search as it does without Numba."""
        super().__init__(seed, effort, networks.get if networks else find_layers)
        self._shallow = shallow

    def pick(self, view: View, plans: list[Plan]) -> Plan:
        if can_compile() and not self._shallow:
            return super().pick(view, plans)
        layers = self._layers_for(view.game) or nearest_layers(view.game)
        return ShallowSearch(view, plans, self._rng, layers).best()
