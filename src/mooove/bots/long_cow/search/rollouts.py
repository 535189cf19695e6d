"""Plans played on in the same guesses at the hidden cards.

A guess is called a world. In it each imagined player still sees only what their seat may. The
viewer's seat is the network's. A world's opponents are weak or strong, and hold the hands that such
players keep. Both play by the rule of thumb, which is many times quicker than the network, until
the ending. It says little of how a strong player ends a game, so the network takes over for them.
"""

import math
from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.beliefs.guesses import Beliefs, Opponents, guess_hands, unnamed_discards
from mooove.bots.long_cow.heuristic.parameters import Style, tuned_style
from mooove.bots.long_cow.heuristic.policy import heuristic_action
from mooove.bots.long_cow.search.choice_cache import ChoiceCache, cached_choice
from mooove.bots.long_cow.search.plans import Plan
from mooove.bots.long_cow.value.greedy import Scratch, appraise, look_around, make
from mooove.bots.long_cow.value.network import (
    Forecast,
    Network,
    forecast,
    open_log_odds,
    result,
    worth,
)
from mooove.bots.long_cow.worlds import World, play_chance, shuffle
from mooove.bots.weight_files import Layers
from mooove.core.compiled import can_compile, compiled, rule
from mooove.core.engine import CHANCE, NO_ACTION
from mooove.core.rng import Rng
from mooove.core.structs import overwrite, struct
from mooove.core.view import View as SeatView
from mooove.games.long_cow.legal import actor
from mooove.games.long_cow.piles import Pile
from mooove.games.long_cow.scoring import is_leading
from mooove.games.long_cow.steps import apply
from mooove.games.long_cow.table import Phase, State
from mooove.games.long_cow.view import View, count_unseen

Values = NDArray[np.float64]

LEAD, CHANCE_TO_WIN, LEAGUE_CHANCE = range(len(Forecast._fields))
LOST = -1000.0
"""As log-odds."""
DRAWS_AHEAD = 2
VERY_LAST_CARDS = 6
"""From here the network errs most, and a game is quick to finish."""
PLAYOUTS, PLAYOUT_SHARE = 4, 0.3
"""The rule of thumb is the weaker judge, but it errs in other ways than the network does."""
POINTS_A_LOG_ODD = 4.0
PILE_GUESSES = 12
STEPS_A_FORECAST, SWAPS_A_FORECAST = 16, 4
"""So many of the rule of thumb's steps, or of a guess's swaps, take as long as one forecast."""


class Horizon(IntEnum):
    """How far a plan is played, unless the game ends first, and what is then noted."""

    AT_ONCE = 0  # the viewer's forecast
    DRAWS_AHEAD = 1  # likewise, blended with playouts from there
    NEXT_TURN = 2  # every seat's log-odds, with the hands open
    END = 3  # against weak opponents in the very last cards, the result; or else as DRAWS_AHEAD


@struct
class Workspace:
    is_known: bool  # whether the guess holds the true hands already
    strong_share: float  # of the worlds
    strong_owed: float
    opponents: int  # in this world
    style: Style
    steps: int  # by the rule of thumb, so far
    guess: World
    trial: World
    playout: World
    playout_deals: Rng
    scratch: Scratch


@rule
def play_by_heuristic(state: State, workspace: Workspace) -> None:
    """Until another seat or chance is to act."""
    table, mover, unseen = state.table, actor(state.table), workspace.scratch.unseen
    count_unseen(state, mover, unseen)
    while table.phase != Phase.OVER and actor(table) == mover:
        apply(state, heuristic_action(table, state.hands[mover].cards, unseen, workspace.style))
        workspace.steps += 1


@rule
def moved_by(chance: float, points: float) -> float:
    odds = chance * math.exp(min(max(points / POINTS_A_LOG_ODD, -5.0), 5.0))
    return odds / (odds + 1 - chance)


@rule
def blend_playouts(
    foreseen: Forecast, workspace: Workspace, seat: int, network: Network
) -> Forecast:
    """Moves a forecast toward how the rule of thumb would end the trial, at every seat."""
    world, lead = workspace.playout, 0.0
    for playout in range(PLAYOUTS):
        overwrite(world, workspace.trial)
        if playout > 0:
            shuffle(world, workspace.playout_deals)
        while world.state.table.phase != Phase.OVER:
            if actor(world.state.table) == CHANCE:
                play_chance(world)
            else:
                play_by_heuristic(world.state, workspace)
        lead += result(world.state.table, seat, network.memory).lead / PLAYOUTS
    change = PLAYOUT_SHARE * (lead - foreseen.lead)
    chances = moved_by(foreseen.chance, change), moved_by(foreseen.league_chance, change)
    return Forecast(foreseen.lead + change, *chances)


