"""Quick matches between players that do not search: networks, and styles of the rule of thumb."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.heuristic.parameters import Style, make_style
from mooove.bots.long_cow.training.bench import Bench, Lesson, Role
from mooove.bots.long_cow.training.self_play import play_games
from mooove.bots.long_cow.value.network import Network
from mooove.bots.long_cow.value.shapes import INPUTS
from mooove.bots.weight_files import Layers
from mooove.core.game import Game
from mooove.core.rng import new_rng
from mooove.games.long_cow.table import State
from mooove.solver.simd import Floats

Contender = Layers | Mapping[str, int]
Scores = NDArray[np.int64]
Values = NDArray[np.float64]

_LESSON = np.dtype(Lesson)


def win_shares(scores: Scores) -> Values:
    """1 for a sole winner, and a share of it for each tied leader. The last axis is the seat."""
    leading = scores == scores.max(axis=-1, keepdims=True)
    shares: Values = leading / leading.sum(axis=-1, keepdims=True)
    return shares


class Field:
    """One challenger against a table of another player."""

    def __init__(self) -> None:
        self.bench = Bench()
        self._networks = {Role.LEARNER: Network.of(None), Role.RIVAL: Network.of(None)}
        self._inputs = np.zeros((len(self.bench.lessons), INPUTS), np.float32)

    def role_for(self, contender: Contender, role: Role) -> Role:
        """Loads a network's weights for that role."""
        if isinstance(contender, Mapping):
            return Role.RULE_OF_THUMB
        self._networks[role].sums.load(contender)
        return role

    def expect(self, role: Role, strong_share: float) -> None:
        self._networks[role].expect(strong_share)

    def seat(self, seats: Sequence[int], role: Role, contender: Contender) -> None:
        style = make_style(contender) if isinstance(contender, Mapping) else Style()
        for seat in seats:
            self.bench.players[seat].role, self.bench.players[seat].style = role, style

    def play(self, start: State, games: int) -> Scores:
        """By game and seat. Each game shuffles the deck anew."""
        scores = np.empty((games, start.table.players), np.int64)
        learner, rival = self._networks.values()
        play_games(start, self.bench, learner, rival, self._inputs, scores)
        return scores

    def lessons(self, stage: int) -> tuple[Floats, NDArray[Any]]:
        """Those for a stage that the bench holds, after their inputs."""
        lessons = np.frombuffer(cast("Any", self.bench.lessons), _LESSON, self.bench.count)
        own = np.flatnonzero(lessons["stage"] == stage)
        return self._inputs[own], lessons[own]

    def scores(
        self, game: Game, challenger: Contender, others: Contender, deals: int, seed: int
    ) -> Scores:
        """By the challenger's seat, the deal, and the player, with the challenger first."""
        own, theirs = self.role_for(challenger, Role.LEARNER), self.role_for(others, Role.RIVAL)
        by_seat = []
        for seat in range(game.players):
            self.seat(range(game.players), theirs, others)
            self.seat([seat], own, challenger)
            self.bench.deals = new_rng(seed)
            by_seat.append(np.roll(self.play(game.ruleset.new_state(), deals), -seat, axis=1))
        return np.array(by_seat)

    def win_rate(
        self, game: Game, challenger: Contender, others: Contender, games: int, seed: int = 1
    ) -> float:
        deals = -(-games // game.players)
        return float(win_shares(self.scores(game, challenger, others, deals, seed))[..., 0].mean())
