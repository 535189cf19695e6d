"""Attacks, and the defence against them."""

from mooove.core.compiled import rule
from mooove.core.events import tell
from mooove.games.long_cow.cards import (
    ALIEN_ABDUCTION,
    BARN,
    CALF,
    COW_TIPPER,
    DEFENCES,
    MIDDLES,
    NO_CARD,
    RUSTLER,
    TORNADO,
    is_one_of,
)
from mooove.games.long_cow.codes import Told, Why
from mooove.games.long_cow.hands import throw_away
from mooove.games.long_cow.herds import add_cow, cut_parts, kinds_in, part_at, remove_cow
from mooove.games.long_cow.piles import add
from mooove.games.long_cow.ribbons import measure_herd, settle_ribbons
from mooove.games.long_cow.table import A_CALF, Phase, State, Table, resume_play

HEAD_AND_TAIL = 2


@rule
def why_not_attack(table: Table, card: int, seat: int, number: int) -> Why:
    if seat == table.turn:
        return Why.NOT_AN_OPPONENT
    if number == A_CALF:
        return Why.OK if table.seats[seat].calves > 0 else Why.NO_CALF
    cow = table.seats[seat].herd[number]
    if cow.guard != NO_CARD:
        return Why.IN_A_BARN if cow.guard == BARN else Why.BRANDED
    takes_middles = card == COW_TIPPER or card == TORNADO
    return Why.NO_MIDDLES if takes_middles and cow.length == HEAD_AND_TAIL else Why.OK


@rule
def why_not_pick_middle(table: Table, middle: int) -> Why:
    middles = MIDDLES & kinds_in(table.seats[table.pending.target], table.pending.cow)
    return Why.OK if is_one_of(middle, middles) else Why.NO_SUCH_MIDDLE


@rule
def ask_for_defence(state: State) -> None:
    """The target is always asked: asking only those who can defend would show their hand."""
    table = state.table
    aim = table.pending
    table.phase = Phase.DEFEND
    tell(state.log, Told.ATTACKED, table.turn, aim.target, aim.card, aim.cow, aim.middle)


@rule
def why_not_defend(card: int) -> Why:
    return Why.OK if is_one_of(card, DEFENCES) else Why.NOT_A_DEFENCE


@rule
def defend(state: State, card: int) -> None:
    victim = state.table.pending.target
    throw_away(state, victim, card)
    tell(state.log, Told.DEFENDED, victim, card)
    resume_play(state.table)


@rule
def allow(state: State) -> None:
    table = state.table
    card, victim, number = table.pending.card, table.pending.target, table.pending.cow
    tell(state.log, Told.ALLOWED, victim)
    if number == A_CALF:
        blow_away_calf(state, victim)
    elif card == TORNADO:
        blow_away_middle(state, victim, number, table.pending.middle)
    elif card == COW_TIPPER:
        tip(state, victim, number)
    elif card == ALIEN_ABDUCTION:
        abduct(state, victim, number)
    elif card == RUSTLER:
        rustle(state, victim, number)
    # When a Rustler changes two herds at once, the victim's changed first.
    measure_herd(table, victim)
    settle_ribbons(state, table.turn)
    resume_play(table)


@rule
def blow_away_calf(state: State, victim: int) -> None:
    state.table.seats[victim].calves -= 1
    add(state.table.discard, CALF)
    tell(state.log, Told.BLEW_CALF, state.table.turn, victim)


@rule
def blow_away_middle(state: State, victim: int, number: int, middle: int) -> None:
    """Of equal middles, the one nearest the head."""
    owner = state.table.seats[victim]
    place = 1
    while part_at(owner, number, place) != middle:
        place += 1
    add(state.table.discard, middle)
    cut_parts(owner, number, place, 1)
    tell(state.log, Told.BLEW_MIDDLE, state.table.turn, victim, number, middle)


@rule
def tip(state: State, victim: int, number: int) -> None:
    owner = state.table.seats[victim]
    middles = owner.herd[number].length - HEAD_AND_TAIL
    for place in range(1, 1 + middles):
        add(state.table.discard, part_at(owner, number, place))
    cut_parts(owner, number, 1, middles)
    tell(state.log, Told.TIPPED, state.table.turn, victim, number, middles)


@rule
def abduct(state: State, victim: int, number: int) -> None:
    owner = state.table.seats[victim]
    length = owner.herd[number].length
    for place in range(length):
        add(state.table.discard, part_at(owner, number, place))
    remove_cow(owner, number)
    tell(state.log, Told.ABDUCTED, state.table.turn, victim, number, length)


@rule
def rustle(state: State, victim: int, number: int) -> None:
    table = state.table
    owner = table.seats[victim]
    length = owner.herd[number].length
    add_cow(table.seats[table.turn], owner.parts, owner.herd[number].start, length)
    remove_cow(owner, number)
    tell(state.log, Told.RUSTLED, table.turn, victim, number, length)
