"""One turn of three rolls, played perfectly, for sixteen positions at once.

All that a turn needs to know of a position is what each of its results is worth. From those it
values every hand: a roll is worth its best pull, a keep the mean of its six one-die extensions,
and a roll with a reroll left the best of itself and its subsets.

The innermost loops go without bounds checks: their rows come from constant tables.
"""

import numpy as np

from mooove.core.compiled import can_compile, compiled, rule
from mooove.games.cosmic_cows.board import REROLLS
from mooove.games.cosmic_cows.dice import FIRST_FULL_ROLL, NO_DICE, SIDES
from mooove.solver.dice_tables import (
    BY_SIZE,
    CHOICE_COUNTS,
    CHOICES,
    HANDFUL_COUNT,
    RESULT_COUNT,
    ROLL_CHANCES,
    WITH_DIE,
    WITHOUT_DIE,
    WITHOUT_DIE_COUNTS,
)
from mooove.solver.simd import LANES, Floats, aligned_zeros, larger, load, spread, store

_CHANCES = ROLL_CHANCES.astype(np.float32)


@rule(boundscheck=False)
def _choose_pulls(hands: Floats, results: Floats, column: int) -> None:
    for roll in range(len(CHOICES)):
        best = load(results, CHOICES[roll, 0], column)
        for choice in range(1, CHOICES.shape[1]):
            if choice == CHOICE_COUNTS[roll]:
                break
            best = larger(best, load(results, CHOICES[roll, choice], column))
        store(hands, FIRST_FULL_ROLL + roll, 0, best)


@rule(boundscheck=False)
def _average_keeps(hands: Floats) -> None:
    for keep in range(FIRST_FULL_ROLL - 1, -1, -1):
        total = load(hands, WITH_DIE[keep, 0], 0)
        for face in range(1, SIDES):
            total = total + load(hands, WITH_DIE[keep, face], 0)
        store(hands, keep, 0, total * spread(1 / SIDES))


@rule(boundscheck=False)
def _choose_keeps(hands: Floats) -> None:
    for hand in range(1, HANDFUL_COUNT):
        best = load(hands, hand, 0)
        for die in range(WITHOUT_DIE.shape[1]):
            best = larger(best, load(hands, WITHOUT_DIE[hand, die], 0))
            if die + 1 == WITHOUT_DIE_COUNTS[hand]:
                break
        store(hands, hand, 0, best)


@rule(boundscheck=False)
def _average_rolls(hands: Floats) -> Floats:
    total = spread(0.0)
    # Short sums can be worked on side by side, where one long sum would wait at each term.
    for first in range(0, len(_CHANCES), SIDES):
        part = spread(0.0)
        for roll in range(first, first + SIDES):
            part = part + load(hands, FIRST_FULL_ROLL + roll, 0) * spread(_CHANCES[roll])
        total = total + part
    return total


@rule
def play_turn(hands: Floats, results: Floats, column: int) -> Floats:
    """The worth of a whole turn in the sixteen positions from this column of `results` on."""
    _choose_pulls(hands, results, column)
    for _ in range(REROLLS):
        _average_keeps(hands)
        _choose_keeps(hands)
    return _average_rolls(hands)


@compiled
def _play_turns(hands: Floats, results: Floats, values: Floats) -> None:
    for column in range(0, results.shape[1], LANES):
        store(values, 0, column, play_turn(hands, results, column))


def turn_values(results: Floats) -> Floats:
    """The worth of a whole turn for each row of result values."""
    if not can_compile():
        return np.array(hand_values(results.T)[REROLLS, NO_DICE])
    columns = aligned_zeros(RESULT_COUNT, -(-len(results) // LANES) * LANES)
    columns[:, : len(results)] = results.T
    values = aligned_zeros(1, columns.shape[1])
    _play_turns(aligned_zeros(HANDFUL_COUNT, LANES), columns, values)
    return values[0, : len(results)]


def hand_values(results: Floats) -> Floats:
    """The worth of every hand, by [rerolls left once five dice show, hand].

    It needs no compiler. Any further axis of `results` runs through positions.
    """
    values = np.empty((REROLLS + 1, HANDFUL_COUNT, *results.shape[1:]), np.float32)
    hands = np.empty_like(values[0])
    hands[FIRST_FULL_ROLL:] = results[CHOICES.T].max(axis=0)
    for rerolls in range(REROLLS + 1):
        for keeps in reversed(BY_SIZE[:-1]):
            hands[keeps] = hands[WITH_DIE[keeps].T].sum(axis=0) * np.float32(1 / SIDES)
        values[rerolls] = hands
        for size in BY_SIZE[1:]:
            hands[size] = np.maximum(hands[size], hands[WITHOUT_DIE[size].T].max(axis=0))
    return values
