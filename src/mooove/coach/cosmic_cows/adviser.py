"""Cosmic Cows advice: the expert's own figures, which need no sampling."""

from collections.abc import Sequence

from mooove.bots.cosmic_cows.expert import analyst_for
from mooove.bots.suitability import is_trained_for
from mooove.coach.adviser import Advice, Adviser, Estimate, Explanation, Fact, Verdict
from mooove.coach.cosmic_cows import words
from mooove.coach.cosmic_cows.prospects import Prospects
from mooove.coach.cosmic_cows.reasons import explain, explain_worse
from mooove.core.events import Event
from mooove.core.game import Game
from mooove.core.state import State
from mooove.core.view import View


class CosmicCowsAdviser(Adviser):
    samples = False

    def __init__(self, game: Game, seed: int | None = None) -> None:
        super().__init__(game)
        self._analyst = analyst_for(game)
        self.is_rough = not is_trained_for(game)
        self._prospects = Prospects(self._analyst)

    def advise(self, view: View) -> list[Advice]:
        """Of equal actions the last comes first: a pull before a pointless reroll."""
        values = self._analyst.action_values(view)
        ranked = sorted(values, key=lambda action: (values[action], action), reverse=True)
        return [Advice([action], values[action]) for action in ranked]

    def judge(self, view: View, steps: list[int]) -> Verdict:
        ranked = self.advise(view)
        return Verdict(next(advice for advice in ranked if advice.steps == steps), ranked[0])

    def win_chances(self, state: State) -> list[Estimate]:
        return self.win_chances_from(state.view(None))

    def win_chances_from(self, view: View) -> list[Estimate]:
        first = self._analyst.win_chance(view, 0)
        return [Estimate(first), Estimate(1 - first)]

    def whose_luck(self, event: Event) -> int | None:
        return 0 if event.code == "started" else super().whose_luck(event)

    def explain(self, view: View, steps: list[int]) -> Explanation:
        return explain(view.struct.board, steps[0], self._prospects)

    def explain_worse(self, view: View, steps: list[int], best: list[int]) -> Explanation:
        return explain_worse(view.struct.board, steps[0], best[0], self._prospects)

    def in_english(self, fact: Fact, names: Sequence[str]) -> str:
        return words.in_english(fact)


ADVISER = CosmicCowsAdviser
