"""Playing an action card, a calf or a free wild, and aiming it."""

from mooove.core.compiled import rule
from mooove.core.events import tell
from mooove.games.long_cow import attacks, cows, guards, specials
from mooove.games.long_cow.cards import (
    AUCTIONEER,
    CALF,
    CROSS_BREEDS,
    DEFENCES,
    DEJA_MOO,
    FOODS,
    GUARDS,
    LASSO,
    PARTS,
    TORNADO,
    WILD_MIDDLE,
    is_one_of,
)
from mooove.games.long_cow.codes import Told, Why
from mooove.games.long_cow.hands import give_up
from mooove.games.long_cow.piles import Pile, add
from mooove.games.long_cow.table import A_CALF, THE_PLAYER, Phase, State, Table


@rule
def why_not_play(table: Table, hand: Pile, card: int) -> Why:
    """No card may be played unless it can be carried through."""
    if is_one_of(card, PARTS) and not (card == WILD_MIDDLE and table.free_wilds):
        return Why.PARTS_ARE_LAID
    if is_one_of(card, DEFENCES):
        return Why.ONLY_WHEN_ATTACKED
    if is_one_of(card, CROSS_BREEDS):
        return cows.why_not_cross_breed(hand)
    if card == CALF:
        return cows.why_not_calf(table)
    if card == AUCTIONEER:
        return specials.why_not_auctioneer(table)
    if card == DEJA_MOO:
        return specials.why_not_deja_moo(table)
    return Why.OK if has_target(table, hand, card) else Why.NO_TARGET


@rule
def play(state: State, card: int) -> None:
    table = state.table
    give_up(state, table.turn, card)
    tell(state.log, Told.PLAYED, table.turn, card)
    table.pending.card = card
    if card != CALF and not waits_for_its_target(card):
        add(table.discard, card)
    if card == CALF:
        cows.add_calf(state)
    elif card == DEJA_MOO:
        specials.earn_extra_turn(table)
    elif card == AUCTIONEER:
        table.phase = Phase.AUCTION
    elif is_one_of(card, CROSS_BREEDS):
        table.phase = Phase.BUILD
    else:
        table.phase = Phase.TARGET


@rule
def waits_for_its_target(card: int) -> bool:
    """Other cards are discarded as they are played."""
    return is_one_of(card, GUARDS) or card == WILD_MIDDLE


@rule
def first_target(card: int) -> int:
    """Where to begin when trying a seat's targets in order. Most cards aim only at cows."""
    return A_CALF if card == TORNADO or card == LASSO else 0


@rule
def has_target(table: Table, hand: Pile, card: int) -> bool:
    for seat in range(table.players):
        for number in range(first_target(card), table.seats[seat].cows):
            if why_not_target(table, hand, card, seat, number) == Why.OK:
                return True
    return False


@rule
def why_not_target(table: Table, hand: Pile, card: int, seat: int, number: int) -> Why:
    if seat >= table.players:
        return Why.NO_SUCH_PLAYER
    if card == LASSO:
        return specials.why_not_lasso(table, seat) if number == THE_PLAYER else Why.NEEDS_A_PLAYER
    if number == THE_PLAYER or (number == A_CALF and card != TORNADO):
        return Why.NEEDS_A_COW
    if number >= table.seats[seat].cows:
        return Why.NO_SUCH_COW
    if card == WILD_MIDDLE:
        return Why.OK if seat == table.turn else Why.NOT_YOUR_COW
    if is_one_of(card, FOODS):
        return cows.why_not_offer_food(table, hand, seat, number)
    if is_one_of(card, GUARDS):
        return guards.why_not_guard(table, card, seat, number)
    return attacks.why_not_attack(table, card, seat, number)


@rule
def aim(state: State, seat: int, number: int) -> None:
    table = state.table
    card = table.pending.card
    table.pending.target, table.pending.cow = seat, number
    if card == LASSO:
        table.phase = Phase.STEALING
    elif is_one_of(card, FOODS):
        table.phase = Phase.FEED
    elif card == WILD_MIDDLE:
        cows.grow(state, card)
    elif is_one_of(card, GUARDS):
        guards.use_guard(state)
    elif card == TORNADO and number != A_CALF:
        table.phase = Phase.REMOVE
    else:
        attacks.ask_for_defence(state)
