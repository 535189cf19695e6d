"""Play by the network alone: the gesture after which it expects the best final lead."""

import math

from mooove.bots.long_cow.network import Network, final_lead
from mooove.bots.long_cow.style import Style
from mooove.bots.long_cow.thumb import thumb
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
class Mind:
    curiosity: float  # for training: the noise, in points, that makes it try the second best
    rng: Rng
    appraisals: int
    firsts: Actions
    seconds: Actions
    begun: State
    trial: State
    appraised: State
    chosen: State


@rule
def list_legal(state: State, legal: Actions) -> None:
    legal.count = 0
    offer_legal(state, legal)


@rule
def appraise(state: State, seat: int, unseen: Pile, network: Network, mind: Mind) -> float:
    mind.appraisals += 1
    overwrite(mind.appraised, state)
    return final_lead(mind.appraised, seat, unseen, network)


@rule
def whim(mind: Mind) -> float:
    """Gumbel noise, by which the odds of a choice grow exponentially with its value."""
    return -mind.curiosity * math.log(-math.log(fraction(mind.rng) + 1e-12))


@rule
def make_best_gesture(
    state: State, unseen: Pile, style: Style, network: Network, mind: Mind
) -> float:
    """Tries every first two steps, and leaves any more to the rule of thumb. Returns the best lead.

    Ending a turn and the first discard count as one gesture.
    """
    seat, begun, trial = actor(state.table), mind.begun, mind.trial
    best = most_tempting = -math.inf
    list_legal(state, mind.firsts)
    for first in mind.firsts.items[: mind.firsts.count]:
        overwrite(begun, state)
        apply(begun, first)
        must_discard = first == END and begun.table.phase == Phase.DISCARD
        goes_on = must_discard or is_mid_gesture(begun.table)
        if goes_on:
            list_legal(begun, mind.seconds)
        for second in range(mind.seconds.count if goes_on else 1):
            overwrite(trial, begun)
            if goes_on:
                apply(trial, mind.seconds.items[second])
            while is_mid_gesture(trial.table):
                apply(trial, thumb(trial.table, trial.hands[seat].cards, unseen, style))
            lead = appraise(trial, seat, unseen, network, mind)
            best, temptation = max(best, lead), lead + whim(mind)
            if temptation > most_tempting:
                most_tempting = temptation
                overwrite(mind.chosen, trial)
    overwrite(state, mind.chosen)
    return best
