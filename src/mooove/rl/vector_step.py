"""The compiled step of the vector environment."""

import functools
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mooove.bots.policy import Policy
from mooove.bots.uniform import uniform
from mooove.core.compiled import compiled, rule
from mooove.core.engine import CHANCE, NOBODY, OVER, STEP_LIMIT, Actions, Rules, any_of
from mooove.core.rng import Rng, below
from mooove.core.structs import Row, clear, overwrite, struct
from mooove.rl.episode import MOST_DEALS, reward_of

MOST_SEATS = 8
CALLER, PYTHON_BOT = -1, -2


@struct
class Setup:
    players: int
    seat: int
    """The learner's, or NOBODY for one drawn in each game."""
    played_by: Annotated[Row[int], MOST_SEATS]
    """In turn order from the learner: CALLER, PYTHON_BOT, or the number of a policy."""
    skip_forced: bool
    dice: Rng
    bots_rng: Rng


@struct
class Slot:
    games: int
    unplayed: int
    """Games begun since the caller last had a move."""
    learner: int
    steps: int
    legal: Actions


class Out(NamedTuple):
    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]
    scores: NDArray[np.int64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    illegal: NDArray[np.bool_]
    waiting: NDArray[np.bool_]
    """For a bot that plays through Python."""


@rule
def is_offered(legal: Actions, action: int) -> bool:
    for index in range(legal.count):
        if legal.items[index] == action:
            return True
    return False


@rule
def player_of(setup: Setup, slot: Slot, seat: int) -> int:
    return setup.played_by[(seat - slot.learner) % setup.players]


@rule
def copy_row(numbers: NDArray[np.float32], rows: NDArray[np.float32], row: int) -> None:
    for index in range(min(len(numbers), rows.shape[1])):
        rows[row, index] = numbers[index]


@compiled
def choose_at_random(slots: Any, rng: Rng, actions: NDArray[np.int64]) -> None:
    for env in range(len(actions)):
        actions[env] = any_of(slots[env].legal, rng)


def _numbered(policies: tuple[Policy, ...]) -> Callable[[int, Any, Actions, Rng], int]:
    """One rule that calls a policy by its number, since compiled code has no list of functions."""
    first = policies[0] if policies else uniform

    def only(number: int, view: Any, legal: Actions, rng: Rng) -> int:
        return first(view, legal, rng)

    if len(policies) <= 1:
        return rule(only)
    rest = _numbered(policies[1:])

    @rule
    def either(number: int, view: Any, legal: Actions, rng: Rng) -> int:
        return rest(number - 1, view, legal, rng) if number else first(view, legal, rng)

    return either


@functools.cache
def stepper(rules: Rules, policies: tuple[Policy, ...]) -> Callable[..., bool]:
    to_act, offer_legal, apply, look = rules.to_act, rules.offer_legal, rules.apply, rules.look
    random_outcome, has_won, score = rules.random_outcome, rules.has_won, rules.score
    encode, choose = rules.encode, _numbered(policies)

    @rule
    def play_on(setup: Setup, state: Any, slot: Slot, view: Any) -> bool:
        """Up to a move that Python must make. False if the game ends first."""
        while to_act(state) != OVER and slot.steps < STEP_LIMIT:
            seat = to_act(state)
            if seat == CHANCE:
                action = random_outcome(state, setup.dice)
            else:
                offer_legal(state, slot.legal)
                player = player_of(setup, slot, seat)
                if player >= 0:
                    look(state, seat, view)
                    action = choose(player, view, slot.legal, setup.bots_rng)
                elif player == CALLER and setup.skip_forced and slot.legal.count == 1:
                    action = slot.legal.items[0]
                else:
                    return True
            apply(state, action)
            slot.steps += 1
        return False

    @rule
    def report_ending(state: Any, out: Out, env: int) -> None:
        players, is_illegal = out.rewards.shape[1], out.illegal[env]
        out.terminated[env] = is_illegal or to_act(state) == OVER
        out.truncated[env] = not out.terminated[env]
        winners = 0
        for seat in range(players):
            winners += seat != to_act(state) if is_illegal else has_won(state, seat)
        for seat in range(players):
            won = seat != to_act(state) if is_illegal else has_won(state, seat)
            out.rewards[env, seat] = reward_of(won, winners, players)
            out.scores[env, seat] = score(state, seat)

    @compiled
    def step_all(
        setup: Setup,
        start: Any,
        states: Any,
        slots: Any,
        view: Any,
        observation: Any,
        numbers: NDArray[np.float32],
        envs: NDArray[np.int64],
        actions: NDArray[np.int64],
        out: Out,
    ) -> bool:
        """Step these games, or with no actions start them. `numbers` is the observation's memory.

        False if game after game ends before the caller has a move.
        """
        observations, masks = out.observations, out.masks
        for at, env in enumerate(envs):
            state, slot = states[env], slots[env]
            goes_on = len(actions) > 0 and is_offered(slot.legal, actions[at])
            if goes_on:
                apply(state, int(actions[at]))
                slot.steps += 1
            out.illegal[env] |= len(actions) > 0 and not goes_on

            while not (goes_on and play_on(setup, state, slot, view)):
                if len(actions) > 0 and slot.unplayed == 0:
                    report_ending(state, out, env)
                if slot.unplayed == MOST_DEALS:
                    return False
                overwrite(state, start)
                slot.games, slot.unplayed, slot.steps = slot.games + 1, slot.unplayed + 1, 0
                is_drawn = setup.seat == NOBODY
                slot.learner = below(setup.bots_rng, setup.players) if is_drawn else setup.seat
                goes_on = True

            out.seats[env] = seat = to_act(state)
            out.waiting[env] = player_of(setup, slot, seat) == PYTHON_BOT
            if not out.waiting[env]:
                slot.unplayed = 0
                for index in range(slot.legal.count):
                    masks[env, slot.legal.items[index]] = True
                look(state, seat, view)
                clear(observation)
                encode(view, observation)
                copy_row(numbers, observations, env)
        return True

    return step_all
