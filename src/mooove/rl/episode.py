"""One game as a learner meets it: chance plays itself, and the reward comes at the end."""

import operator
import random
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mooove.core.compiled import rule
from mooove.core.engine import CHANCE, OVER, STEP_LIMIT
from mooove.core.errors import IllegalAction, InputError, quote
from mooove.core.game import Game
from mooove.core.names import find_name

VERSION = 0
"""Goes up when the rules, an observation or the numbering of actions changes."""
OBSERVATION_BOUNDS = (-1.0, 1000.0)
FLOAT_BYTES = np.dtype(np.float32).itemsize
RENDER_MODES = ("ansi", "human")
MOST_DEALS = 1000
"""Games in a row that may end before the learner has a move."""


@rule
def reward_of(has_won: bool, winners: int, players: int) -> float:
    """+1 shared among the winners, and -1 among the others."""
    if winners == 0 or winners == players:
        return 0.0
    return 1 / winners if has_won else -1 / (players - winners)


def rewards_for(winners: Collection[int], players: int) -> list[float]:
    return [reward_of(seat in winners, len(winners), players) for seat in range(players)]


def observation_size(game: Game) -> int:
    return game.ruleset.observation_bytes() // FLOAT_BYTES


def checked_render_mode(mode: str | None) -> str | None:
    return None if mode is None else find_name(mode, RENDER_MODES, "render_mode")


def not_reset() -> InputError:
    return InputError("No game is going on: call reset() first.")


def no_move() -> InputError:
    return InputError("Under these rules the game ends before the learner has a move.")


def one_for_each_opponent(given: Any, game: Game) -> list[Any]:
    count = game.players - 1
    is_a_list = isinstance(given, Sequence) and not isinstance(given, str)
    if is_a_list and len(given) != count:
        raise InputError(f"opponent: give one, or a list of {count}, not {quote(given)}.")
    return list(given) if is_a_list else [given] * count


class Episode:
    def __init__(self, game: Game, dice: random.Random) -> None:
        self.game = game
        self.state = game.new_state()
        self.rewards = [0.0] * game.players
        self.terminated = self.truncated = False
        self.refusal: str | None = None
        self._dice = dice
        self._steps = 0
        self._play_chance()

    @property
    def is_over(self) -> bool:
        return self.terminated or self.truncated

    def act(self, action: Any) -> None:
        """An illegal action loses the game at once."""
        if self.is_over:
            raise not_reset()
        try:
            number = operator.index(action)
        except TypeError:
            raise InputError(f"An action is a whole number, not {quote(action)}.") from None
        try:
            self.apply(number)
        except IllegalAction as refusal:
            self.refusal = str(refusal)
            self._end_with({*range(self.game.players)} - {self.state.to_act})

    def apply(self, action: int | str) -> None:
        self.state.apply(action)
        self._steps += 1
        self._play_chance()

    def observe(self, seat: int) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        return self.state.view(seat).encode(), self.mask(seat)

    def mask(self, seat: int) -> NDArray[np.int8]:
        mask = np.zeros(self.game.num_actions, np.int8)
        if seat == self.state.to_act and not self.is_over:
            mask[self.state.legal_actions()] = 1
        return mask

    def scores_from(self, seat: int) -> NDArray[np.int64]:
        """In turn order from this seat's, as in its observation."""
        return np.roll(self.game.ruleset.scores(self.state.struct), -seat)

    def render(self, mode: str | None, seat: int | None) -> str | None:
        if mode == "human":
            print(self.state.view(seat))
        return str(self.state.view(seat)) if mode == "ansi" else None

    def _play_chance(self) -> None:
        state = self.state
        while state.to_act == CHANCE and self._steps < STEP_LIMIT:
            state.apply(state.random_outcome(self._dice))
            self._steps += 1
        if state.to_act == OVER and (outcome := state.outcome()):
            self._end_with(outcome.winners)
        else:
            self.truncated = self._steps >= STEP_LIMIT

    def _end_with(self, winners: Collection[int]) -> None:
        self.terminated = True
        self.rewards = rewards_for(winners, self.game.players)


class HasEpisode:
    """An environment, which has none until it is reset."""

    _episode: Episode | None = None

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise not_reset()
        return self._episode
