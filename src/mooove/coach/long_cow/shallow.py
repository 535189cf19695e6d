"""Win chances where there is no Numba: the network's forecasts of the lead, and little search."""

import math
from itertools import groupby

import numpy as np

from mooove.bots.long_cow.heuristic.parameters import tuned_style
from mooove.bots.long_cow.heuristic.policy import heuristic_action
from mooove.bots.long_cow.search.payoffs import Values, blurred_share
from mooove.bots.long_cow.search.plans import Plan, plans_for
from mooove.bots.long_cow.search.shallow import ShallowSearch
from mooove.bots.long_cow.value.greedy import Scratch, make_best_gesture
from mooove.bots.long_cow.value.network import Network, lead
from mooove.bots.long_cow.weights import nearest_layers
from mooove.coach.adviser import Advice, Estimate, Verdict
from mooove.core.engine import CHANCE
from mooove.core.rng import Rng, new_rng
from mooove.core.view import View
from mooove.games.long_cow.legal import to_act
from mooove.games.long_cow.piles import Pile
from mooove.games.long_cow.scoring import score
from mooove.games.long_cow.steps import apply, random_outcome
from mooove.games.long_cow.table import Phase, State
from mooove.games.long_cow.view import count_unseen, is_mid_gesture

HINT_EFFORT = 24_000
JUDGING_EFFORT = 8_000
CHANCES_WORLDS = 12

# These are fitted to the compiled coach's figures for two players, in points of lead.
DOUBT = 0.5
"""The gap between two plans is seldom further off."""
OPTIMISM = 0.54
"""The network learnt against weaker players. Times the root of the cards left, it expects this."""


def advise(view: View, seed: int) -> list[Advice]:
    plans = plans_for(view)
    search = ShallowSearch(view, plans, new_rng(seed), nearest_layers(view.game))
    search.best(HINT_EFFORT)
    families = groupby(zip(plans, search.leads, strict=True), key=lambda pair: pair[0][0])
    picked = [max(family, key=lambda pair: pair[1]) for _, family in families]
    return [_advice(view, *pair) for pair in sorted(picked, key=lambda pair: -pair[1])]


def judge(view: View, steps: list[int], seed: int) -> Verdict:
    """Only a gesture that looks worse than the best is played on beside it."""
    plans = list(dict.fromkeys([tuple(steps), *plans_for(view)]))
    search = ShallowSearch(view, plans, new_rng(seed), nearest_layers(view.game))
    rival = int(search.leads.argmax())
    if search.leads[rival] - search.leads[0] > DOUBT / 2:
        search.compare([0, rival], JUDGING_EFFORT)
    played, best = (_advice(view, plans[index], search.leads[index]) for index in (0, rival))
    return Verdict(played, best if best.win_chance > played.win_chance else played, best.margin)


def _advice(view: View, plan: Plan, expected: float) -> Advice:
    table, seat = view.struct.table, view.to_act
    scores = np.tile([float(score(table, each)) for each in range(table.players)], (2, 1))
    gain = expected - OPTIMISM * math.sqrt(table.deck_size) - lead(table, seat)
    scores[:, seat] += gain, gain - DOUBT
    chance, doubted = blurred_share(scores, seat, _blur(table.deck_size)).tolist()
    return Advice(list(plan), chance, chance - doubted)


def win_chances(view: View, seed: int) -> list[Estimate]:
    """Every seat's, from the lead that each expects at its next turn, in a few worlds."""
    generator, network = np.random.default_rng(seed), Network.of(nearest_layers(view.game))
    worlds = (view.sample_state(generator).struct for _ in range(CHANCES_WORLDS))
    leads = np.array([_next_leads(world, network, new_rng(generator)) for world in worlds])
    players, blur = view.game.players, _blur(view.struct.table.deck_size)
    # A lead is over the mean of the others, so it overstates a score's distance from the mean.
    scores = leads * (players - 1) / players
    return [Estimate.of(blurred_share(scores, seat, blur)) for seat in range(players)]


def _next_leads(state: State, network: Network, rng: Rng) -> Values:
    """The heuristic plays on until every seat has had a turn, or through the last round."""
    table, style, unseen, scratch = state.table, tuned_style(state.table.players), Pile(), Scratch()
    leads = np.full(table.players, np.nan)
    while table.phase != Phase.OVER:
        if table.deck_size > 0 and not np.isnan(leads).any():
            return leads
        seat = to_act(state)
        if seat == CHANCE:
            apply(state, random_outcome(state, rng))
            continue
        count_unseen(state, seat, unseen)
        is_asked = table.deck_size > 0 and seat == table.turn and not is_mid_gesture(table)
        if is_asked and np.isnan(leads[seat]):
            leads[seat] = make_best_gesture(state, unseen, style, network, scratch)
        else:
            apply(state, heuristic_action(table, state.hands[seat].cards, unseen, style))
    return np.array([lead(table, seat) for seat in range(table.players)])


def _blur(cards_left: int) -> float:
    """By how many points a forecast of the lead may be off."""
    return math.sqrt(2.8 + cards_left / 4) if cards_left else 0.25
