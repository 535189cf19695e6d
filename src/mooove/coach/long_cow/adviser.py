"""Long Cow advice: estimates from the expert's imagined games. Effort is in steps of those."""

import random
from collections.abc import Sequence

from mooove.bots.long_cow import analysis
from mooove.bots.long_cow.search import Search
from mooove.bots.long_cow.trained import is_trained_for
from mooove.coach.adviser import (
    STANDARD_ERRORS,
    Advice,
    Adviser,
    Estimate,
    Explanation,
    Fact,
    Verdict,
)
from mooove.coach.long_cow import words
from mooove.coach.long_cow.reasons import explain, explain_worse
from mooove.core.game import Game
from mooove.core.rng import new_rng
from mooove.core.state import State
from mooove.core.view import View

HINT_EFFORT = 2_000_000
FINDING_EFFORT = 500_000
MEASURING_WORLDS = 1_000
CHANCES_EFFORT = 500_000


class LongCowAdviser(Adviser):
    def __init__(self, game: Game, seed: int | None = None) -> None:
        super().__init__(game)
        self.is_rough = not is_trained_for(game)
        self._seeds = random.Random(seed)

    def advise(self, view: View) -> list[Advice]:
        return [_advice(one) for one in analysis.weigh(view, HINT_EFFORT, self._seed())]

    def judge(self, view: View, steps: list[int]) -> Verdict:
        """The best of many noisy figures is too high, so new worlds measure the loss."""
        found = _advice(analysis.weigh(view, FINDING_EFFORT, self._seed(), also=[steps])[0])
        if found.steps == steps:
            return Verdict(found, found)
        search = Search(view, new_rng(self._seed()))
        wins = search.wins([tuple(steps), tuple(found.steps)], MEASURING_WORLDS)
        return Verdict.of(steps, found.steps, wins)

    def win_chances(self, state: State) -> list[Estimate]:
        return self.win_chances_from(_with_open_hands(state))

    def win_chances_from(self, view: View) -> list[Estimate]:
        chances = analysis.win_chances(view, CHANCES_EFFORT, self._seed())
        return [_estimate(chance) for chance in chances]

    def explain(self, view: View, steps: list[int]) -> Explanation:
        return explain(view, steps)

    def explain_worse(self, view: View, steps: list[int], best: list[int]) -> Explanation:
        return explain_worse(view, steps, best)

    def in_english(self, fact: Fact, names: Sequence[str]) -> str:
        return words.in_english(fact, names)

    def _seed(self) -> int:
        return self._seeds.getrandbits(32)


def _with_open_hands(state: State) -> View:
    """One point of view for a whole review, so that its graph does not jump from hand to hand."""
    view = state.view(None)
    for seat in range(state.game.players):
        view.struct.known[seat].counts[:] = state.struct.hands[seat].cards.counts[:]
    return view


def _estimate(chance: analysis.Chance) -> Estimate:
    return Estimate(chance.value, STANDARD_ERRORS * chance.error)


def _advice(verdict: analysis.Verdict) -> Advice:
    return Advice(list(verdict.plan), *_estimate(verdict.win_chance))


ADVISER = LongCowAdviser
