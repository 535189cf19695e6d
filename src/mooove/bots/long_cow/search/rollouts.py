"""Plans played on by the network, at every seat, in the same guesses at the hidden cards.

A guess is called a world. In it each imagined player still sees only what their seat may.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.search.beliefs import likelihoods
from mooove.bots.long_cow.search.plans import Plan
from mooove.bots.long_cow.value.greedy import Scratch, appraise, choose, look_around, make
from mooove.bots.long_cow.value.network import Forecast, Network, forecast, open_log_odds, result
from mooove.bots.long_cow.worlds import World, play_chance, shuffle
from mooove.bots.weight_files import Layers
from mooove.core.compiled import can_compile, compiled, rule
from mooove.core.engine import CHANCE, NO_ACTION
from mooove.core.rng import Rng, below
from mooove.core.structs import Row, overwrite, struct
from mooove.core.view import View as SeatView
from mooove.games.long_cow.cards import KINDS
from mooove.games.long_cow.legal import actor
from mooove.games.long_cow.piles import Pile, add, remove
from mooove.games.long_cow.scoring import is_leading
from mooove.games.long_cow.table import MOST_PLAYERS, Phase, State
from mooove.games.long_cow.view import (
    View,
    can_finish_gesture,
    cards_to_guess,
    count_unseen,
    deal_known_cards,
    guess_giving,
)

Values = NDArray[np.float64]

LEAD, CHANCE_TO_WIN = range(2)
LOST = -1000.0
"""As log-odds."""


class Horizon(IntEnum):
    """How far a plan is played, unless the game ends first, and what is then noted."""

    AT_ONCE = 0  # the viewer's forecast
    MY_NEXT_DRAW = 1  # likewise
    NEXT_TURN = 2  # every seat's log-odds, with the hands open
    END = 3  # the result


@struct
class Belief:
    likelihood: Annotated[Row[int], KINDS]  # of each unseen card being in a hand; above zero


@struct
class Workspace:
    beliefs: Annotated[Row[Belief], MOST_PLAYERS]
    is_known: bool  # whether the guess holds the true hands already
    guess: World
    trial: World
    scratch: Scratch


@rule
def deal_likely_cards(deck: Pile, hand: Pile, cards: int, belief: Belief, rng: Rng) -> None:
    total = 0
    for card in range(KINDS):
        total += deck.counts[card] * belief.likelihood[card]
    for _ in range(cards):
        place, card = below(rng, total), 0
        for kind in range(KINDS):
            place -= deck.counts[kind] * belief.likelihood[kind]
            card += place >= 0
        total -= belief.likelihood[card]
        remove(deck, card)
        add(hand, card)


@rule
def guess_hands(seen: View, workspace: Workspace, rng: Rng) -> None:
    state, table = workspace.guess.state, seen.table
    overwrite(state.table, table)
    while True:
        overwrite(state.deck, seen.unseen)
        for seat in range(table.players):
            deal_known_cards(seen, state, seat)
        first = below(rng, table.players)
        for offset in range(table.players):
            seat = (first + offset) % table.players
            hand, cards = state.hands[seat].cards, cards_to_guess(state, seat)
            deal_likely_cards(state.deck, hand, cards, workspace.beliefs[seat], rng)
            guess_giving(state, seat, rng)
        if can_finish_gesture(table, state.hands[table.turn].cards):
            return


@rule
def play_on(world: World, seat: int, horizon: int, network: Network, scratch: Scratch) -> Forecast:
    state, table = world.state, world.state.table
    while table.phase != Phase.OVER:
        if actor(table) == CHANCE:
            play_chance(world)
            continue
        if table.phase == Phase.DRAW and horizon == Horizon.NEXT_TURN:
            return Forecast(0.0, 0.0)
        look_around(state, scratch)
        is_my_draw, chosen = table.phase == Phase.DRAW and table.turn == seat, 0
        has_arrived = is_my_draw and horizon == Horizon.MY_NEXT_DRAW
        if has_arrived or scratch.gestures.count > 1:
            chosen, best = choose(state, network, scratch)
            if has_arrived:
                return best
        make(state, scratch.gestures.items[chosen])
    return result(table, max(seat, 0), network.memory)


@rule
def note_log_odds(state: State, network: Network, unseen: Pile, found: Values) -> None:
    for seat in range(state.table.players):
        if state.table.phase == Phase.OVER:
            found[seat] = 0 if is_leading(state.table, seat) else LOST
        else:
            count_unseen(state, seat, unseen)
            forecast(state, seat, unseen, network)
            found[seat] = open_log_odds(network.memory)


def _roll_out(
    seen: View,
    plans: NDArray[np.int64],
    horizon: int,
    workspace: Workspace,
    network: Network,
    rng: Rng,
    found: Values,
) -> None:
    trial, scratch = workspace.trial, workspace.scratch
    gesture = scratch.gestures.items[0]
    for world in range(found.shape[1]):
        if not workspace.is_known:
            guess_hands(seen, workspace, rng)
        shuffle(workspace.guess, rng)
        for plan in range(len(plans)):
            gesture.length = 0
            while plans[plan, gesture.length] != NO_ACTION:
                gesture.steps[gesture.length] = plans[plan, gesture.length]
                gesture.length += 1
            if horizon == Horizon.AT_ONCE:
                overwrite(scratch.unseen, seen.unseen)
                outcome = appraise(workspace.guess.state, gesture, network, scratch)
            else:
                overwrite(trial, workspace.guess)
                make(trial.state, gesture)
                outcome = play_on(trial, seen.seat, horizon, network, scratch)
            found[plan, world, LEAD], found[plan, world, CHANCE_TO_WIN] = outcome
            if horizon == Horizon.NEXT_TURN:
                note_log_odds(trial.state, network, scratch.unseen, found[plan, world])


# Not `optional`: where Numba is, even a game that compiles nothing else needs this compiled.
_roll_out_compiled = compiled(_roll_out)


class Rollouts:
    """From what one view knows; or, for a review, from the true hands of `state`."""

    def __init__(
        self, view: SeatView, rng: Rng, layers: Layers, state: State | None = None
    ) -> None:
        self.seen: View = view.struct
        self._rng = rng
        self._network = Network.of(layers)
        self._workspace = Workspace()
        self._count = 0
        if state:
            self._workspace.is_known, self._workspace.guess.state = True, state
            return
        for seat, belief in enumerate(self._workspace.beliefs[: view.game.players]):
            np.asarray(belief.likelihood)[:] = likelihoods(view, seat)

    @property
    def work(self) -> int:
        """The effort spent so far: one for each forecast, and one for each rollout."""
        return self._network.memory.appraisals + self._count

    def play(self, plans: Sequence[Plan], worlds: int, horizon: Horizon) -> Values:
        """What the horizon notes, by plan and new world."""
        padded = np.full((len(plans), max(map(len, plans)) + 1), NO_ACTION, np.int64)
        for row, plan in zip(padded, plans, strict=True):
            row[: len(plan)] = plan
        found = np.zeros((len(plans), worlds, self.seen.table.players))
        roll_out = _roll_out_compiled if can_compile() else _roll_out
        roll_out(self.seen, padded, int(horizon), self._workspace, self._network, self._rng, found)
        self._count += len(plans) * worlds
        return found

    def first_look(self, plans: Sequence[Plan]) -> Values:
        """The network's forecast for each plan, which no hidden card enters."""
        return self.play(plans, 1, Horizon.AT_ONCE)[:, 0]
