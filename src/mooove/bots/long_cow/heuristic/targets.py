"""The heuristic for targets: what an attack would cost its victim, and where a card goes."""

from mooove.bots.long_cow.heuristic.card_values import WRECKERS
from mooove.bots.long_cow.heuristic.parameters import NEVER, POINT, Style
from mooove.core.compiled import rule
from mooove.games.long_cow.actions import END, target_action
from mooove.games.long_cow.attacks import HEAD_AND_TAIL
from mooove.games.long_cow.cards import (
    ATTACKS,
    COW_TIPPER,
    FOODS,
    GUARDS,
    LASSO,
    RUSTLER,
    TORNADO,
    WILD_MIDDLE,
    is_one_of,
)
from mooove.games.long_cow.codes import Why
from mooove.games.long_cow.piles import Pile, holds_any
from mooove.games.long_cow.plays import first_target, why_not_target
from mooove.games.long_cow.ribbons import SHORTEST_LONG_COW, SMALLEST_BIG_HERD
from mooove.games.long_cow.scoring import points_for_wild, score
from mooove.games.long_cow.table import A_CALF, BIGGEST_HERD, LONGEST_COW, Table


@rule
def best_rival(table: Table, seat: int, ribbon: int) -> int:
    best = 0
    for other in range(table.players):
        best = max(best, table.ribbons[ribbon].figures[other] * (other != seat))
    return best


@rule
def herd_ribbon_loss(table: Table, seat: int) -> int:
    """The ribbon points that a seat would lose with one animal."""
    ribbon = table.ribbons[BIGGEST_HERD]
    if ribbon.holder != seat:
        return 0
    needed = max(SMALLEST_BIG_HERD, best_rival(table, seat, BIGGEST_HERD))
    return ribbon.points * (ribbon.figures[seat] - 1 < needed)


@rule
def length_ribbon_loss(table: Table, seat: int, number: int, left: int) -> int:
    """The ribbon points that a seat would lose if this cow were cut to `left` cards."""
    ribbon, owner = table.ribbons[LONGEST_COW], table.seats[seat]
    if ribbon.holder != seat or owner.herd[number].length < ribbon.figures[seat]:
        return 0
    for other in range(owner.cows):
        if other != number:
            left = max(left, owner.herd[other].length)
    needed = max(SHORTEST_LONG_COW, best_rival(table, seat, LONGEST_COW) + 1)
    return ribbon.points * (left < min(needed, ribbon.figures[seat]))


@rule
def damage(table: Table, style: Style, card: int, seat: int, number: int) -> int:
    if number == A_CALF:
        return POINT + style.ribbon_swing * herd_ribbon_loss(table, seat)
    length = table.seats[seat].herd[number].length
    if card == TORNADO:
        left, ribbons = length - 1, 0
    elif card == COW_TIPPER:
        left, ribbons = HEAD_AND_TAIL, 0
    else:
        left, ribbons = 0, herd_ribbon_loss(table, seat)
    ribbons += length_ribbon_loss(table, seat, number, left)
    cards = 2 * length if card == RUSTLER else length - left
    return POINT * cards + style.ribbon_swing * ribbons


@rule
def rate_target(table: Table, hand: Pile, style: Style, card: int, seat: int, number: int) -> int:
    if card == LASSO:
        return POINT
    if card == WILD_MIDDLE:
        spoils_it = points_for_wild(table, seat, number) <= 0
        return 0 if spoils_it else POINT * table.seats[seat].herd[number].length
    if not is_one_of(card, FOODS | GUARDS):
        return damage(table, style, card, seat, number)
    length = table.seats[seat].herd[number].length
    if seat != table.turn:
        return style.unguard * length if holds_any(hand, WRECKERS) else 0
    cannot_be_attacked = table.turn == table.last_seat
    return 1 if is_one_of(card, GUARDS) and cannot_be_attacked else POINT * length


@rule
def best_target(table: Table, hand: Pile, style: Style, card: int) -> tuple[int, int]:
    """The action that aims a card best and its rating, which is NEVER if there is no target."""
    best, rating, highest = END, NEVER, NEVER
    for seat in range(table.players):
        if is_one_of(card, ATTACKS if seat == table.turn else FOODS):
            continue
        grudge = 0
        if table.players > 2 and seat != table.turn:
            grudge = style.aim_at_leader * (score(table, seat) - score(table, table.turn))
        for number in range(first_target(card), table.seats[seat].cows):
            if why_not_target(table, hand, card, seat, number) == Why.OK:
                plain = rate_target(table, hand, style, card, seat, number)
                if plain + grudge > highest:
                    best, rating, highest = target_action(seat, number), plain, plain + grudge
    return best, rating
