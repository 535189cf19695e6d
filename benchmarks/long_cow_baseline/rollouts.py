"""Plans played to the end by the heuristic, each in the same guesses at the hidden cards.

A guess is called a world. It fixes the other hands, and the cards that each seat will draw, so
that two plans differ by what they do and hardly at all by luck.
"""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from long_cow_baseline.beliefs import likelihoods
from long_cow_baseline.greedy import Scratch, make_best_gesture
from long_cow_baseline.network import Network, lead
from mooove.bots.long_cow.heuristic.parameters import Style, tuned_style
from mooove.bots.long_cow.heuristic.policy import heuristic_action
from mooove.core.compiled import can_compile, compiled, rule
from mooove.core.engine import CHANCE, NO_ACTION, NOBODY
from mooove.core.rng import Rng, below, next_word
from mooove.core.structs import Row, Small, overwrite, struct
from mooove.core.view import View as SeatView
from mooove.games.long_cow.actions import CARD
from mooove.games.long_cow.cards import KINDS, MOST_CARDS, NO_CARD
from mooove.games.long_cow.legal import actor, chance_pile
from mooove.games.long_cow.piles import Pile, add, random_card, remove
from mooove.games.long_cow.scoring import score
from mooove.games.long_cow.steps import apply
from mooove.games.long_cow.table import MOST_PLAYERS, Phase, State
from mooove.games.long_cow.view import (
    View,
    can_finish_gesture,
    cards_to_guess,
    count_unseen,
    deal_known_cards,
    guess_giving,
)

SETTING_UP = 10
"""What starting a rollout costs, in steps."""
APPRAISING = 30
"""What asking the network costs."""
APPRAISALS_IF_SHORT = 40
"""With a huge hand, one turn could take thousands."""

Scores = NDArray[np.int64]


@struct
class Player:
    """How a seat is imagined."""

    style: Style
    likelihood: Annotated[Row[int], KINDS]  # of each unseen card being in its hand; above zero


@struct
class World:
    state: State
    deck: Annotated[Row[Small], MOST_CARDS]  # shuffled; a drawn card leaves a NO_CARD
    deck_size: int
    next_card: Annotated[Row[int], MOST_PLAYERS]  # each seat draws from its own part of the deck
    thefts: Rng


@struct
class Workspace:
    players: Annotated[Row[Player], MOST_PLAYERS]
    scratch: Scratch
    guess: World
    trial: World
    unseen: Pile  # by the seat that is acting in the trial
    short: bool  # whether a rollout ends where the network's part of it does


def workspace_for(view: SeatView) -> Workspace:
    workspace = Workspace()
    for seat, player in enumerate(workspace.players[: view.game.players]):
        player.style = tuned_style(view.game.players)
        for card, likelihood in enumerate(likelihoods(view, seat)):
            player.likelihood[card] = likelihood
    return workspace


@rule
def deal_likely_cards(deck: Pile, hand: Pile, size: int, player: Player, rng: Rng) -> None:
    total = 0
    for card in range(KINDS):
        total += deck.counts[card] * player.likelihood[card]
    while hand.size < size:
        place, card = below(rng, total), 0
        for kind in range(KINDS):
            place -= deck.counts[kind] * player.likelihood[kind]
            card += place >= 0
        total -= player.likelihood[card]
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
            size = state.hands[seat].cards.size + cards_to_guess(state, seat)
            deal_likely_cards(
                state.deck, state.hands[seat].cards, size, workspace.players[seat], rng
            )
            guess_giving(state, seat, rng)
        if can_finish_gesture(table, state.hands[table.turn].cards):
            return


@rule
def shuffle(world: World, rng: Rng) -> None:
    size = 0
    for card in range(KINDS):
        for _ in range(world.state.deck.counts[card]):
            place = below(rng, size + 1)
            world.deck[size] = world.deck[place]
            world.deck[place] = card
            size += 1
    world.deck_size = size
    players = world.state.table.players
    for seat in range(players):
        world.next_card[seat] = seat * size // players
    thefts = world.thefts
    thefts.a, thefts.b = next_word(rng), next_word(rng)
    thefts.c, thefts.d = next_word(rng), next_word(rng)


