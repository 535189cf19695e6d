"""A race between plans. Effort is counted in steps of play, so it is the same under any load."""

from collections.abc import Callable, Sequence

import numpy as np

from long_cow_baseline.network import Network
from long_cow_baseline.payoffs import Values, forecasts, prospects
from long_cow_baseline.plans import Plan
from long_cow_baseline.rollouts import Rollouts, Scores, roll_out, workspace_for
from mooove.bots.weight_files import Layers
from mooove.core.engine import NOBODY
from mooove.core.rng import Rng
from mooove.core.view import View

TRUST = 0.75
"""The network's share of a judgement."""
FIRST_WORLDS = 32
FIRST_FARSIGHTED_WORLDS = 12
FIRST_ROLLOUTS = 1000
GROWTH = 0.7
DOUBT = 2.3
NEGLIGIBLE = 0.001
"""A plan is dropped once DOUBT standard errors would not put it this far above the leader."""


class Search:
    def __init__(self, view: View, rng: Rng, layers: Layers | None) -> None:
        """Without layers for the network, the heuristic plays the whole of each rollout."""
        self.steps = 0
        self._seen = view.struct
        self._rng = rng
        self._network = Network.of(layers)
        self._is_farsighted = layers is not None
        self._workspace = workspace_for(view)

    def play_out(self, plans: Sequence[Plan], worlds: int) -> Scores:
        """The final scores by the heuristic alone, by plan, new world and seat."""
        return self._roll_out(plans, worlds, NOBODY).scores

    def wins(self, plans: Sequence[Plan], worlds: int) -> Values:
        """Samples of the acting player's win chance, by plan and new world."""
        seat, cards_left = self._seen.seat, self._seen.table.deck_size
        return self._judge(plans, worlds, lambda ends: forecasts(ends, cards_left, seat)[..., seat])

    def race(self, plans: Sequence[Plan], effort: int) -> Plan:
        """The best plan. Of plans that cannot be told apart, the earliest."""
        if len(plans) == 1:
            return plans[0]
        start = self.steps
        runners = list(plans)
        worlds = FIRST_FARSIGHTED_WORLDS if self._is_farsighted else FIRST_WORLDS
        values = self._values(runners, max(2, min(worlds, FIRST_ROLLOUTS // len(plans))))
        steps_a_rollout = (self.steps - start) / values.size
        while True:
            rollouts_left = (start + effort - self.steps) / steps_a_rollout
            more = int(values.shape[1] * GROWTH) + 1
            # Half of what is left is kept back for the rounds to come.
            kept = _contenders(values)[: max(2, int(rollouts_left / 2 / more))]
            more = min(more, int(rollouts_left / len(kept)))
            if len(kept) == 1 or more < 1:
                return runners[kept[0]]
            kept.sort()
            runners = [runners[index] for index in kept]
            values = np.hstack([values[kept], self._values(runners, more)])

    def _values(self, plans: Sequence[Plan], worlds: int) -> Values:
        cards_left = self._seen.table.deck_size
        blur = np.sqrt(4 + cards_left / 3) if cards_left else 0.5
        return self._judge(plans, worlds, lambda scores: prospects(scores, self._seen.seat, blur))

    def _judge(
        self, plans: Sequence[Plan], worlds: int, measure: Callable[[Scores], Values]
    ) -> Values:
        """A blend of how each plan ended, and of what the network foresaw one round into it.

        Foresight lacks the luck that is still to come, so the favourite's is lent to every plan.
        """
        if not self._is_farsighted or worlds == 0:
            return measure(self.play_out(plans, worlds))
        scores, foreseen, _ = self._roll_out(plans, worlds, self._seen.seat)
        favourite = foreseen.mean(axis=1).argmax()
        expected = np.repeat(scores[[favourite]], len(plans), axis=0)
        # Scores are whole, so a fraction of a point counts in that fraction of the worlds.
        gains = foreseen - foreseen[favourite] + (np.arange(worlds) + 0.5) / worlds
        expected[..., self._seen.seat] += np.floor(gains).astype(np.int64)
        return (1 - TRUST) * measure(scores) + TRUST * measure(expected)

    def _roll_out(self, plans: Sequence[Plan], worlds: int, farsighted: int) -> Rollouts:
        tools = self._workspace, self._rng, self._network
        rollouts = roll_out(self._seen, plans, worlds, *tools, farsighted)
        self.steps += rollouts.steps
        return rollouts


def _contenders(values: Values) -> list[int]:
    """The leader, and then the plans that may yet beat it, most hopeful first."""
    worlds = values.shape[1]
    means = values.mean(axis=1)
    leader = int(means.argmax())
    gaps = values - values[leader]
    hopes = gaps.mean(axis=1) + DOUBT * gaps.std(axis=1, ddof=1) / np.sqrt(worlds)
    contenders, seen_means = [leader], {means[leader]}
    for index in np.argsort(-hopes, kind="stable").tolist():
        # Plans that did the same in every world are one plan by two roads.
        if hopes[index] > NEGLIGIBLE and means[index] not in seen_means:
            contenders.append(index)
            seen_means.add(means[index])
    return contenders
