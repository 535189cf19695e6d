"""The rules of the dice as tables: how handfuls link up, and the 69 results of a turn."""

from bisect import bisect_left, bisect_right

import numpy as np
from numpy.typing import NDArray

from mooove.games.cosmic_cows.actions import PASS, PULL
from mooove.games.cosmic_cows.dice import (
    DICE,
    FACES,
    FIRST_FULL_ROLL,
    HANDFULS,
    chance_of,
    handful_of,
)
from mooove.games.cosmic_cows.pulls import BEAMS, PULLS, can_pull, moves_of

HANDFUL_COUNT = len(HANDFULS)
ROLLS = range(FIRST_FULL_ROLL, HANDFUL_COUNT)
BY_SIZE = [
    slice(bisect_left(HANDFULS, dice, key=len), bisect_right(HANDFULS, dice, key=len))
    for dice in range(DICE + 1)
]
ROLL_CHANCES = np.array([chance_of(roll) for roll in ROLLS])


def _table(rows: list[set[int]]) -> tuple[NDArray[np.uint16], NDArray[np.uint8]]:
    """The rows, each filled out with repeats of its first entry, and their true lengths."""
    width = max(map(len, rows))
    filled = [sorted(row) + [min(row)] * (width - len(row)) for row in rows]
    return np.array(filled, np.uint16), np.array([len(row) for row in rows], np.uint8)


def _one_die_fewer(faces: tuple[int, ...]) -> set[int]:
    return {handful_of(faces[:die] + faces[die + 1 :]) for die in range(max(len(faces), 1))}


def _endings(roll: int) -> dict[int, tuple[int, ...]]:
    """The actions that end a turn with this roll, and how far each moves every cow."""
    moves = {PULL + pull: moves_of(roll, pull) for pull in range(PULLS) if can_pull(roll, pull)}
    return {
        action: tuple(spaces.get(beam, 0) for beam in range(BEAMS))
        for action, spaces in (moves or {PASS: {}}).items()
    }


WITH_DIE = np.array(
    [[handful_of((*kept, face)) for face in FACES] for kept in HANDFULS[:FIRST_FULL_ROLL]],
    np.uint16,
)
WITHOUT_DIE, WITHOUT_DIE_COUNTS = _table([_one_die_fewer(faces) for faces in HANDFULS])

_ENDINGS = {roll: _endings(roll) for roll in ROLLS}
_RESULTS = sorted({steps for endings in _ENDINGS.values() for steps in endings.values()})

RESULT_COUNT = len(_RESULTS)
STEPS = np.array(_RESULTS, np.int8)
"""By [result, beam], the spaces that a cow is pulled."""

RESULT_OF = {
    roll: {action: _RESULTS.index(steps) for action, steps in endings.items()}
    for roll, endings in _ENDINGS.items()
}
"""By [roll][action that ends the turn]."""

CHOICES, CHOICE_COUNTS = _table([set(RESULT_OF[roll].values()) for roll in ROLLS])
"""For each of the 252 rolls, the results to choose among."""
