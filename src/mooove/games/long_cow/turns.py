"""The deal, drawing, the end of a turn, and the end of the game."""

from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.core.events import tell
from mooove.games.long_cow.cards import PARTS, is_one_of
from mooove.games.long_cow.codes import Told, Why
from mooove.games.long_cow.hands import receive, receive_openly, throw_away
from mooove.games.long_cow.piles import add, holds, remove
from mooove.games.long_cow.table import Phase, State, Table, resume_play, seat_after, seat_before

DRAWN_CARDS = 2
DRY_TURNS_A_PLAYER = 3


@rule
def seat_being_dealt(table: Table) -> int:
    for seat in range(table.players):
        if table.seats[seat].hand_size < table.starting_hand:
            return seat
    return NOBODY


@rule
def deal(state: State, card: int) -> None:
    table = state.table
    seat = seat_being_dealt(table)
    leave_deck(state, card)
    receive(state, seat, card)
    tell(state.log, Told.DEALT, seat, card)
    if seat_being_dealt(table) == NOBODY:
        table.phase = Phase.FLIP


@rule
def flip(state: State, card: int) -> None:
    leave_deck(state, card)
    add(state.table.discard, card)
    tell(state.log, Told.FLIPPED, NOBODY, card)
    begin_turn(state, Told.TURN)


@rule
def leave_deck(state: State, card: int) -> None:
    remove(state.deck, card)
    state.table.deck_size -= 1


@rule
def begin_turn(state: State, kind: Told) -> None:
    table = state.table
    table.drew = False
    table.phase = Phase.DRAW if table.deck_size > 0 else Phase.PLAY
    tell(state.log, kind, table.turn)


@rule
def start_drawing(table: Table, cards: int) -> None:
    resume_play(table)
    table.owed = min(cards, table.deck_size)
    table.phase = Phase.DRAWING


@rule
def draw(state: State, card: int) -> None:
    table = state.table
    leave_deck(state, card)
    receive(state, table.turn, card)
    tell(state.log, Told.DREW, table.turn, card)
    table.drew = True
    table.dry_turns = 0
    table.owed -= 1
    if table.owed == 0:
        table.phase = Phase.PLAY
    if table.deck_size == 0:
        table.last_seat = seat_before(table, table.turn)
        table.extra_turns = 0
        tell(state.log, Told.DECK_EMPTY, table.turn)


@rule
def may_take(table: Table) -> bool:
    """Without this limit a game need never end."""
    return table.dry_turns < DRY_TURNS_A_PLAYER * table.players


@rule
def why_not_take(table: Table, card: int) -> Why:
    if not is_one_of(card, PARTS):
        return Why.NOT_A_PART
    if not holds(table.discard, card):
        return Why.NOT_IN_DISCARD
    return Why.OK if may_take(table) else Why.MUST_DRAW


@rule
def take(state: State, card: int) -> None:
    table = state.table
    remove(table.discard, card)
    receive_openly(state, table.turn, card)
    tell(state.log, Told.TOOK, table.turn, card)
    table.phase = Phase.PLAY


@rule
def end_turn(state: State) -> None:
    table = state.table
    tell(state.log, Told.ENDED, table.turn)
    if table.turn == table.last_seat:
        table.phase = Phase.OVER
        tell(state.log, Told.GAME_OVER, NOBODY)
    else:
        move_on_once_within_limit(state)


@rule
def discard(state: State, card: int) -> None:
    throw_away(state, state.table.turn, card)
    tell(state.log, Told.DISCARDED, state.table.turn, card)
    move_on_once_within_limit(state)


@rule
def move_on_once_within_limit(state: State) -> None:
    table = state.table
    if table.seats[table.turn].hand_size > table.hand_limit:
        table.phase = Phase.DISCARD
        return
    if not table.drew:
        table.dry_turns += 1
    if table.extra_turns > 0:
        table.extra_turns -= 1
        begin_turn(state, Told.EXTRA_TURN)
    else:
        table.turn = seat_after(table, table.turn)
        begin_turn(state, Told.TURN if table.deck_size > 0 else Told.LAST_TURN)
