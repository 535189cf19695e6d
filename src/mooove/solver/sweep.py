"""Value iteration in place: each position becomes the worth of its turn."""

from typing import NamedTuple

import numpy as np

from mooove.core.compiled import compiled, rule
from mooove.solver.dice_tables import RESULT_COUNT, STEPS
from mooove.solver.index import (
    LINKS_A_RUN,
    TRIO_STEP_OF,
    Index,
    Numbers,
    Rules,
    link_row,
    read_block,
    shape_of,
)
from mooove.solver.positions import NUMBERED
from mooove.solver.simd import Floats, prefetch
from mooove.solver.stored_turn import CERTAIN, WIDTH, Values, play_turns

_FEWEST_COLUMNS = 4 * WIDTH  # Small blocks are played together, so that few lanes are idle.
_BLOCKS_A_CALL = 1000  # Python sees Ctrl-C only between compiled calls.


class Pace(NamedTuple):
    step: float = 1.0  # the share of the way that a value moves
    rounding: float = 0.5  # added before it is rounded down


@rule
def _find_next_blocks(
    rules: Rules, block: int, cows: Numbers, starts: Numbers, found: Numbers
) -> int:
    """Gives a block's shape. For each result, finds the start of the block that the opponent then
    sees, and the row of links into it."""
    reach, edge, cows_to_win, lock_in = rules
    shape = read_block(rules, block, cows)
    for result in range(RESULT_COUNT):
        key = mine = theirs = 0
        for beam in range(NUMBERED - 1, -1, -1):
            is_locked = lock_in and cows[beam] == -reach
            place = reach if is_locked else -min(cows[beam] + STEPS[result, beam], reach)
            key = key * (2 * reach + 1) + place + reach
            mine += place >= edge
            theirs += place <= -edge
        found[result, 0] = starts[key]
        found[result, 1] = link_row(
            TRIO_STEP_OF[result], shape, shape_of(cows_to_win, mine, theirs)
        )
    return shape


@rule(boundscheck=False)
def _gather(
    values: Values, links: Values, blocks: Numbers, size: int, theirs: Values, first: int
) -> None:
    """For each result, the opponent's values in the block that it leads to."""
    for result in range(RESULT_COUNT):
        # Unsigned indexes spare Numba its test for negative ones.
        start, link = np.uint64(blocks[result, 0]), np.uint64(blocks[result, 1])
        for run in range(0, size, LINKS_A_RUN):
            for step in range(LINKS_A_RUN):
                slot = links[link, np.uint64(run + step)]
                theirs[result, np.uint64(first + run + step)] = values[start + slot]


@rule(boundscheck=False)
def _prefetch_blocks(values: Values, blocks: Numbers, place: int) -> None:
    for result in range(RESULT_COUNT):
        prefetch(values, blocks[result, 0] + place)


@compiled
def _update_blocks(
    values: Values,
    keys: Numbers,
    rules: Rules,
    starts: Numbers,
    sizes: Numbers,
    links: Values,
    pace: Pace,
    scratch: tuple[Values, Floats, Numbers, Numbers, Numbers],
) -> tuple[int, int]:
    theirs, worth, places, cows, next_blocks = scratch
    updates = largest_change = count = 0
    shape = _find_next_blocks(rules, keys[0], cows, starts, next_blocks)
    for at, key in enumerate(keys):
        size, following = sizes[shape], keys[min(at + 1, len(keys) - 1)]
        _gather(values, links, next_blocks, size, theirs, count)
        for place in range(size):
            places[count + place] = starts[key] + 1 + place
        count += size
        shape = _find_next_blocks(rules, following, cows, starts, next_blocks)
        if count < _FEWEST_COLUMNS and following != key:
            continue

        for column in range(0, count, WIDTH):
            # What the following block will read comes from memory while these turns are played.
            _prefetch_blocks(values, next_blocks, column)
            play_turns(theirs, worth, column)
        for column in range(count):
            change = worth[column] - values[places[column]]
            largest_change = max(largest_change, int(abs(change) + 0.5))
            if pace.step > 0:
                value = values[places[column]] + pace.step * change
                values[places[column]] = min(int(value + pace.rounding), CERTAIN)
        updates, count = updates + count, 0
    return updates, largest_change


@compiled
def _guess_blocks(
    values: Values, keys: Numbers, rules: Rules, starts: Numbers, sizes: Numbers, leads: Numbers
) -> None:
    cows = np.zeros(NUMBERED, np.int64)
    for key in keys:
        shape = read_block(rules, key, cows)
        for place in range(sizes[shape]):
            lead = 2 + leads[shape, place]
            for beam in range(NUMBERED):
                lead += cows[beam]
            chance = 0.5 + 0.5 * lead / (abs(lead) + 2 * rules[0])
            values[starts[key] + 1 + place] = int(CERTAIN * chance)


def rough_guess(index: Index) -> Values:
    """Values that rise with the sum of the cows' places."""
    values = np.zeros(index.length, np.uint16)
    starts, stored = index.placing
    _guess_blocks(values, stored, index.rules, starts, index.sizes, index.trio_leads)
    return values


def update_blocks(index: Index, values: Values, pace: Pace, keys: Numbers) -> tuple[int, int]:
    """Move these blocks' values to the worth of their turns.

    Gives how many positions that was, and the largest distance that a value had to go.
    """
    # `_gather` checks no bounds: the index's slots lie within a table of this length.
    if values.shape != (index.length,):
        raise ValueError("These values do not fit the board.")
    starts, _ = index.placing
    width = _FEWEST_COLUMNS + index.links.shape[1] + WIDTH
    scratch = (
        np.zeros((RESULT_COUNT, width), np.uint16),
        np.zeros(width, np.float32),
        np.zeros(width, np.int64),
        np.zeros(NUMBERED, np.int64),
        np.zeros((RESULT_COUNT, 2), np.int64),
    )
    return _update_blocks(
        values, keys, index.rules, starts, index.sizes, index.links, pace, scratch
    )


def largest_error(index: Index, values: Values) -> int:
    """The furthest that any value is from the worth of its turn. None is changed."""
    _, stored = index.placing
    tasks = np.array_split(stored, -(-len(stored) // _BLOCKS_A_CALL))
    return max(update_blocks(index, np.asarray(values), Pace(step=0.0), keys)[1] for keys in tasks)
