"""The Branding Iron and the Barn."""

from mooove.core.compiled import rule
from mooove.core.events import tell
from mooove.games.long_cow.cards import NO_CARD
from mooove.games.long_cow.codes import Told, Why
from mooove.games.long_cow.piles import add
from mooove.games.long_cow.table import State, Table, resume_play


@rule
def why_not_guard(table: Table, card: int, seat: int, number: int) -> Why:
    present = table.seats[seat].herd[number].guard
    if seat == table.turn:
        return Why.OK if present == NO_CARD else Why.ALREADY_GUARDED
    is_the_other_kind = present != NO_CARD and present != card
    return Why.OK if is_the_other_kind else Why.NO_GUARD_TO_REMOVE


@rule
def use_guard(state: State) -> None:
    table = state.table
    card, seat, number = table.pending.card, table.pending.target, table.pending.cow
    cow = table.seats[seat].herd[number]
    if seat == table.turn:
        cow.guard = card
        tell(state.log, Told.GUARDED, table.turn, number, card)
    else:
        tell(state.log, Told.UNGUARDED, table.turn, seat, number, cow.guard)
        add(table.discard, card)
        add(table.discard, cow.guard)
        cow.guard = NO_CARD
    resume_play(table)
