"""The search that plain Python can afford: about a fiftieth of the compiled one.

The network values every plan. The few that it likes best are then played on for one round, in as
many guesses at the hidden cards as the effort pays for, and the network values them again there.
"""

from collections.abc import Sequence

import numpy as np

from mooove.bots.long_cow.search.payoffs import Values
from mooove.bots.long_cow.search.plans import Plan
from mooove.bots.long_cow.search.rollouts import APPRAISING, roll_out, workspace_for
from mooove.bots.long_cow.value.network import Network, final_lead
from mooove.bots.weight_files import Layers
from mooove.core.rng import Rng
from mooove.core.structs import copy_of
from mooove.core.view import View
from mooove.games.long_cow.steps import apply

EFFORT = 18_000
"""In steps, as the compiled search counts them. A browser takes under a second for these."""
CONTENDERS = 4
OUT_OF_REACH = 1.0
"""A plan that the network puts this many points behind the best is not played on."""
FIRST_LOOK_IN_WORLDS = 2
"""How much the network's first value counts."""
MOST_WORLDS = 48


class ShallowSearch:
    def __init__(self, view: View, plans: Sequence[Plan], rng: Rng, layers: Layers) -> None:
        self._view = view
        self._plans = plans
        self._rng = rng
        self._network = Network.of(layers)
        # The network reads no hidden card, so any deal of them will do.
        self._state = view.sample_state(np.random.default_rng(0)).struct
        self.leads: Values = np.array([self._first_look(plan) for plan in plans])
        """The final lead to expect after each plan."""
        self.steps = APPRAISING * len(plans)

    def best(self, effort: int = EFFORT) -> Plan:
        """Of plans that cannot be told apart, the earliest."""
        order = np.argsort(-self.leads, kind="stable")[:CONTENDERS].tolist()
        near = [index for index in order if self.leads[index] > self.leads.max() - OUT_OF_REACH]
        self.compare(near, effort)
        return self._plans[int(self.leads.argmax())]

    def compare(self, contenders: list[int], effort: int) -> None:
        """Mend the gaps between these plans' leads. The best of them keeps the best lead."""
        if len(contenders) < 2:
            return
        plans, seen = [self._plans[index] for index in contenders], self._view.struct
        workspace = workspace_for(self._view)
        workspace.short = True
        totals, worlds = FIRST_LOOK_IN_WORLDS * self.leads[contenders], 0
        cost = 0
        while worlds < MOST_WORLDS and self.steps + cost < effort:
            _, foreseen, cost = roll_out(
                seen, plans, 1, workspace, self._rng, self._network, seen.seat
            )
            totals += foreseen[:, 0]
            self.steps, worlds = self.steps + cost, worlds + 1
        # The worlds' luck is the same for all, so it drops out of the gaps.
        gaps = (totals - totals.max()) / (FIRST_LOOK_IN_WORLDS + worlds)
        self.leads[contenders] = self.leads[contenders].max() + gaps

    def _first_look(self, plan: Plan) -> float:
        after, seen = copy_of(self._state), self._view.struct
        for action in plan:
            apply(after, action)
        return final_lead(after, seen.seat, seen.unseen, self._network)
