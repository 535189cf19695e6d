"""The whole gestures that a player may choose between: a cow, an aimed attack, a single step."""

from collections.abc import Iterator

import numpy as np

from mooove.bots.long_cow.heuristic.cows import BREED_SETS
from mooove.core.state import State
from mooove.core.view import View
from mooove.games.long_cow.actions import LAY
from mooove.games.long_cow.cards import (
    KINDS,
    MIDDLES,
    TAILS,
    WILDS,
    breed_count,
    is_one_of,
    parts_within,
)
from mooove.games.long_cow.cows import most_breeds
from mooove.games.long_cow.table import Phase
from mooove.games.long_cow.view import is_mid_gesture

Plan = tuple[int, ...]


def plans_for(view: View) -> list[Plan]:
    """At least one for every legal action. Of cows, only those with a sensible set of middles."""
    # A gesture depends on no hidden card, so any deal of them will do.
    return list(_gestures(view.sample_state(np.random.default_rng(0))))


def _gestures(state: State) -> Iterator[Plan]:
    for action in state.legal_actions():
        after = state.copy()
        after.apply(action)
        table = after.struct.table
        if not is_mid_gesture(table):
            yield (action,)
        elif table.phase == Phase.BUILD and table.pending.length > 0:
            yield from ((action, *rest) for rest in dict.fromkeys(_cow_endings(after)))
        else:
            yield from ((action, *rest) for rest in _gestures(after))


def _cow_endings(state: State) -> Iterator[Plan]:
    """Every middle that fits, all but the wild ones, all but one, or none; then any tail."""
    begun = state.struct.table.pending
    counts = state.struct.hands[state.to_act].cards.counts[:]
    most = most_breeds(begun.card)
    for breeds in range(BREED_SETS):
        if breed_count(breeds) != most or begun.breeds & ~breeds:
            continue
        parts = parts_within(breeds, most)
        middles = _cards_of(counts, parts & MIDDLES)
        for chosen in (middles, _cards_of(counts, parts & MIDDLES & ~WILDS), middles[:-1], []):
            for tail in _cards_of(counts, parts & TAILS):
                yield tuple(LAY + part for part in (*chosen, tail))


def _cards_of(counts: list[int], kinds: int) -> list[int]:
    return [card for card in range(KINDS) if is_one_of(card, kinds) for _ in range(counts[card])]
