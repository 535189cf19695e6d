"""Where the unseen cards are likely to be, and guesses at them.

A hand is what is left of all that a player has drawn. So a card that people play at once is
probably still in the deck if it has not been seen, and a card that they keep probably is not.
"""

from typing import Annotated

import numpy as np

from mooove.bots.long_cow.heuristic.card_values import HEAD, TAIL, WILD, held
from mooove.core.compiled import rule
from mooove.core.rng import Rng, below, fraction
from mooove.core.structs import Row, overwrite, struct
from mooove.core.view import View as SeatView
from mooove.games.long_cow.cards import (
    BREEDS,
    CALF,
    CARD_NAMES,
    FOODS,
    HEADS,
    KINDS,
    MIDDLES,
    TAILS,
)
from mooove.games.long_cow.piles import Pile, add, count_in, holds_any, remove
from mooove.games.long_cow.table import MOST_PLAYERS, State
from mooove.games.long_cow.view import (
    View,
    can_finish_gesture,
    cards_to_guess,
    deal_known_cards,
    guess_giving,
)

EVEN = 1000

LATE_ODDS = {
    "wild-head": 2.0,
    "wild-tail": 2.0,
    "wild-middle": 0.2,
    "longhorn-middle": 0.8,
    "holstein-middle": 0.8,
    "highland-middle": 0.8,
    "calf": 0.03,
    "hay-round": 1.5,
    "water": 1.5,
    "corn": 1.5,
    "cow-love": 2.2,
    "mad-scientist": 2.2,
    "franken-cow": 2.2,
    "cow-tipper": 1.8,
    "alien-abduction": 0.3,
    "rustler": 0.3,
    "tornado": 0.2,
    "cattle-dog": 1.3,
    "veterinarian": 1.3,
    "branding-iron": 0.25,
    "barn": 0.25,
}
"""Of being in a hand and not the deck, against a plain head's, as the deck runs out. They are
rounded from the heuristic's games, toward even for the cards that other styles keep."""

CROWD_ODDS = {"calf": 0.55, "auctioneer": 0.55}
"""Instead, among three or more, where these often wait until a hand is full."""

READY_ODDS = 0.35
"""Likewise, for each cow or feeding that a hand could have played and has not."""
MOST_GUESSES = 8
"""For one world. Cards that are known can make every guess an unlikely one."""

PLAYED_AT_ONCE = ("lasso", "auctioneer", "deja-moo")
OVERLOOKED_ODDS = 0.05

ACTION_CARD_ODDS = 30
"""Of being one of the discards that a typed position does not name, against a part's or a calf's.
Those stay in herds, and the parts that can be taken get named."""


@struct
class Belief:
    likelihood: Annotated[Row[int], KINDS]  # of each unseen card being there; above zero
    ready_odds: float


@struct
class Beliefs:
    hands: Annotated[Row[Belief], MOST_PLAYERS]
    pile: Belief


def beliefs_from(view: SeatView) -> Beliefs:
    beliefs = Beliefs()
    for seat, belief in enumerate(beliefs.hands[: view.game.players]):
        np.asarray(belief.likelihood)[:] = likelihoods(view, seat)
        is_waiting = seat not in (view.struct.seat, view.struct.table.turn)
        belief.ready_odds = READY_ODDS ** (is_waiting * _progress(view) / (view.game.players - 1))
    np.asarray(beliefs.pile.likelihood)[:] = np.where(np.arange(KINDS) > CALF, ACTION_CARD_ODDS, 1)
    return beliefs


def likelihoods(view: SeatView, seat: int) -> list[int]:
    table = view.struct.table
    has_had_a_turn = seat < table.turn or _drawn(view) > 2 * table.players
    if not has_had_a_turn:
        return [EVEN] * len(CARD_NAMES)
    progress = _progress(view)
    odds = [_odds(name, progress, table.players) for name in CARD_NAMES]
    if not table.seats[seat].has_laid:
        odds[CALF] = 1
    return [round(EVEN * each) for each in odds]


def _drawn(view: SeatView) -> int:
    table, cards = view.struct.table, sum(view.game.ruleset.options.deck.values())
    return int(max(cards - table.players * table.starting_hand - 1 - table.deck_size, 0))


def _progress(view: SeatView) -> float:
    """The share of the deck that has been drawn."""
    drawn = _drawn(view)
    return drawn / max(drawn + int(view.struct.table.deck_size), 1)


def _odds(name: str, progress: float, players: int) -> float:
    if players > 2 and name in CROWD_ODDS:
        return float(CROWD_ODDS[name] ** progress)
    if name in PLAYED_AT_ONCE:
        return OVERLOOKED_ODDS
    late = LATE_ODDS.get(name, 1.0)
    # With more players each draws fewer cards, and has less to choose from.
    return float(late ** (progress / (players - 1) if late > 1 else progress))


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
def unnamed_discards(seen: View) -> int:
    """Only a typed position has any. They are among its unseen cards."""
    table, count = seen.table, seen.unseen.size - seen.table.deck_size
    for seat in range(table.players):
        count -= (table.seats[seat].hand_size + table.seats[seat].giving) * (seat != seen.seat)
    return count


@rule
def ready_plays(hand: Pile) -> int:
    """Its cows, and one more if it has food and a middle."""
    cows = held(hand, WILD, HEAD) + held(hand, WILD, TAIL)
    for suit in range(BREEDS):
        cows += min(held(hand, suit, HEAD), held(hand, suit, TAIL))
    cows = min(cows, count_in(hand, HEADS), count_in(hand, TAILS))
    return cows + (holds_any(hand, FOODS) and holds_any(hand, MIDDLES))


@rule
def guess_hands(seen: View, beliefs: Beliefs, state: State, rng: Rng) -> None:
    for _ in range(MOST_GUESSES):
        deal_hands(seen, beliefs, state, rng)
        odds = 1.0
        for seat in range(seen.table.players):
            odds *= beliefs.hands[seat].ready_odds ** ready_plays(state.hands[seat].cards)
        if fraction(rng) < odds:
            return


@rule
def deal_hands(seen: View, beliefs: Beliefs, state: State, rng: Rng) -> None:
    table = seen.table
    overwrite(state.table, table)
    while True:
        overwrite(state.deck, seen.unseen)
        for seat in range(table.players):
            deal_known_cards(seen, state, seat)
        deal_likely_cards(
            state.deck, state.table.discard, unnamed_discards(seen), beliefs.pile, rng
        )
        overwrite(state.table.discard, table.discard)  # What is only guessed cannot be taken.
        first = below(rng, table.players)
        for offset in range(table.players):
            seat = (first + offset) % table.players
            hand, cards = state.hands[seat].cards, cards_to_guess(state, seat)
            deal_likely_cards(state.deck, hand, cards, beliefs.hands[seat], rng)
            guess_giving(state, seat, rng)
        if can_finish_gesture(table, state.hands[table.turn].cards):
            return
