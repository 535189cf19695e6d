"""Guesses at the hidden cards.

A hand is what is left of all that a player has drawn, so some hands are far likelier than others,
and which they are depends on how the player plays. A guess is dealt at random, and then cards are
swapped by Metropolis' rule, which leaves each guess as common as a small network thinks it likely.
"""

import math
from enum import IntEnum
from typing import Annotated, NamedTuple

from mooove.bots.long_cow.beliefs.features import extract_hand, extract_holder
from mooove.bots.long_cow.beliefs.scorer import Inputs, log_odds, scorer_of
from mooove.bots.long_cow.beliefs.weights import shipped_scorers
from mooove.bots.long_cow.value.layouts import Stock
from mooove.core.compiled import rule
from mooove.core.rng import Rng, below, fraction
from mooove.core.structs import Row, Small, overwrite, struct
from mooove.games.long_cow.cards import CALF, KINDS, MOST_CARDS
from mooove.games.long_cow.piles import Pile, add, random_card, remove
from mooove.games.long_cow.table import MOST_PLAYERS, State, known_to
from mooove.games.long_cow.view import (
    View,
    can_finish_gesture,
    deal_what_is_known,
    guess_giving,
    guess_hand,
)
from mooove.solver.simd import Floats

DECK = MOST_PLAYERS
"""As the holder of a card."""
SWAPS_A_CARD, MOST_SWAPS = 10, 400

ACTION_CARD_ODDS = 30
"""Of being one of the discards that a typed position does not name, against a part's or a calf's.
Those stay in herds, and the parts that can be taken get named."""


class Opponents(IntEnum):
    """Whose hands are guessed."""

    ANY = 0  # every deal is as likely
    WEAK = 1  # like the rule of thumb
    STRONG = 2  # like the network


@struct
class Hidden:
    """The cards that a seat cannot place: those in hands, and then the deck's."""

    in_hands: int
    count: int
    cards: Annotated[Row[Small], MOST_CARDS]
    holders: Annotated[Row[Small], MOST_CARDS]
    scores: Annotated[Row[float], DECK + 1]  # by holder
    inputs: Annotated[Row[Inputs], MOST_PLAYERS]
    swaps: int  # that have been weighed so far


class Beliefs(NamedTuple):
    scorer: Floats
    hidden: Hidden
    stock: Stock

    @classmethod
    def shipped(cls) -> "Beliefs":
        return cls(scorer_of(shipped_scorers().hand), Hidden(), Stock())


@rule
def unnamed_discards(seen: View) -> int:
    """Only a typed position has any. They are among its unseen cards."""
    table, count = seen.table, seen.unseen.size - seen.table.deck_size
    for seat in range(table.players):
        count -= (table.seats[seat].hand_size + table.seats[seat].giving) * (seat != seen.seat)
    return count


@rule
def leave_out_discards(deck: Pile, cards: int, rng: Rng) -> None:
    while cards > 0:
        card = random_card(deck, rng)
        if card > CALF or below(rng, ACTION_CARD_ODDS) == 0:
            remove(deck, card)
            cards -= 1


@rule
def pile_of(state: State, holder: int) -> Pile:
    return state.deck if holder == DECK else state.hands[holder].cards


@rule
def list_hidden(state: State, watcher: int, hidden: Hidden) -> None:
    hidden.count = 0
    for holder in range(DECK + 1):
        hidden.in_hands = hidden.count
        if holder == DECK or watcher != holder < state.table.players:
            for card in range(KINDS):
                known = 0 if holder == DECK else known_to(state.hands[holder], watcher).counts[card]
                for _ in range(pile_of(state, holder).counts[card] - known):
                    hidden.cards[hidden.count], hidden.holders[hidden.count] = card, holder
                    hidden.count += 1


@rule
def swap(state: State, hidden: Hidden, one: int, other: int) -> None:
    for own, new in ((one, other), (other, one)):
        remove(pile_of(state, hidden.holders[own]), hidden.cards[own])
        add(pile_of(state, hidden.holders[own]), hidden.cards[new])
    hidden.cards[one], hidden.cards[other] = hidden.cards[other], hidden.cards[one]


@rule
def changes_a_hand(hidden: Hidden, one: int, other: int) -> bool:
    return hidden.holders[one] != hidden.holders[other] and hidden.cards[one] != hidden.cards[other]


@rule
def score_of(state: State, holder: int, beliefs: Beliefs) -> float:
    """The logarithm of how likely the hand is, but for a constant."""
    if holder == DECK:
        return 0.0
    hand, inputs = state.hands[holder].cards, beliefs.hidden.inputs[holder]
    extract_hand(state.table, holder, hand, beliefs.stock, inputs)
    return log_odds(beliefs.scorer, inputs)


@rule
def swap_toward_likely(
    state: State, watcher: int, is_strong: bool, beliefs: Beliefs, rng: Rng
) -> None:
    hidden, scores = beliefs.hidden, beliefs.hidden.scores
    list_hidden(state, watcher, hidden)
    for seat in range(state.table.players):
        if seat != watcher:
            extract_holder(state.table, seat, is_strong, hidden.inputs[seat])
            scores[seat] = score_of(state, seat, beliefs)
    for _ in range(min(SWAPS_A_CARD * hidden.in_hands, MOST_SWAPS)):
        one, other = below(rng, hidden.in_hands), below(rng, hidden.count)
        if changes_a_hand(hidden, one, other):
            swap(state, hidden, one, other)
            hidden.swaps += 1
            first, second = hidden.holders[one], hidden.holders[other]
            new_first = score_of(state, first, beliefs)
            new_second = score_of(state, second, beliefs)
            gain = new_first + new_second - scores[first] - scores[second]
            if fraction(rng) < math.exp(min(gain, 0.0)):
                scores[first], scores[second] = new_first, new_second
            else:
                swap(state, hidden, one, other)


@rule
def guess_hands(seen: View, opponents: int, beliefs: Beliefs, state: State, rng: Rng) -> None:
    overwrite(state.table, seen.table)
    while True:
        deal_what_is_known(seen, state)
        leave_out_discards(state.deck, unnamed_discards(seen), rng)
        for seat in range(seen.table.players):
            guess_hand(state, seat, rng)
        if opponents != Opponents.ANY:
            swap_toward_likely(state, seen.seat, opponents == Opponents.STRONG, beliefs, rng)
        for seat in range(seen.table.players):
            guess_giving(state, seat, rng)
        if can_finish_gesture(state.table, state.hands[state.table.turn].cards):
            return
