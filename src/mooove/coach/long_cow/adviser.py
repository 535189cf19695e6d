"""Long Cow advice: estimates from the expert's imagined games. Effort is counted in forecasts."""

import math
import random
from dataclasses import replace
from itertools import groupby

from mooove.bots.long_cow.search.plans import Plan, gesture_of, plans_for
from mooove.bots.long_cow.search.race import race, scope_at
from mooove.bots.long_cow.search.rollouts import CHANCE_TO_WIN, Horizon, Rollouts, worths
from mooove.bots.long_cow.weights import find_layers
from mooove.bots.suitability import is_trained_for
from mooove.coach.adviser import Advice, Adviser, Estimate, Verdict
from mooove.coach.long_cow import estimates, reasons, words
from mooove.core.compiled import can_compile
from mooove.core.game import Game
from mooove.core.rng import new_rng
from mooove.core.state import State
from mooove.core.view import View

NETWORK_DOUBT = 0.015
"""An allowance in a loss's margin for the network's own error. It values rollouts until
the deck is empty."""
SEARCHLESS_DOUBT = {Horizon.DRAWS_AHEAD: 0.045, Horizon.END: 0.2}
"""The gap between two plans' forecasts is seldom further from what a search would find."""
MOST_PLAYED_OUT = 16
"""So many plans for the game's very last turn are quick to finish, even with no Numba."""


class LongCowAdviser(Adviser):
    hint_effort = 60_000
    finding_effort = 30_000
    measuring_effort = 10_000
    chances_effort = 1_000

    explain = staticmethod(reasons.explain)
    explain_worse = staticmethod(reasons.explain_worse)
    in_english = staticmethod(words.in_english)

    def __init__(self, game: Game, seed: int | None = None) -> None:
        super().__init__(game)
        self.is_rough = not is_trained_for(game)
        self._seeds = random.Random(seed)

    def advise(self, view: View) -> list[Advice]:
        return estimates.weigh(view, self._rollouts(view), self.hint_effort)

    def judge(self, view: View, steps: list[int]) -> Verdict:
        """The best of many noisy figures is too high, so new worlds measure the loss."""
        rollouts = self._rollouts(view)
        best = race(rollouts, plans_for(view, is_thorough=False), self.finding_effort)
        if sorted(gesture_of(best)) == sorted(steps):
            wins = estimates.wins(rollouts, [best], self.chances_effort)
            played = Advice(steps, *Estimate.of(wins[0]))
            return Verdict(played, played)
        wins = estimates.wins(rollouts, [tuple(steps), best], self.measuring_effort)
        verdict = Verdict.of(steps, gesture_of(best), wins)
        doubt = NETWORK_DOUBT if view.struct.table.deck_size > 0 else 0.0
        return replace(verdict, margin=math.hypot(verdict.margin, doubt))

    def win_chances(self, state: State) -> list[Estimate]:
        """One point of view for a whole review, so that its graph does not jump between hands."""
        return estimates.win_chances(self._rollouts(state.view(None), state), self.chances_effort)

    def win_chances_from(self, view: View) -> list[Estimate]:
        return estimates.win_chances(self._rollouts(view), self.hint_effort // 4)

    def _rollouts(self, view: View, state: State | None = None) -> Rollouts:
        rng = new_rng(self._seeds.getrandbits(32))
        return Rollouts(view, rng, find_layers(self.game), state.struct if state else None)


class SearchlessAdviser(LongCowAdviser):
    """Where there is no Numba: the network's own forecasts."""

    hint_effort = chances_effort = 0

    def __init__(self, game: Game, seed: int | None = None) -> None:
        super().__init__(game, seed)
        self.is_rough = True

    def advise(self, view: View) -> list[Advice]:
        by_action = sorted(self._ranked(view, plans_for(view)), key=lambda one: one.action)
        best = [next(family) for _, family in groupby(by_action, key=lambda one: one.action)]
        return sorted(best, key=lambda one: -one.win_chance)

    def judge(self, view: View, steps: list[int]) -> Verdict:
        plans = plans_for(view, is_thorough=False)
        is_listed = steps in map(gesture_of, plans)
        ranked = self._ranked(view, plans if is_listed else [tuple(steps), *plans])
        played = next(one for one in ranked if one.steps == steps)
        best = ranked[0] if ranked[0].win_chance > played.win_chance else played
        return Verdict(played, best, played.margin)

    def _ranked(self, view: View, plans: list[Plan]) -> list[Advice]:
        table = view.struct.table
        rollouts = self._rollouts(view)
        if table.turn == table.last_seat and len(plans) <= MOST_PLAYED_OUT:
            found = rollouts.play(plans, 1, Horizon.END)[:, 0]
        else:
            found = estimates.forecasts(rollouts, plans)
        doubt = SEARCHLESS_DOUBT[scope_at(table).horizon]
        order = (-worths(found)).argsort(kind="stable")
        return [Advice(gesture_of(plans[i]), float(found[i, CHANCE_TO_WIN]), doubt) for i in order]


ADVISER = LongCowAdviser if can_compile() else SearchlessAdviser
