"""Growing a herd: laying cows, cross-breeding, food, free wilds and calves."""

from mooove.core.compiled import rule
from mooove.core.events import tell
from mooove.games.long_cow.cards import (
    COW_LOVE,
    HEADS,
    MIDDLES,
    NO_CARD,
    PARTS,
    TAILS,
    breed_count,
    breed_of,
    is_one_of,
    parts_within,
)
from mooove.games.long_cow.codes import Told, Why
from mooove.games.long_cow.hands import give_up
from mooove.games.long_cow.herds import add_cow, add_middle
from mooove.games.long_cow.piles import Pile, holds_any
from mooove.games.long_cow.ribbons import claim_first_cow, settle_ribbons
from mooove.games.long_cow.table import Cow, Phase, State, Table, resume_play


@rule
def most_breeds(cross_breed: int) -> int:
    if cross_breed == NO_CARD:
        return 1
    return 2 if cross_breed == COW_LOVE else 3


@rule
def why_not_lay(table: Table, hand: Pile, part: int) -> Why:
    cow = table.pending
    if not is_one_of(part, PARTS):
        return Why.NOT_A_PART
    if cow.length == 0 and not is_one_of(part, HEADS):
        return Why.HEAD_FIRST
    if cow.length > 0 and is_one_of(part, HEADS):
        return Why.ONE_HEAD
    breeds, most = cow.breeds | breed_of(part), most_breeds(cow.card)
    if breed_count(breeds) > most:
        return Why.TOO_MANY_BREEDS
    return Why.OK if holds_any(hand, TAILS & parts_within(breeds, most)) else Why.NO_TAIL


@rule
def lay(state: State, part: int) -> None:
    table = state.table
    cow = table.pending
    give_up(state, table.turn, part)
    cow.parts[cow.length] = part
    cow.length += 1
    cow.breeds |= breed_of(part)
    table.phase = Phase.BUILD
    tell(state.log, Told.LAID_PART, table.turn, part)
    if is_one_of(part, TAILS):
        complete_cow(state)


@rule
def complete_cow(state: State) -> None:
    table = state.table
    owner, cow = table.seats[table.turn], table.pending
    tell(state.log, Told.LAID_COW, table.turn, owner.cows, cow.length)
    add_cow(owner, cow.parts, 0, cow.length)
    owner.has_laid = True
    claim_first_cow(state, table.turn)
    settle_ribbons(state, table.turn)
    resume_play(table)


@rule
def why_not_cross_breed(hand: Pile) -> Why:
    """Two breeds are always allowed, so any head and any tail will do."""
    return Why.OK if holds_any(hand, HEADS) and holds_any(hand, TAILS) else Why.NO_COW_TO_CROSS


@rule
def middles_for(cow: Cow) -> int:
    """Wilds and the cow's own breeds; for an all-wild cow, any middle."""
    return MIDDLES & parts_within(cow.breeds, max(breed_count(cow.breeds), 1))


@rule
def why_not_offer_food(table: Table, hand: Pile, seat: int, number: int) -> Why:
    if seat != table.turn:
        return Why.NOT_YOUR_COW
    fits = holds_any(hand, middles_for(table.seats[seat].herd[number]))
    return Why.OK if fits else Why.NO_MIDDLE_FITS


@rule
def why_not_feed(table: Table, middle: int) -> Why:
    if not is_one_of(middle, MIDDLES):
        return Why.NOT_A_MIDDLE
    cow = table.seats[table.turn].herd[table.pending.cow]
    return Why.OK if is_one_of(middle, middles_for(cow)) else Why.WRONG_BREED


@rule
def feed(state: State, middle: int) -> None:
    give_up(state, state.table.turn, middle)
    grow(state, middle)


@rule
def grow(state: State, middle: int) -> None:
    table = state.table
    add_middle(table.seats[table.turn], table.pending.cow, middle)
    tell(state.log, Told.FED, table.turn, table.pending.cow, middle)
    settle_ribbons(state, table.turn)
    resume_play(table)


@rule
def why_not_calf(table: Table) -> Why:
    return Why.OK if table.seats[table.turn].has_laid else Why.NO_COW_YET


@rule
def add_calf(state: State) -> None:
    table = state.table
    table.seats[table.turn].calves += 1
    settle_ribbons(state, table.turn)
    resume_play(table)
