"""Play by the network alone: the gesture after which it expects most."""

import math
from typing import Annotated

from mooove.bots.long_cow.gestures import MOST_GESTURES, Gesture, Gestures, list_gestures
from mooove.bots.long_cow.value.network import Forecast, Network, forecast, worth
from mooove.core.compiled import rule
from mooove.core.rng import Rng, fraction
from mooove.core.structs import Row, overwrite, struct
from mooove.games.long_cow.actions import give_verb
from mooove.games.long_cow.hands import set_aside
from mooove.games.long_cow.legal import actor
from mooove.games.long_cow.piles import Pile
from mooove.games.long_cow.steps import apply
from mooove.games.long_cow.table import Phase, State
from mooove.games.long_cow.view import count_unseen, is_mid_gesture


@struct
class Scratch:
    exploration: float  # for training: the noise, in points, that makes it try the second best
    rng: Rng
    unseen: Pile  # by the seat that is choosing
    trial: State
    gestures: Gestures
    worths: Annotated[Row[float], MOST_GESTURES]


@rule
def make(state: State, gesture: Gesture) -> None:
    for step in range(gesture.length):
        apply(state, int(gesture.steps[step]))


@rule
def appraise(state: State, gesture: Gesture, network: Network, scratch: Scratch) -> Forecast:
    seat, trial = actor(state.table), scratch.trial
    overwrite(trial.table, state.table)
    for other in range(state.table.players):
        overwrite(trial.hands[other], state.hands[other])
    if state.table.phase == Phase.GIVE:
        # The last giver must not see what the trade would bring.
        for step in range(gesture.length):
            set_aside(trial, seat, gesture.steps[step] - give_verb(state.table))
    else:
        make(trial, gesture)
    return forecast(trial, seat, scratch.unseen, network)


@rule
def noise(rng: Rng, points: float) -> float:
    """Gumbel noise, by which the odds of a choice grow exponentially with its value."""
    if points == 0:
        return 0.0
    return -points * math.log(-math.log(fraction(rng) + 1e-12))


@rule
def look_around(state: State, scratch: Scratch) -> None:
    count_unseen(state, actor(state.table), scratch.unseen)
    scratch.gestures.is_thorough = is_mid_gesture(state.table)
    list_gestures(state, scratch.gestures)


@rule
def choose(state: State, network: Network, scratch: Scratch) -> tuple[int, Forecast]:
    """After `look_around`. Returns the choice's index, and the forecast for the best one."""
    gestures = scratch.gestures
    chosen, highest, best = 0, -math.inf, Forecast(-math.inf, 0.0, 0.0)
    for index in range(gestures.count):
        found = appraise(state, gestures.items[index], network, scratch)
        scratch.worths[index] = worth(found)
        if scratch.worths[index] > worth(best):
            best = found
        with_noise = scratch.worths[index] + noise(scratch.rng, scratch.exploration)
        if with_noise > highest:
            chosen, highest = index, with_noise
    return chosen, best


@rule
def make_best_gesture(state: State, network: Network, scratch: Scratch) -> None:
    look_around(state, scratch)
    chosen = 0 if scratch.gestures.count == 1 else choose(state, network, scratch)[0]
    make(state, scratch.gestures.items[chosen])
