"""Thousands of games, stepped in one compiled call. The caller plays every seat."""

import functools
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mooove.core.compiled import UNCOMPILED, compiled, rule
from mooove.core.engine import OVER, STEP_LIMIT, Actions, Rules, any_of
from mooove.core.errors import InputError, quote
from mooove.core.game import Game
from mooove.core.rng import Rng, new_rng
from mooove.core.structs import clear, overwrite, struct
from mooove.rl.episode import not_reset, observation_size, reward_of

MOST_ENVS = 2**18

Info = dict[str, NDArray[Any]]


@struct
class Slot:
    steps: int
    legal: Actions


class _Out(NamedTuple):
    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    illegal: NDArray[np.bool_]


class VectorEnv:
    """A game that ends is replaced in the same step, which returns the new game's observation."""

    def __init__(self, game: Game, num_envs: int, seed: int | None = None) -> None:
        if not isinstance(num_envs, int | np.integer) or not 1 <= num_envs <= MOST_ENVS:
            raise InputError(f"num_envs: must be from 1 to {MOST_ENVS:,}, not {quote(num_envs)}.")
        self.game = game
        self.num_envs = int(num_envs)
        self.num_actions = game.num_actions
        self.observation_size = observation_size(game)
        self._start = game.ruleset.new_state()
        self._states = _array_of(type(self._start), self.num_envs)
        self._slots = _array_of(Slot, self.num_envs)
        self._masks: NDArray[np.bool_] | None = None
        self._seed(seed)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], Info]:
        if seed is not None:
            self._seed(seed)
        out = self._advance(np.zeros(0, np.int64))
        return out.observations, _info(out)

    def step(
        self, actions: ArrayLike
    ) -> tuple[
        NDArray[np.float32], NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], Info
    ]:
        """Observations for the seats now to act, rewards for every seat, flags, and masks."""
        self.action_masks()
        actions = np.asarray(actions)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise InputError(
                f"actions: must be {self.num_envs:,} whole numbers, one a game, "
                f"not {actions.dtype} of shape {actions.shape}."
            )
        out = self._advance(actions.astype(np.int64, order="C"))
        return out.observations, out.rewards, out.terminated, out.truncated, _info(out)

    def action_masks(self) -> NDArray[np.bool_]:
        if self._masks is None:
            raise not_reset()
        return self._masks

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game. Drawing them does not change the dice or the cards."""
        self.action_masks()
        actions = np.empty(self.num_envs, np.int64)
        _choose_at_random(self._slots, self._whim, actions)
        return actions

    def close(self) -> None:
        """Nothing is held open."""

    def _seed(self, seed: int | None) -> None:
        self._dice, self._whim = map(new_rng, np.random.default_rng(seed).spawn(2))

    def _advance(self, actions: NDArray[np.int64]) -> _Out:
        ruleset, count = self.game.ruleset, self.num_envs
        out = _Out(
            np.empty((count, self.observation_size), np.float32),
            np.zeros((count, self.num_actions), bool),
            np.empty(count, np.int64),
            np.zeros((count, self.game.players), np.float32),
            *np.zeros((3, count), bool),
        )
        observation = ruleset.observation_class()
        numbers = np.frombuffer(observation, np.float32, self.observation_size)
        games = (self._start, self._states, self._slots, self._dice)
        _stepper(ruleset.engine.rules)(
            *games, ruleset.view_class(), observation, numbers, actions, *out
        )
        self._masks = out.masks
        return out


def _info(out: _Out) -> Info:
    return {"action_mask": out.masks, "seat": out.seats, "illegal_action": out.illegal}


def _array_of(struct_class: Any, count: int) -> Any:
    """Plain Python reads structs through ctypes, and Numba as NumPy records."""
    return (struct_class * count)() if UNCOMPILED else np.zeros(count, struct_class)


@rule
def is_offered(legal: Actions, action: int) -> bool:
    for index in range(legal.count):
        if legal.items[index] == action:
            return True
    return False


@compiled
def _choose_at_random(slots: Any, whim: Rng, actions: NDArray[np.int64]) -> None:
    for env in range(len(actions)):
        actions[env] = any_of(slots[env].legal, whim)


@functools.cache
def _stepper(rules: Rules) -> Callable[..., None]:
    to_act, offer_legal, apply, look = rules.to_act, rules.offer_legal, rules.apply, rules.look
    random_outcome, has_won, encode = rules.random_outcome, rules.has_won, rules.encode

    @compiled
    def step_all(
        start: Any,
        states: Any,
        slots: Any,
        dice: Rng,
        view: Any,
        observation: Any,
        numbers: NDArray[np.float32],
        actions: NDArray[np.int64],
        observations: NDArray[np.float32],
        masks: NDArray[np.bool_],
        seats: NDArray[np.int64],
        rewards: NDArray[np.float32],
        terminated: NDArray[np.bool_],
        truncated: NDArray[np.bool_],
        illegal: NDArray[np.bool_],
    ) -> None:
        """With no actions, start every game afresh. `numbers` is the observation's own memory."""
        players = rewards.shape[1]
        for env in range(len(seats)):
            state, slot = states[env], slots[env]
            starts_afresh = len(actions) == 0
            if not starts_afresh and is_offered(slot.legal, actions[env]):
                apply(state, int(actions[env]))
                slot.steps += 1
            elif not starts_afresh:
                for seat in range(players):
                    rewards[env, seat] = reward_of(seat != to_act(state), players - 1, players)
                starts_afresh = terminated[env] = illegal[env] = True

            while starts_afresh or to_act(state) < 0 or slot.steps >= STEP_LIMIT:
                if starts_afresh:
                    overwrite(state, start)
                    slot.steps, starts_afresh = 0, False
                elif to_act(state) == OVER:
                    winners = 0
                    for seat in range(players):
                        winners += has_won(state, seat)
                    for seat in range(players):
                        rewards[env, seat] = reward_of(has_won(state, seat), winners, players)
                    starts_afresh = terminated[env] = True
                elif slot.steps >= STEP_LIMIT:
                    starts_afresh = truncated[env] = True
                else:
                    apply(state, random_outcome(state, dice))
                    slot.steps += 1

            seats[env] = to_act(state)
            offer_legal(state, slot.legal)
            for index in range(slot.legal.count):
                masks[env, slot.legal.items[index]] = True
            look(state, to_act(state), view)
            clear(observation)
            encode(view, observation)
            copy_row(numbers, observations, env)

    return step_all


@rule
def copy_row(numbers: NDArray[np.float32], rows: NDArray[np.float32], row: int) -> None:
    for index in range(min(len(numbers), rows.shape[1])):
        rows[row, index] = numbers[index]
