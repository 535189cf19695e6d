"""Expert Long Cow: tries each whole gesture in many guesses at the hidden cards."""

from mooove.bots.long_cow.search.player import SearchingPlayer
from mooove.bots.long_cow.weights import find_layers
from mooove.bots.weights import Networks

EFFORT = 1_000_000
"""The most steps of imagined play for one gesture."""


class Expert(SearchingPlayer):
    def __init__(
        self, seed: int | None = None, effort: int = EFFORT, networks: Networks | None = None
    ) -> None:
        super().__init__(seed, effort, networks.get if networks else find_layers)
