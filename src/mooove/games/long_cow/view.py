"""What a seat may know: the table, its own hand, and what it remembers of the other hands."""

from typing import Annotated

from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.core.rng import Rng
from mooove.core.structs import Row, clear, overwrite, struct
from mooove.games.long_cow import cows, plays, trades
from mooove.games.long_cow.cards import KINDS, TAILS, parts_within
from mooove.games.long_cow.codes import Why
from mooove.games.long_cow.piles import Pile, add, add_all, holds_any, random_card, remove
from mooove.games.long_cow.table import MOST_PLAYERS, Known, Phase, State, Table, known_to


@struct
class View:
    seat: int
    table: Table
    hand: Pile
    giving: Pile
    unseen: Pile  # the deck and the other hands together, which anyone can count out
    known: Annotated[Row[Known], MOST_PLAYERS]  # of each hand; of my own, what everyone knows
    shown: Annotated[Row[Known], MOST_PLAYERS]  # the part of that which everyone knows


@rule
def look(state: State, seat: int, view: View) -> None:
    clear(view)
    view.seat = seat
    overwrite(view.table, state.table)
    count_unseen(state, seat, view.unseen)
    for other in range(state.table.players):
        hand = state.hands[other]
        overwrite(view.shown[other], known_to(hand, NOBODY))
        overwrite(view.known[other], known_to(hand, NOBODY if other == seat else seat))
        if other == seat:
            overwrite(view.hand, hand.cards)
            overwrite(view.giving, hand.giving)


@rule
def count_unseen(state: State, seat: int, unseen: Pile) -> None:
    overwrite(unseen, state.deck)
    for other in range(state.table.players):
        if other != seat:
            add_all(unseen, state.hands[other].cards)
            if state.table.phase == Phase.GIVE:
                add_all(unseen, state.hands[other].giving)


@rule
def sample(view: View, state: State, rng: Rng) -> None:
    """Deal the unseen cards at random, again if that leaves a begun gesture with no way on."""
    overwrite(state.table, view.table)
    state.log.count = 0
    while True:
        deal_what_is_known(view, state)
        for seat in range(view.table.players):
            guess_hand(state, seat, rng)
            guess_giving(state, seat, rng)
        if can_finish_gesture(state.table, state.hands[state.table.turn].cards):
            return


@rule
def deal_what_is_known(view: View, state: State) -> None:
    """The other unseen cards are left in the deck."""
    overwrite(state.deck, view.unseen)
    for seat in range(view.table.players):
        deal_known_cards(view, state, seat)


@rule
def guess_hand(state: State, seat: int, rng: Rng) -> None:
    for _ in range(cards_to_guess(state, seat)):
        move_random_card(state.deck, state.hands[seat].cards, rng)


@rule
def cards_to_guess(state: State, seat: int) -> int:
    owner, hand = state.table.seats[seat], state.hands[seat]
    return owner.hand_size + owner.giving - hand.cards.size - hand.giving.size


@rule
def guess_giving(state: State, seat: int, rng: Rng) -> None:
    hand = state.hands[seat]
    while hand.giving.size < state.table.seats[seat].giving:
        move_random_card(hand.cards, hand.giving, rng)


@rule
def move_random_card(source: Pile, target: Pile, rng: Rng) -> None:
    card = random_card(source, rng)
    remove(source, card)
    add(target, card)


@rule
def deal_known_cards(view: View, state: State, seat: int) -> None:
    hand = state.hands[seat]
    clear(hand)
    for watcher in range(NOBODY, view.table.players):
        overwrite(known_to(hand, watcher), view.shown[seat])
    overwrite(known_to(hand, view.seat), view.known[seat])
    if seat == view.seat:
        overwrite(hand.cards, view.hand)
        overwrite(hand.giving, view.giving)
        return
    for card in range(KINDS):
        for _ in range(view.known[seat].counts[card]):
            remove(state.deck, card)
            add(hand.cards, card)


@rule
def can_finish_gesture(table: Table, hand: Pile) -> bool:
    pending = table.pending
    if table.phase == Phase.BUILD and pending.length == 0:
        return cows.why_not_cross_breed(hand) == Why.OK
    if table.phase == Phase.BUILD:
        return holds_any(hand, TAILS & parts_within(pending.breeds, cows.most_breeds(pending.card)))
    if table.phase == Phase.TARGET:
        return plays.has_target(table, hand, pending.card)
    if table.phase == Phase.FEED:
        return cows.why_not_offer_food(table, hand, pending.target, pending.cow) == Why.OK
    return True


@rule
def is_mid_gesture(table: Table) -> bool:
    if table.phase == Phase.GIVE:
        return table.seats[trades.giver(table)].giving > 0
    return Phase.BUILD <= table.phase <= Phase.AUCTION
