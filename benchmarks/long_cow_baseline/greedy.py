"""Play by the network alone: the gesture after which it expects the best final lead."""

import math

from long_cow_baseline.network import Network, final_lead
from mooove.bots.long_cow.heuristic.parameters import Style
from mooove.bots.long_cow.heuristic.policy import heuristic_action
from mooove.core.compiled import rule
from mooove.core.engine import Actions
from mooove.core.rng import Rng, fraction
from mooove.core.structs import overwrite, struct
from mooove.games.long_cow.actions import END
from mooove.games.long_cow.legal import actor, offer_legal
from mooove.games.long_cow.piles import Pile
from mooove.games.long_cow.steps import apply
from mooove.games.long_cow.table import Phase, State
from mooove.games.long_cow.view import is_mid_gesture


@struct
class Scratch:
    exploration: float  # for training: the noise, in points, that makes it try the second best
    rng: Rng
    appraisals: int
    firsts: Actions
    seconds: Actions
    begun: State
    trial: State
    appraised: State
    chosen: State


@rule
def appraise(state: State, seat: int, unseen: Pile, network: Network, scratch: Scratch) -> float:
    scratch.appraisals += 1
    overwrite(scratch.appraised, state)
    return final_lead(scratch.appraised, seat, unseen, network)


@rule
def noise(scratch: Scratch) -> float:
    """Gumbel noise, by which the odds of a choice grow exponentially with its value."""
    return -scratch.exploration * math.log(-math.log(fraction(scratch.rng) + 1e-12))


@rule
def make_best_gesture(
    state: State, unseen: Pile, style: Style, network: Network, scratch: Scratch
) -> float:
    """Tries every first two steps, and leaves any more to the heuristic. Returns the best lead.

    Ending a turn and the first discard count as one gesture.
    """
    seat, begun, trial = actor(state.table), scratch.begun, scratch.trial
    best = best_with_noise = -math.inf
    offer_legal(state, scratch.firsts)
    for first in scratch.firsts.items[: scratch.firsts.count]:
        overwrite(begun, state)
        apply(begun, first)
        must_discard = first == END and begun.table.phase == Phase.DISCARD
        goes_on = must_discard or is_mid_gesture(begun.table)
        if goes_on:
            offer_legal(begun, scratch.seconds)
        for second in range(scratch.seconds.count if goes_on else 1):
            overwrite(trial, begun)
            if goes_on:
                apply(trial, scratch.seconds.items[second])
            while is_mid_gesture(trial.table):
                apply(trial, heuristic_action(trial.table, trial.hands[seat].cards, unseen, style))
            lead = appraise(trial, seat, unseen, network, scratch)
            best, with_noise = max(best, lead), lead + noise(scratch)
            if with_noise > best_with_noise:
                best_with_noise = with_noise
                overwrite(scratch.chosen, trial)
    overwrite(state, scratch.chosen)
    return best
