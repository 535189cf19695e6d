"""The cattle trade: everyone sets two cards aside, and then they all go to the next seat up."""

from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.core.events import tell
from mooove.core.structs import clear
from mooove.games.long_cow.cards import KINDS, NO_CARD, split_first
from mooove.games.long_cow.codes import Told, Why
from mooove.games.long_cow.hands import receive, set_aside
from mooove.games.long_cow.piles import Pile
from mooove.games.long_cow.table import Phase, State, Table, known_to, seat_after
from mooove.games.long_cow.turns import may_take

TRADED_CARDS = 2


@rule
def why_not_trade(table: Table) -> Why:
    if table.seats[table.turn].hand_size < TRADED_CARDS:
        return Why.TOO_FEW_TO_TRADE
    return Why.OK if may_take(table) else Why.MUST_DRAW


@rule
def start_trade(state: State) -> None:
    state.table.phase = Phase.GIVE
    tell(state.log, Told.TRADED, state.table.turn)


@rule
def giver(table: Table) -> int:
    """Who is to choose a card, or NOBODY once all have. A short hand gives what it has."""
    seat = table.turn
    for _ in range(table.players):
        if table.seats[seat].giving < TRADED_CARDS and table.seats[seat].hand_size > 0:
            return seat
        seat = seat_after(table, seat)
    return NOBODY


@rule
def give(state: State, card: int) -> None:
    table = state.table
    seat = giver(table)
    set_aside(state, seat, card)
    tell(state.log, Told.GAVE, seat, card)
    if giver(table) == NOBODY:
        for watcher in range(NOBODY, table.players):
            follow_cards(state, watcher)
        for offset in range(table.players):
            hand_over(state, (table.turn + offset) % table.players)
        table.phase = Phase.PLAY


@rule
def follow_cards(state: State, watcher: int) -> None:
    """What one onlooker knows of each hand once the cards have gone round."""
    table = state.table
    for card in range(KINDS):
        arriving = surely_given(state, table.players - 1, watcher, card)
        for seat in range(table.players):
            hand, leaving = state.hands[seat], surely_given(state, seat, watcher, card)
            sees_them = watcher == seat_after(table, seat)
            may_have_left = hand.giving.counts[card] if sees_them else hand.giving.size
            known = known_to(hand, watcher)
            known.counts[card] = max(known.counts[card] - may_have_left, 0) + arriving
            arriving = leaving


@rule
def surely_given(state: State, seat: int, watcher: int, card: int) -> int:
    """The giver remembers. Others are sure only of known cards that cannot all have been kept."""
    hand = state.hands[seat]
    if watcher == seat:
        return hand.giving.counts[card]
    return max(known_to(hand, watcher).counts[card] - hand.cards.size, 0)


@rule
def hand_over(state: State, seat: int) -> None:
    giving, receiver = state.hands[seat].giving, seat_after(state.table, seat)
    if giving.size == 0:
        return
    first, second = cards_given(giving)
    receive(state, receiver, first)
    if second != NO_CARD:
        receive(state, receiver, second)
    tell(state.log, Told.PASSED, seat, receiver, giving.size, first, second)
    clear(giving)
    state.table.seats[seat].giving = 0


@rule
def cards_given(giving: Pile) -> tuple[int, int]:
    first, rest = split_first(giving.kinds)
    if giving.size == 1:
        return first, NO_CARD
    return first, split_first(rest)[0] if rest else first
