"""Thousands of games, stepped in one compiled call. The caller plays every seat, or one."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mooove.bots.factories import BotMaker, bot_maker, policy_of
from mooove.bots.loading import bot_name
from mooove.bots.policy import Policy
from mooove.core.compiled import UNCOMPILED
from mooove.core.engine import NOBODY
from mooove.core.errors import InputError, quote
from mooove.core.game import Game
from mooove.core.rng import new_rng
from mooove.core.state import State
from mooove.match import Bot
from mooove.rl.episode import no_move, not_reset, observation_size, one_for_each_opponent
from mooove.rl.vector_step import CALLER, PYTHON_BOT, Out, Setup, Slot, choose_at_random, stepper

MOST_ENVS = 2**18

Info = dict[str, NDArray[Any]]


class VectorEnv:
    """A game that ends is replaced in the same step, which returns the new game's observation."""

    def __init__(
        self,
        game: Game,
        num_envs: int,
        seed: int | None = None,
        opponent: str | Sequence[str] | None = None,
        seat: int | None = None,
        skip_forced: bool = False,
    ) -> None:
        if not isinstance(num_envs, int | np.integer) or not 1 <= num_envs <= MOST_ENVS:
            raise InputError(f"num_envs: must be from 1 to {MOST_ENVS:,}, not {quote(num_envs)}.")
        if opponent is None and seat is not None:
            raise InputError("seat: needs an opponent. Without one you play every seat.")
        self.game = game
        self.num_envs = int(num_envs)
        self.num_actions = game.num_actions
        self.observation_size = observation_size(game)
        self._makers = [] if opponent is None else _makers_of(opponent, game)
        policies = [policy_of(game, make) for make in self._makers]
        distinct = tuple(dict.fromkeys(filter(None, policies)))
        self._step_all = stepper(game.ruleset.engine.rules, distinct)
        self._setup = _setup_of(game, policies, distinct, seat)
        self._setup.skip_forced = bool(skip_forced)
        self._start = game.ruleset.new_state()
        self._states = _array_of(type(self._start), self.num_envs)
        self._slots = _array_of(Slot, self.num_envs)
        self._python_bots: dict[tuple[int, int], tuple[int, Bot]] = {}
        self._last: Out | None = None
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
        """Observations for the seats now to act, rewards, flags, and masks."""
        movers = self._last_step().seats
        actions = np.asarray(actions)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise InputError(
                f"actions: must be {self.num_envs:,} whole numbers, one a game, "
                f"not {actions.dtype} of shape {actions.shape}."
            )
        out = self._advance(actions.astype(np.int64, order="C"))
        rewards, info = out.rewards, _info(out)
        if self._makers:
            players = self.game.players
            from_learner = (movers[:, None] + np.arange(players)) % players
            rewards = rewards[np.arange(self.num_envs), movers]
            info["final_scores"] = np.take_along_axis(out.scores, from_learner, axis=1)
        return out.observations, rewards, out.terminated, out.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._last_step().masks

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game. Drawing them does not change the dice or the cards."""
        self._last_step()
        actions = np.empty(self.num_envs, np.int64)
        choose_at_random(self._slots, self._whim, actions)
        return actions

    def close(self) -> None:
        """Nothing is held open."""

    def _last_step(self) -> Out:
        if self._last is None:
            raise not_reset()
        return self._last

    def _seed(self, seed: int | None) -> None:
        dice, whim, bots, self._bot_seeds = np.random.default_rng(seed).spawn(4)
        self._setup.dice, self._whim, self._setup.bots_rng = map(new_rng, (dice, whim, bots))

    def _advance(self, actions: NDArray[np.int64]) -> Out:
        ruleset, count = self.game.ruleset, self.num_envs
        out = Out(
            np.empty((count, self.observation_size), np.float32),
            np.zeros((count, self.num_actions), bool),
            np.empty(count, np.int64),
            np.zeros((count, self.game.players), np.float32),
            np.zeros((count, self.game.players), np.int64),
            *np.zeros((4, count), bool),
        )
        observation = ruleset.observation_class()
        numbers = np.frombuffer(observation, np.float32, self.observation_size)
        games = (self._setup, self._start, self._states, self._slots)
        scratch = (ruleset.view_class(), observation, numbers)
        self._last = None  # An error in a bot leaves the games half stepped.
        envs = np.arange(count)
        while len(envs):
            if not self._step_all(*games, *scratch, envs, actions, out):
                raise no_move()
            envs = np.flatnonzero(out.waiting)
            actions = np.array([self._python_bots_action(env) for env in envs.tolist()], np.int64)
        self._last = out._replace(seats=out.seats.copy())
        return out

    def _python_bots_action(self, env: int) -> int:
        state = State(self.game, type(self._start).from_buffer_copy(self._states[env]))
        slot, seat = Slot.from_buffer_copy(self._slots[env]), state.to_act  # type: ignore[attr-defined]
        made_for, bot = self._python_bots.get((env, seat), (None, None))
        if bot is None or made_for != slot.games:
            make = self._makers[(seat - slot.learner) % self.game.players - 1]
            bot = make(int(self._bot_seeds.integers(2**32)))
            self._python_bots[env, seat] = slot.games, bot
        action = self.game._number(bot.choose(state.view(seat)))
        state.apply(action)  # This says why, if it is illegal.
        return action


def _makers_of(opponent: str | Sequence[str], game: Game) -> list[BotMaker]:
    names = one_for_each_opponent(opponent, game)
    if not all(isinstance(name, str) for name in names):
        raise InputError(
            "opponent: give a level or FILE.py:CLASS, since every game needs a bot of its own."
        )
    makers = {name: bot_maker(name, [game]) for name in dict.fromkeys(map(bot_name, names))}
    return [makers[bot_name(name)] for name in names]


def _setup_of(
    game: Game, policies: list[Policy | None], distinct: tuple[Policy, ...], seat: int | None
) -> Setup:
    setup = Setup()
    setup.players = game.players
    if policies:
        chosen = game.new_state().view(seat).seat
        setup.seat = NOBODY if chosen is None else chosen
    for place in range(game.players):
        setup.played_by[place] = CALLER
    for place, policy in enumerate(policies, 1):
        setup.played_by[place] = distinct.index(policy) if policy else PYTHON_BOT
    return setup


def _info(out: Out) -> Info:
    return {
        "action_mask": out.masks,
        "seat": out.seats,
        "illegal_action": out.illegal,
        "final_scores": out.scores,
    }


def _array_of(struct_class: Any, count: int) -> Any:
    """Plain Python reads structs through ctypes, and Numba as NumPy records."""
    return (struct_class * count)() if UNCOMPILED else np.zeros(count, struct_class)
