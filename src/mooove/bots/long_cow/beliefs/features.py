"""What tells a likely hand from an unlikely one, and strong opponents from the rule of thumb.

A change here needs new weights, from `mooove train long-cow --beliefs`.
"""

from mooove.bots.long_cow.beliefs.scorer import Inputs, put
from mooove.bots.long_cow.heuristic.card_values import HEAD, MIDDLE, TAIL, held
from mooove.bots.long_cow.heuristic.targets import best_rival
from mooove.bots.long_cow.value.features import USES
from mooove.bots.long_cow.value.herd_features import longest_unguarded
from mooove.bots.long_cow.value.layouts import Stock, lay_out, take_stock
from mooove.bots.long_cow.value.shapes import ENDING_CARDS
from mooove.bots.long_cow.value.turns import has_finished
from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.games.long_cow.cards import BREEDS, HEADS, MIDDLES, NO_CARD, TAILS, WILDS
from mooove.games.long_cow.piles import Pile, count_in
from mooove.games.long_cow.table import FIRST_COW, LONGEST_COW, Phase, Seat, Table

ENDS = HEADS | TAILS
SORTS = (*USES, ENDS & WILDS, ENDS & ~WILDS, MIDDLES & ~WILDS)
MOST = 3.0
"""No feature is greater, so that a strange table gets no wild odds."""


@rule(forceinline=True)
def put_count(inputs: Inputs, count: float, usual: float) -> None:
    put(inputs, min(count / usual, MOST))


@rule
def put_setting(table: Table, inputs: Inputs) -> None:
    put(inputs, table.players > 2)
    put(inputs, (table.players - 2) / 2)
    put_count(inputs, table.deck_size, 30)
    put(inputs, min(table.deck_size / (ENDING_CARDS * table.players), 1))
    put_count(inputs, table.hand_limit, 10)
    put(inputs, table.cattle_trade)


@rule
def put_sorts(pile: Pile, inputs: Inputs) -> None:
    for sort in range(len(SORTS)):
        put_count(inputs, count_in(pile, SORTS[sort]), 2 if sort < len(USES) else 4)


@rule
def parts_and_guards(owner: Seat) -> tuple[int, int]:
    parts = guards = 0
    for number in range(owner.cows):
        cow = owner.herd[number]
        parts, guards = parts + cow.length, guards + (cow.guard != NO_CARD)
    return parts, guards


@rule
def extract_opponents(table: Table, seat: int, inputs: Inputs) -> None:
    """What has been thrown away, and how the seat's opponents have built their herds."""
    inputs.count = 0
    put_setting(table, inputs)
    put_sorts(table.discard, inputs)
    cards = calves = cows = parts = short_cows = long_cows = guards = 0
    for other in range(table.players):
        if other != seat:
            owner = table.seats[other]
            cards, calves, cows = cards + owner.hand_size, calves + owner.calves, cows + owner.cows
            own_parts, own_guards = parts_and_guards(owner)
            parts, guards = parts + own_parts, guards + own_guards
            for number in range(owner.cows):
                cow = owner.herd[number]
                short_cows, long_cows = short_cows + (cow.length < 3), long_cows + (cow.length > 4)
    for count in (calves, cows, short_cows, long_cows, guards):
        put_count(inputs, count, table.players)
    for count in (cards, parts):
        put_count(inputs, count, 6 * (table.players - 1))
    put_count(inputs, table.seats[seat].cows, 2)
    put_count(inputs, table.seats[seat].calves, 2)
    put_count(inputs, table.seats[seat].hand_size, 8)


@rule
def extract_holder(table: Table, seat: int, is_strong: bool, inputs: Inputs) -> None:
    """What is the same for any hand that the seat may hold."""
    inputs.count = 0
    put_setting(table, inputs)
    owner, target = table.seats[seat], 0
    for other in range(table.players):
        target = max(target, longest_unguarded(table.seats[other]) * (other != seat))
    put(inputs, is_strong)
    put(inputs, table.turn == seat and table.phase != Phase.DRAW)
    put(inputs, has_finished(table, seat))
    put(inputs, owner.has_laid)
    put(inputs, table.ribbons[FIRST_COW].holder == NOBODY)
    put(inputs, owner.hand_size >= table.hand_limit)
    put_count(inputs, owner.hand_size, 8)
    put_count(inputs, longest_unguarded(owner), 4)
    put_count(inputs, target, 4)
    put_count(inputs, best_rival(table, seat, LONGEST_COW), 4)
    inputs.kept = inputs.count


@rule
def put_breeds(hand: Pile, discard: Pile, inputs: Inputs) -> None:
    pairs = surplus = paired = half_paired = most = spurned = to_complete = to_lengthen = gain = 0
    for suit in range(BREEDS):
        heads, tails = held(hand, suit, HEAD), held(hand, suit, TAIL)
        middles, thrown = held(hand, suit, MIDDLE), held(discard, suit, MIDDLE)
        has_both, has_one = (heads > 0) & (tails > 0), (heads > 0) != (tails > 0)
        can_complete = has_one & (held(discard, suit, TAIL if heads else HEAD) > 0)
        pairs, surplus = pairs + min(heads, tails), surplus + max(abs(heads - tails) - 1, 0)
        paired, half_paired = paired + middles * has_both, half_paired + middles * has_one
        most, spurned = max(most, middles), spurned + middles * thrown
        to_complete, gain = to_complete + can_complete, max(gain, middles * can_complete)
        to_lengthen += has_both & (thrown > 0)
    for count in (pairs, surplus, paired, half_paired, most, to_complete, to_lengthen, gain):
        put_count(inputs, count, 2)
    put_count(inputs, spurned, 6)
    put_count(inputs, abs(count_in(hand, HEADS) - count_in(hand, TAILS)), 2)


@rule
def extract_hand(table: Table, seat: int, hand: Pile, stock: Stock, inputs: Inputs) -> None:
    """After `extract_holder`."""
    inputs.count = inputs.kept
    put_sorts(hand, inputs)
    put_breeds(hand, table.discard, inputs)
    take_stock(table, seat, hand, stock)
    layout = lay_out(stock)
    put_count(inputs, layout.points, 6)
    put_count(inputs, layout.new_cow, 4)
    put(inputs, layout.new_cow > 0)
    for count in (layout.animals, layout.growth, layout.stranded):
        put_count(inputs, count, 2)
