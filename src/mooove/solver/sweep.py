"""Value iteration in place: each position becomes the worth of its turn."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mooove.core.compiled import compiled, rule
from mooove.solver.dice_tables import HANDFUL_COUNT, RESULT_COUNT, STEPS
from mooove.solver.index import TRIO_STEP_OF, Index, Numbers, Rules, read_block, shape_of
from mooove.solver.positions import NUMBERED
from mooove.solver.simd import LANES, Floats, aligned_zeros, prefetch, store
from mooove.solver.turn import play_turn

Values = NDArray[np.uint16]

CERTAIN = 0xFFFF
"""The stored value of a sure win."""
_BLOCKS_A_CALL = 1000  # Python sees Ctrl-C only between compiled calls.


class Pace(NamedTuple):
    step: float = 1.0  # the share of the way that a value moves
    rounding: float = 0.5  # added before it is rounded down


@rule
def _find_next_blocks(rules: Rules, cows: Numbers, starts: Numbers, found: Numbers) -> None:
    """For each result, the start and shape of the block that the opponent then sees."""
    reach, edge, cows_to_win, lock_in = rules
    for result in range(RESULT_COUNT):
        key = mine = theirs = 0
        for beam in range(NUMBERED - 1, -1, -1):
            is_locked = lock_in and cows[beam] == -reach
            place = reach if is_locked else -min(cows[beam] + STEPS[result, beam], reach)
            key = key * (2 * reach + 1) + place + reach
            mine += place >= edge
            theirs += place <= -edge
        found[result, 0] = starts[key]
        found[result, 1] = shape_of(cows_to_win, mine, theirs)


@rule(boundscheck=False)
def _gather(block: Values, slots: Values, size: int, row: Floats) -> None:
    """Turn the opponent's values in the next block into the mover's values of one result."""
    for place in range(size):
        row[place] = np.int32(CERTAIN - block[slots[place]])


@compiled
def _update_blocks(
    values: Values,
    keys: Numbers,
    rules: Rules,
    starts: Numbers,
    sizes: Numbers,
    links: Values,
    pace: Pace,
    scratch: tuple[Floats, Floats, Numbers, Numbers],
) -> tuple[int, int]:
    hands, results, cows, next_blocks = scratch
    updates = largest_change = 0
    shape = read_block(rules, keys[0], cows)
    _find_next_blocks(rules, cows, starts, next_blocks)
    for at, key in enumerate(keys):
        size = sizes[shape]
        for result in range(RESULT_COUNT):
            slots = links[TRIO_STEP_OF[result], shape, next_blocks[result, 1]]
            _gather(values[next_blocks[result, 0] :], slots, size, results[result])

        # What the following block will read comes from memory while this one's turns are played.
        shape = read_block(rules, keys[min(at + 1, len(keys) - 1)], cows)
        _find_next_blocks(rules, cows, starts, next_blocks)
        for column in range(0, size, LANES):
            for result in range(RESULT_COUNT):
                prefetch(values, next_blocks[result, 0] + column)
            store(results, 0, column, play_turn(hands, results, column))

        first = starts[key] + 1
        for place in range(size):
            change = results[0, place] - values[first + place]
            largest_change = max(largest_change, int(abs(change) + 0.5))
            if pace.step > 0:
                value = values[first + place] + pace.step * change
                values[first + place] = min(int(value + pace.rounding), CERTAIN)
        updates += size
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
    hands = aligned_zeros(HANDFUL_COUNT, LANES)
    results = aligned_zeros(RESULT_COUNT, int(index.sizes.max()) // LANES * LANES + LANES)
    scratch = hands, results, np.zeros(NUMBERED, np.int64), np.zeros((RESULT_COUNT, 2), np.int64)
    return _update_blocks(
        values, keys, index.rules, starts, index.sizes, index.links, pace, scratch
    )


def largest_error(index: Index, values: Values) -> int:
    """The furthest that any value is from the worth of its turn. None is changed."""
    _, stored = index.placing
    tasks = np.array_split(stored, -(-len(stored) // _BLOCKS_A_CALL))
    return max(update_blocks(index, np.asarray(values), Pace(step=0.0), keys)[1] for keys in tasks)
