"""What the other player of a duel did in a turn, from a seat's views before and after it.

A change here needs new weights, from `mooove train long-cow --beliefs`.
"""

from mooove.bots.long_cow.beliefs.features import (
    ENDS,
    SORTS,
    parts_and_guards,
    put_count,
    put_setting,
)
from mooove.bots.long_cow.beliefs.scorer import Inputs, put
from mooove.bots.long_cow.value.herd_features import longest_unguarded
from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.games.long_cow.cards import HEADS, KINDS, MIDDLES, TAILS, WILDS, is_one_of
from mooove.games.long_cow.piles import Pile, count_in
from mooove.games.long_cow.table import FIRST_COW, Seat
from mooove.games.long_cow.view import View

TAKEN_SORTS = (ENDS & ~WILDS, MIDDLES & ~WILDS, ENDS & WILDS, MIDDLES & WILDS)


@rule
def count_gone(before: Pile, after: Pile, kinds: int) -> int:
    count = 0
    for card in range(KINDS):
        count += max(before.counts[card] - after.counts[card], 0) * is_one_of(card, kinds)
    return count


@rule
def put_herd_change(before: Seat, after: Seat, inputs: Inputs) -> None:
    (old_parts, old_guards), (parts, guards) = parts_and_guards(before), parts_and_guards(after)
    has_new_cow = after.cows > before.cows
    put(inputs, has_new_cow)
    put_count(inputs, after.herd[after.cows - 1].length if has_new_cow else 0, 3)
    put_count(inputs, after.cows - before.cows, 1)
    put_count(inputs, parts - old_parts, 4)
    put_count(inputs, guards - old_guards, 1)
    put_count(inputs, after.calves - before.calves, 1)


@rule
def extract_turn(before: View, after: View, inputs: Inputs) -> None:
    """Cards that left the unseen ones were played or thrown away. Those that joined were taken."""
    old, new, seat = before.table, after.table, after.seat
    inputs.count, other = 0, 1 - seat
    put_setting(old, inputs)
    for sort in range(len(SORTS)):
        put_count(inputs, count_gone(before.unseen, after.unseen, SORTS[sort]), 1)
    for sort in range(len(TAKEN_SORTS)):
        put_count(inputs, count_gone(after.unseen, before.unseen, TAKEN_SORTS[sort]), 1)
    put_herd_change(old.seats[other], new.seats[other], inputs)
    put_count(inputs, old.deck_size - new.deck_size, 2)
    for table in (old, new):
        room = table.hand_limit - table.seats[other].hand_size
        put(inputs, room <= 0)
        put(inputs, room == 1)
        put_count(inputs, max(room, 0), 3)
    put(inputs, old.ribbons[FIRST_COW].holder == NOBODY)
    put(inputs, old.seats[other].has_laid)
    put(inputs, old.extra_turns > 0)
    put_count(inputs, longest_unguarded(old.seats[seat]), 4)
    put_count(inputs, longest_unguarded(new.seats[seat]), 4)
    put_count(inputs, longest_unguarded(old.seats[other]), 4)
    for kinds in (HEADS, TAILS, MIDDLES, ENDS & WILDS, MIDDLES & WILDS):
        put_count(inputs, count_in(new.discard, kinds), 3)
