"""Cards entering and leaving hands, and what each onlooker remembers of that."""

from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.games.long_cow.cards import KINDS
from mooove.games.long_cow.piles import add, remove
from mooove.games.long_cow.table import Known, State, known_to


@rule
def receive(state: State, seat: int, card: int) -> None:
    add(state.hands[seat].cards, card)
    state.table.seats[seat].hand_size += 1


@rule
def receive_openly(state: State, seat: int, card: int) -> None:
    receive(state, seat, card)
    for watcher in range(NOBODY, state.table.players):
        known_to(state.hands[seat], watcher).counts[card] += 1


@rule
def give_up(state: State, seat: int, card: int) -> None:
    """A card leaves a hand in everyone's sight."""
    remove(state.hands[seat].cards, card)
    state.table.seats[seat].hand_size -= 1
    for watcher in range(NOBODY, state.table.players):
        forget_one(known_to(state.hands[seat], watcher), card)


@rule
def throw_away(state: State, seat: int, card: int) -> None:
    give_up(state, seat, card)
    add(state.table.discard, card)


@rule
def set_aside(state: State, seat: int, card: int) -> None:
    remove(state.hands[seat].cards, card)
    add(state.hands[seat].giving, card)
    state.table.seats[seat].hand_size -= 1
    state.table.seats[seat].giving += 1


@rule
def pass_secretly(state: State, victim: int, thief: int, card: int) -> None:
    """Only the two of them see the card. For all that the others know, any card may have left."""
    hand = state.hands[victim]
    for watcher in range(NOBODY, state.table.players):
        can_only_be_this = known_to(hand, watcher).counts[card] == hand.cards.size
        if watcher == victim or can_only_be_this:
            known_to(state.hands[thief], watcher).counts[card] += 1
    give_up(state, victim, card)
    receive(state, thief, card)
    for watcher in range(NOBODY, state.table.players):
        for other in range(KINDS):
            if watcher != thief and other != card:
                forget_one(known_to(hand, watcher), other)


@rule
def forget_one(known: Known, card: int) -> None:
    known.counts[card] = max(known.counts[card] - 1, 0)
