"""Long Cow advice: estimates from the expert's imagined games. Effort is in steps of those."""

import random

from mooove.bots.suitability import is_trained_for
from mooove.coach.adviser import Advice, Adviser, Estimate, Verdict
from mooove.coach.long_cow import estimates, reasons, shallow, words
from mooove.core.compiled import can_compile
from mooove.core.game import Game
from mooove.core.state import State
from mooove.core.view import View

HINT_EFFORT = 2_000_000
FINDING_EFFORT = 500_000
MEASURING_WORLDS = 1_000
CHANCES_EFFORT = 500_000


class LongCowAdviser(Adviser):
    explain = staticmethod(reasons.explain)
    explain_worse = staticmethod(reasons.explain_worse)
    in_english = staticmethod(words.in_english)

    def __init__(self, game: Game, seed: int | None = None) -> None:
        super().__init__(game)
        self.is_rough = not is_trained_for(game)
        self._seeds = random.Random(seed)

    def advise(self, view: View) -> list[Advice]:
        return estimates.weigh(view, HINT_EFFORT, self._seed())

    def judge(self, view: View, steps: list[int]) -> Verdict:
        """The best of many noisy figures is too high, so new worlds measure the loss."""
        found = estimates.weigh(view, FINDING_EFFORT, self._seed(), also=[steps])[0]
        if found.steps == steps:
            return Verdict(found, found)
        search = estimates.search_of(view, self._seed())
        wins = search.wins([tuple(steps), tuple(found.steps)], MEASURING_WORLDS)
        return Verdict.of(steps, found.steps, wins)

    def win_chances(self, state: State) -> list[Estimate]:
        return self.win_chances_from(_with_open_hands(state))

    def win_chances_from(self, view: View) -> list[Estimate]:
        return estimates.win_chances(view, CHANCES_EFFORT, self._seed())

    def _seed(self) -> int:
        return self._seeds.getrandbits(32)


class ShallowAdviser(LongCowAdviser):
    def __init__(self, game: Game, seed: int | None = None) -> None:
        super().__init__(game, seed)
        self.is_rough = True

    def advise(self, view: View) -> list[Advice]:
        return shallow.advise(view, self._seed())

    def judge(self, view: View, steps: list[int]) -> Verdict:
        return shallow.judge(view, steps, self._seed())

    def win_chances_from(self, view: View) -> list[Estimate]:
        return shallow.win_chances(view, self._seed())


def _with_open_hands(state: State) -> View:
    """One point of view for a whole review, so that its graph does not jump from hand to hand."""
    view = state.view(None)
    for seat in range(state.game.players):
        view.struct.known[seat].counts[:] = state.struct.hands[seat].cards.counts[:]
    return view


ADVISER = LongCowAdviser if can_compile() else ShallowAdviser
