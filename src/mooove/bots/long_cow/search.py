"""A race between plans. Effort is counted in steps of play, so it is the same under any load."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.guessing import likelihoods
from mooove.bots.long_cow.plans import Plan
from mooove.bots.long_cow.rollouts import Workshop, roll_out
from mooove.bots.long_cow.style import tuned_style
from mooove.core.engine import NO_ACTION
from mooove.core.rng import Rng
from mooove.games.long_cow.view import View

FIRST_WORLDS = 24
GROWTH = 1.6
DOUBT = 2.2
"""A plan is dropped once it cannot beat the leader by this many standard errors."""
NEGLIGIBLE = 0.002

Scores = NDArray[np.int64]


class Search:
    def __init__(self, seen: View, rng: Rng) -> None:
        self.seen = seen
        self.steps = 0
        self._rng = rng
        self._shop = Workshop()
        for seat in range(seen.table.players):
            player = self._shop.players[seat]
            player.style = tuned_style(seen.table.players)
            for card, likelihood in enumerate(likelihoods(seen.table, seat)):
                player.likelihood[card] = likelihood

    def play_out(self, plans: Sequence[Plan], worlds: int) -> Scores:
        """The final scores, by plan, world and seat, in new worlds."""
        steps = np.full((len(plans), max(map(len, plans)) + 1), NO_ACTION, np.int64)
        for row, plan in zip(steps, plans, strict=True):
            row[: len(plan)] = plan
        scores = np.empty((len(plans), worlds, self.seen.table.players), np.int64)
        self.steps += roll_out(self.seen, steps, self._shop, self._rng, scores)
        return scores

    def race(self, plans: Sequence[Plan], effort: int) -> Plan:
        """The best plan. Of plans that cannot be told apart, the earliest."""
        if len(plans) == 1:
            return plans[0]
        start = self.steps
        runners = list(plans)
        values = self._values(runners, max(2, min(FIRST_WORLDS, 1000 // len(plans))))
        steps_a_rollout = (self.steps - start) / values.size
        while True:
            rollouts_left = (start + effort - self.steps) / steps_a_rollout
            more = int(values.shape[1] * (GROWTH - 1)) + 1
            # Half of what is left is kept back for the rounds to come.
            kept = _contenders(values)[: max(2, int(rollouts_left / 2 / more))]
            more = min(more, int(rollouts_left / len(kept)))
            if len(kept) == 1 or more < 1:
                return runners[kept[0]]
            kept.sort()
            runners = [runners[index] for index in kept]
            values = np.hstack([values[kept], self._values(runners, more)])

    def _values(self, plans: Sequence[Plan], worlds: int) -> NDArray[np.float64]:
        softness = 1.0 if self.seen.table.deck_size == 0 else SOFTNESS
        return soft_wins(self.play_out(plans, worlds), self.seen.seat, softness)


SOFTNESS = 4.0


def soft_wins(scores: Scores, seat: int, softness: float) -> NDArray[np.float64]:
    """Nearly 1 for a clear win and 0 for a clear loss.

    The margin tells plans apart in far fewer games than the result does, and it keeps the play
    sensible when the game is already won or lost.
    """
    margins = scores[..., seat] - np.delete(scores, seat, axis=-1).max(axis=-1)
    values: NDArray[np.float64] = 0.5 + 0.5 * margins / np.hypot(margins, softness)
    return values + 0.003 * margins


def _contenders(values: NDArray[np.float64]) -> list[int]:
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


def win_shares(scores: Scores) -> NDArray[np.float64]:
    """1 for a sole winner, and a share of it for each tied leader."""
    leading = scores == scores.max(axis=-1, keepdims=True)
    shares: NDArray[np.float64] = leading / leading.sum(axis=-1, keepdims=True)
    return shares
