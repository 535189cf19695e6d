"""Expert Long Cow: tries each whole gesture in many guesses at the hidden cards."""

from mooove.bots.long_cow.plans import Plan, plans_for
from mooove.bots.long_cow.search import Search
from mooove.bots.long_cow.thumb import Thumb
from mooove.core.rng import new_rng
from mooove.core.view import View

EFFORT = 1_000_000
"""The most steps of imagined play for one gesture."""


class Expert:
    def __init__(
        self, seed: int | None = None, effort: int = EFFORT, uses_network: bool = True
    ) -> None:
        self._uses_network = uses_network
        self._rng = new_rng(seed)
        self._effort = effort
        self._thumb = Thumb()
        self._plan: Plan = ()

    def choose(self, view: View) -> int:
        legal = view.legal_actions()
        if not (view.mid_gesture and self._plan and self._plan[0] in legal):
            self._plan = self.best_plan(view)
        action, self._plan = self._plan[0], self._plan[1:]
        return action

    def best_plan(self, view: View) -> Plan:
        """Between equals, it follows the rule of thumb."""
        habit = self._thumb.choose(view)
        plans = sorted(plans_for(view), key=lambda plan: plan[0] != habit)
        return Search(view, self._rng, self._uses_network).race(plans, self._effort)