@rule
def play_on(
    workspace: Workspace, seen: View, horizon: int, network: Network, cache: ChoiceCache
) -> Forecast:
    world, scratch, seat = workspace.trial, workspace.scratch, seen.seat
    state, table, draws = world.state, world.state.table, 0
    has_network_rivals = horizon == Horizon.END and workspace.opponents == Opponents.STRONG
    has_heuristic = not has_network_rivals and horizon != Horizon.NEXT_TURN
    can_finish = horizon == Horizon.END and seen.table.deck_size <= VERY_LAST_CARDS
    stops_early = has_network_rivals or (has_heuristic and not can_finish)
    while table.phase != Phase.OVER:
        mover = actor(table)
        if mover == CHANCE:
            play_chance(world)
        elif table.phase == Phase.DRAW and horizon == Horizon.NEXT_TURN:
            return Forecast(0.0, 0.0, 0.0)
        # A last turn is dear for the network, and the rule of thumb plays it nearly as well.
        elif has_heuristic and (mover != seat or table.deck_size == 0 < seen.table.deck_size):
            play_by_heuristic(state, workspace)
        else:
            draws += table.phase == Phase.DRAW and mover == seat
            has_arrived = stops_early and draws == DRAWS_AHEAD
            look_around(state, scratch)
            chosen, best = 0, Forecast(0.0, 0.0, 0.0)
            if has_arrived or scratch.gestures.count > 1:
                chosen, best = cached_choice(state, network, scratch, cache)
            make(state, scratch.gestures.items[chosen])
            if has_arrived:
                return blend_playouts(best, workspace, seat, network)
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


@rule
def next_opponents(workspace: Workspace, horizon: int) -> int:
    """The strong ones are spread evenly among the worlds."""
    if horizon == Horizon.AT_ONCE:
        return Opponents.ANY.value
    workspace.strong_owed += workspace.strong_share
    is_strong = workspace.strong_owed > 0.5
    workspace.strong_owed -= is_strong
    return Opponents.STRONG.value if is_strong else Opponents.WEAK.value


def _roll_out(
    seen: View,
    plans: NDArray[np.int64],
    horizon: int,
    workspace: Workspace,
    network: Network,
    cache: ChoiceCache,
    beliefs: Beliefs,
    rng: Rng,
    found: Values,
) -> None:
    trial, scratch = workspace.trial, workspace.scratch
    gesture = scratch.gestures.items[0]
    for world in range(found.shape[1]):
        workspace.opponents = next_opponents(workspace, horizon)
        if not workspace.is_known:
            guess_hands(seen, workspace.opponents, beliefs, workspace.guess.state, rng)
        shuffle(workspace.guess, rng)
        for plan in range(len(plans)):
            gesture.length = 0
            while plans[plan, gesture.length] != NO_ACTION:
                gesture.steps[gesture.length] = plans[plan, gesture.length]
                gesture.length += 1
            if horizon == Horizon.AT_ONCE:
                count_unseen(workspace.guess.state, seen.seat, scratch.unseen)
                outcome = appraise(workspace.guess.state, gesture, network, scratch)
            else:
                overwrite(trial, workspace.guess)
                overwrite(workspace.playout_deals, workspace.guess.thefts)
                make(trial.state, gesture)
                outcome = play_on(workspace, seen, horizon, network, cache)
            noted = found[plan, world]
            if horizon == Horizon.NEXT_TURN:
                note_log_odds(trial.state, network, scratch.unseen, noted)
            else:
                noted[LEAD], noted[CHANCE_TO_WIN], noted[LEAGUE_CHANCE] = outcome


# Not `optional`: where Numba is, even a game that compiles nothing else needs this compiled.
_roll_out_compiled = compiled(_roll_out)


def worths(forecasts: Values) -> Values:
    """What the network alone would choose by."""
    return np.array([worth(Forecast(*each)) for each in forecasts])


class Rollouts:
    """From what one view knows; or, for a review, from the true hands of `state`.

    `strong_share` of the worlds have strong opponents.
    """

    def __init__(
        self,
        view: SeatView,
        rng: Rng,
        layers: Layers,
        state: State | None = None,
        strong_share: float = 1.0,
    ) -> None:
        self.seen: View = view.struct
        self._rng = rng
        self._network = Network.of(layers)
        self._network.expect(strong_share)
        self._cache = ChoiceCache.empty()
        self._beliefs = Beliefs.shipped()
        self._workspace = Workspace()
        self._workspace.style = tuned_style(view.game.players)
        self._workspace.strong_share = strong_share
        self._count = 0
        if state:
            self._workspace.is_known, self._workspace.guess.state = True, state

    @property
    def work(self) -> int:
        """The effort spent so far, in forecasts. Starting a rollout counts as one."""
        steps = self._workspace.steps // STEPS_A_FORECAST
        swaps = self._beliefs.hidden.swaps // SWAPS_A_FORECAST
        return self._network.memory.appraisals + steps + swaps + self._count

    def play(self, plans: Sequence[Plan], worlds: int, horizon: Horizon) -> Values:
        """What the horizon notes, by plan and new world."""
        padded = np.full((len(plans), max(map(len, plans)) + 1), NO_ACTION, np.int64)
        for row, plan in zip(padded, plans, strict=True):
            row[: len(plan)] = plan
        figures = self.seen.table.players if horizon == Horizon.NEXT_TURN else len(Forecast._fields)
        found = np.zeros((len(plans), worlds, figures))
        roll_out = _roll_out_compiled if can_compile() else _roll_out
        tools = self._workspace, self._network, self._cache, self._beliefs, self._rng
        roll_out(self.seen, padded, int(horizon), *tools, found)
        self._count += len(plans) * worlds
        return found

    def first_look(self, plans: Sequence[Plan]) -> Values:
        """The network's forecast for each plan, which no hidden card enters."""
        worlds = PILE_GUESSES if unnamed_discards(self.seen) else 1
        forecasts: Values = self.play(plans, worlds, Horizon.AT_ONCE).mean(axis=1)
        return forecasts
