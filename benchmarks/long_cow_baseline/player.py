"""A bot that searches for a whole gesture, and then carries it through."""

from collections.abc import Callable

from long_cow_baseline.plans import Plan, plans_for
from long_cow_baseline.race import Search
from mooove.bots.long_cow.heuristic.policy import Heuristic
from mooove.bots.weight_files import Layers
from mooove.core.game import Game
from mooove.core.rng import new_rng
from mooove.core.view import View


class SearchingPlayer:
    def __init__(
        self, seed: int | None, effort: int, layers_for: Callable[[Game], Layers | None]
    ) -> None:
        self._layers_for = layers_for
        self._rng = new_rng(seed)
        self._effort = effort
        self._heuristic = Heuristic()
        self._plan: Plan = ()

    def choose(self, view: View) -> int:
        legal = view.legal_actions()
        if not (view.mid_gesture and self._plan and self._plan[0] in legal):
            self._plan = self.best_plan(view)
        action, self._plan = self._plan[0], self._plan[1:]
        return action

    def best_plan(self, view: View) -> Plan:
        """Between equals, it follows the heuristic."""
        habit = self._heuristic.choose(view)
        plans = sorted(plans_for(view), key=lambda plan: plan[0] != habit)
        return plans[0] if len(plans) == 1 else self.pick(view, plans)

    def pick(self, view: View, plans: list[Plan]) -> Plan:
        return Search(view, self._rng, self._layers_for(view.game)).race(plans, self._effort)
