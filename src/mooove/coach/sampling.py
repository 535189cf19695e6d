"""The adviser of a game that has none of its own: random games, from what a seat knows."""

import numpy as np
from numpy.typing import NDArray

from mooove.coach.adviser import Advice, Adviser, Estimate, Verdict
from mooove.core.game import Game
from mooove.core.menu import gestures
from mooove.core.playouts import playouts
from mooove.core.state import State
from mooove.core.view import View

Wins = NDArray[np.float64]

WORLDS = 64


class SamplingAdviser(Adviser):
    is_rough = True

    def __init__(self, game: Game, seed: int | None = None) -> None:
        super().__init__(game)
        self._rng = np.random.default_rng(None if seed is None else abs(seed))

    def advise(self, view: View) -> list[Advice]:
        state = view.sample_state(self._rng)
        tried = [
            [self.game.parse_action(text) for text in steps]
            for action in view.legal_actions()
            for steps in gestures(state, action)
        ]
        advice = [Advice(steps, *Estimate.of(self._wins(view, steps))) for steps in tried]
        by_action: dict[int, Advice] = {}
        for one in sorted(advice, key=lambda one: -one.win_chance):
            by_action.setdefault(one.action, one)
        return list(by_action.values())

    def judge(self, view: View, steps: list[int]) -> Verdict:
        rival = self.advise(view)[0].steps
        return Verdict.of(steps, rival, np.array([self._wins(view, one) for one in (steps, rival)]))

    def win_chances(self, state: State) -> list[Estimate]:
        return self._chances([state] * WORLDS)

    def win_chances_from(self, view: View) -> list[Estimate]:
        return self._chances([view.sample_state(self._rng) for _ in range(WORLDS)])

    def _chances(self, worlds: list[State]) -> list[Estimate]:
        wins = np.array([self._play_out(state) for state in worlds])
        return [Estimate.of(of_seat) for of_seat in wins.T]

    def _wins(self, view: View, steps: list[int]) -> Wins:
        wins = []
        for _ in range(WORLDS):
            state = view.sample_state(self._rng)
            for step in steps:
                state.apply(step)
            wins.append(self._play_out(state)[view.to_act])
        return np.array(wins)

    def _play_out(self, state: State) -> list[float]:
        return playouts(state, 1, int(self._rng.integers(2**32))).wins
