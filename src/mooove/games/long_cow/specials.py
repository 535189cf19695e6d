"""The Lasso, the Auctioneer and Déjà Moo."""

from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.core.events import tell
from mooove.games.long_cow.cards import AUCTIONEER
from mooove.games.long_cow.codes import Told, Why
from mooove.games.long_cow.hands import pass_secretly
from mooove.games.long_cow.table import Phase, State, Table, resume_play, seat_after

AUCTIONED_CARDS = 3


@rule
def why_not_lasso(table: Table, seat: int) -> Why:
    if seat == table.turn:
        return Why.NOT_AN_OPPONENT
    return Why.OK if table.seats[seat].hand_size > 0 else Why.EMPTY_HAND


@rule
def next_victim(table: Table, after: int) -> int:
    """The next opponent in turn order who has a card, or NOBODY."""
    seat = seat_after(table, after)
    while seat != table.turn and table.seats[seat].hand_size == 0:
        seat = seat_after(table, seat)
    return NOBODY if seat == table.turn else seat


@rule
def why_not_from_deck(table: Table) -> Why:
    return Why.OK if table.deck_size > 0 else Why.DECK_EMPTY


@rule
def why_not_from_players(table: Table) -> Why:
    return Why.OK if next_victim(table, table.turn) != NOBODY else Why.NO_CARDS_TO_TAKE


@rule
def why_not_auctioneer(table: Table) -> Why:
    return Why.OK if why_not_from_deck(table) == Why.OK else why_not_from_players(table)


@rule
def steal_from_next(table: Table, after: int) -> None:
    table.pending.target = next_victim(table, after)
    table.phase = Phase.STEALING
    if table.pending.target == NOBODY:
        resume_play(table)


@rule
def steal(state: State, card: int) -> None:
    table = state.table
    victim = table.pending.target
    pass_secretly(state, victim, table.turn, card)
    tell(state.log, Told.STOLE, table.turn, victim, card)
    if table.pending.card == AUCTIONEER:
        steal_from_next(table, victim)
    else:
        resume_play(table)


@rule
def why_not_deja_moo(table: Table) -> Why:
    return Why.OK if table.deck_size > 0 else Why.DECK_EMPTY


@rule
def earn_extra_turn(table: Table) -> None:
    table.extra_turns += 1
    resume_play(table)
