"""A race between plans. Effort is counted in steps of play, so it is the same under any load."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.forecast import DECK, SCORE, forecast
from mooove.bots.long_cow.guessing import likelihoods
from mooove.bots.long_cow.plans import Plan
from mooove.bots.long_cow.rollouts import TO_THE_END, Workshop, roll_out
from mooove.bots.long_cow.style import tuned_style
from mooove.core.rng import Rng
from mooove.core.view import View

HORIZON = 12
"""The cards drawn in a rollout before the forecast takes over."""
ENDGAME = 10
"""If it would take over with fewer cards left than this, the rollout is played to the end."""
FIRST_WORLDS = 32
FIRST_ROLLOUTS = 1000
GROWTH = 0.7
DOUBT = 2.3
NEGLIGIBLE = 0.001
"""A plan is dropped once DOUBT standard errors would not put it this far above the leader."""

Values = NDArray[np.float64]


class Search:
    def __init__(self, view: View, rng: Rng) -> None:
        self.steps = 0
        self._seen = view.struct
        self._rng = rng
        self._shop = Workshop()
        for seat in range(view.game.players):
            player = self._shop.players[seat]
            player.style = tuned_style(view.game.players)
            for card, likelihood in enumerate(likelihoods(view, seat)):
                player.likelihood[card] = likelihood

    def play_out(self, plans: Sequence[Plan], worlds: int) -> NDArray[np.int16]:
        """The final scores, by plan, world and seat, in new worlds."""
        return self._roll_out(plans, worlds, TO_THE_END)[..., SCORE]

    def race(self, plans: Sequence[Plan], effort: int) -> Plan:
        """The best plan. Of plans that cannot be told apart, the earliest."""
        if len(plans) == 1:
            return plans[0]
        start = self.steps
        runners = list(plans)
        values = self._values(runners, max(2, min(FIRST_WORLDS, FIRST_ROLLOUTS // len(plans))))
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
        stop_at = self._seen.table.deck_size - HORIZON
        facts = self._roll_out(plans, worlds, stop_at if stop_at >= ENDGAME else TO_THE_END)
        haze = 0.3 if self._seen.table.deck_size == 0 else 4.0
        return prospects(
            forecast(facts), self._seen.seat, haze + facts[..., DECK] / len(facts[0, 0])
        )

    def _roll_out(self, plans: Sequence[Plan], worlds: int, stop_at: int) -> NDArray[np.int16]:
        facts, steps = roll_out(self._seen, plans, worlds, self._shop, self._rng, stop_at)
        self.steps += steps
        return facts


def prospects(scores: Values, seat: int, haze: float | Values) -> Values:
    """A seat's win chance if scores were blurred by the root of `haze`, and a little for its lead.

    The margin tells plans apart in far fewer games than the result does, and it keeps the play
    sensible when the game is already won or lost.
    """
    leads = scores[..., seat, None] - scores
    odds_against = np.exp(np.minimum(-leads / np.sqrt(haze), 50))
    values: Values = 1 / np.einsum("...s->...", odds_against)
    values += 0.003 * np.einsum("...s->...", leads) / (scores.shape[-1] - 1)
    return values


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


def win_shares(scores: NDArray[np.int16]) -> Values:
    """1 for a sole winner, and a share of it for each tied leader."""
    leading = scores == scores.max(axis=-1, keepdims=True)
    shares: Values = leading / leading.sum(axis=-1, keepdims=True)
    return shares