@rule
def next_card(world: World) -> int:
    table = world.state.table
    if table.phase == Phase.STEALING:
        return random_card(chance_pile(world.state), world.thefts)
    place = world.next_card[table.turn]
    while world.deck[place] == NO_CARD:
        place = place + 1 if place + 1 < world.deck_size else 0
    card = world.deck[place]
    world.deck[place], world.next_card[table.turn] = NO_CARD, place
    return card


@rule
def play_on(
    workspace: Workspace, network: Network, plan: NDArray[np.int64], farsighted: int
) -> tuple[int, float]:
    """Returns the steps, and the final lead that the farsighted seat expected at its next draw."""
    state = workspace.trial.state
    table = state.table
    steps = planned = 0
    counted_for, foreseen = CHANCE, 0.0
    most_appraisals = workspace.scratch.appraisals + APPRAISALS_IF_SHORT
    while table.phase != Phase.OVER:
        action, seat = plan[planned], actor(table)
        steps += 1
        if action != NO_ACTION:
            planned += 1
        elif seat == CHANCE:
            action, counted_for = CARD + next_card(workspace.trial), CHANCE
        else:
            if counted_for != seat:
                count_unseen(state, seat, workspace.unseen)
                counted_for = seat
            style = workspace.players[seat].style
            if seat == farsighted:
                farsighted = NOBODY if table.phase == Phase.DRAW else seat
                foreseen = make_best_gesture(
                    state, workspace.unseen, style, network, workspace.scratch
                )
                is_done = farsighted == NOBODY or workspace.scratch.appraisals > most_appraisals
                if workspace.short and is_done:
                    return steps, foreseen
                continue
            action = heuristic_action(table, state.hands[seat].cards, workspace.unseen, style)
        apply(state, action)
    return steps, foreseen if farsighted == NOBODY else lead(table, farsighted)


def _roll_out(
    seen: View,
    plans: NDArray[np.int64],
    workspace: Workspace,
    network: Network,
    farsighted: int,
    rng: Rng,
    scores: Scores,
    foreseen: NDArray[np.float64],
) -> int:
    steps = workspace.scratch.appraisals = 0
    for world in range(scores.shape[1]):
        guess_hands(seen, workspace, rng)
        shuffle(workspace.guess, rng)
        for plan in range(len(plans)):
            overwrite(workspace.trial, workspace.guess)
            played, foreseen[plan, world] = play_on(workspace, network, plans[plan], farsighted)
            steps += SETTING_UP + played
            for seat in range(scores.shape[2]):
                scores[plan, world, seat] = score(workspace.trial.state.table, seat)
    return steps + APPRAISING * workspace.scratch.appraisals


_compiled_roll_out = compiled(_roll_out)


class Rollouts(NamedTuple):
    scores: Scores
    """At the end, by plan, world and seat."""
    foreseen: NDArray[np.float64]
    """The final lead that the farsighted seat expected at its next draw, by plan and world."""
    steps: int


def roll_out(
    seen: View,
    plans: Sequence[Sequence[int]],
    worlds: int,
    workspace: Workspace,
    rng: Rng,
    network: Network,
    farsighted: int = NOBODY,
) -> Rollouts:
    """The `farsighted` seat plays by the network as far as its next draw."""
    padded = np.full((len(plans), max(map(len, plans)) + 1), NO_ACTION, np.int64)
    for row, plan in zip(padded, plans, strict=True):
        row[: len(plan)] = plan
    scores = np.empty((len(plans), worlds, seen.table.players), np.int64)
    foreseen = np.empty((len(plans), worlds))
    play = _compiled_roll_out if can_compile() else _roll_out
    steps = play(seen, padded, workspace, network, farsighted, rng, scores, foreseen)
    return Rollouts(scores, foreseen, steps)
