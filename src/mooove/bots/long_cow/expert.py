"""Expert Long Cow: a self-taught network, whose close calls are played out in imagined games."""

from pathlib import Path

from mooove.bots.long_cow.beliefs.opponents import OpponentModel
from mooove.bots.long_cow.search.plans import Plan, plans_for
from mooove.bots.long_cow.search.race import LAST_CARDS, race
from mooove.bots.long_cow.search.rollouts import Rollouts
from mooove.bots.long_cow.weights import find_layers, for_weak_duels, shipped_layers, weights_for
from mooove.bots.weight_files import Layers
from mooove.bots.weights import Networks
from mooove.core.compiled import can_compile
from mooove.core.errors import InputError, quote
from mooove.core.game import Game
from mooove.core.rng import new_rng
from mooove.core.view import View
from mooove.games.long_cow.table import Table

EFFORT = 3_500
MOST_EFFORT = 10**8
CLOSEST_CALL = 100
"""In a duel it may take this many times the usual effort. In a crowd far more calls are close."""
ANY_ENDING = 10
"""Its closest call may take this many, whoever the opponents are."""
WEAK_BELOW = 0.25
"""With less chance of being strong, a duel's opponent meets the layers for weak duels."""


def effort_limit(effort: int, table: Table, strong_share: float) -> int:
    """Before the ending the heuristic plays the opponents, which says little of strong ones."""
    efforts = CLOSEST_CALL * (1 - strong_share) ** 2 * (2 / table.players) ** 2
    return int(effort * (max(efforts, ANY_ENDING) if table.deck_size <= LAST_CARDS else efforts))


class Expert:
    def __init__(
        self,
        seed: int | None = None,
        effort: int = EFFORT,
        networks: Networks | None = None,
        weights: str | Path | None = None,
    ) -> None:
        """`effort` is about the mean number of forecasts for a gesture. With 0, or no Numba, it
        searches not at all. `weights` is a file from `mooove train long-cow --out`."""
        if (
            isinstance(effort, bool)
            or not isinstance(effort, int)
            or not 0 <= effort <= MOST_EFFORT
        ):
            raise InputError(f"effort: must be from 0 to {MOST_EFFORT:,}, not {quote(effort)}.")
        self._rng = new_rng(seed)
        self._effort = effort
        self._networks = networks
        self._weights = weights
        self._layers: dict[Game, Layers] = {}
        self._plan: Plan = ()
        self._opponents = OpponentModel()

    def choose(self, view: View) -> int:
        legal = view.legal_actions()
        if not (view.mid_gesture and self._plan and self._plan[0] in legal):
            self._plan = self.best_plan(view)
        action, self._plan = self._plan[0], self._plan[1:]
        return action

    def best_plan(self, view: View) -> Plan:
        effort = self._effort if can_compile() else 0
        if effort:
            self._opponents.watch(view.struct)
        plans = plans_for(view, is_thorough=False)
        if len(plans) == 1:
            return plans[0]
        strong_share = self._opponents.chance_of_strong(view.struct) if effort else 0.5
        layers = self._layers_for(view.game)
        if view.game.players == 2 and strong_share < WEAK_BELOW:
            layers = for_weak_duels(layers)
        rollouts = Rollouts(view, self._rng, layers, strong_share=strong_share)
        return race(rollouts, plans, effort_limit(effort, view.struct.table, strong_share))

    def _layers_for(self, game: Game) -> Layers:
        if self._weights:
            if game not in self._layers:
                self._layers[game] = weights_for(game).read(Path(self._weights).expanduser())
            return self._layers[game]
        if self._networks:
            return self._networks.get(game) or shipped_layers()
        return find_layers(game)
