"""Where a keep leads: how likely each result of the turn is, with best play from there."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mooove.games.cosmic_cows.actions import KEEP, PULL
from mooove.games.cosmic_cows.board import Board
from mooove.games.cosmic_cows.dice import FIRST_FULL_ROLL
from mooove.solver.analyst import Analyst
from mooove.solver.dice_tables import CHOICES, HANDFUL_COUNT, RESULT_COUNT, RESULT_OF, WITH_DIE
from mooove.solver.simd import Floats
from mooove.solver.turn import hand_values

Chances = NDArray[np.float64]


def _throws() -> Chances:
    """By [keep, roll]: the chance that throwing the other dice gives that roll."""
    chances = np.eye(HANDFUL_COUNT)[:, FIRST_FULL_ROLL:]
    for keep in reversed(range(FIRST_FULL_ROLL)):
        chances[keep] = chances[WITH_DIE[keep]].mean(axis=0)
    return chances[:FIRST_FULL_ROLL]


_THROWS = _throws()
_MAY_KEEP = _THROWS.T > 0


class Outlook(NamedTuple):
    """Each by result."""

    chances: Chances
    values: Floats


class Prospects:
    def __init__(self, analyst: Analyst) -> None:
        self._values = analyst.result_values

    def after_keeping(self, board: Board, kept: int) -> Outlook:
        values = self._values(board)
        best_pulls = CHOICES[np.arange(len(CHOICES)), values[CHOICES].argmax(axis=1)]
        endings = np.eye(RESULT_COUNT)[best_pulls]
        if board.rerolls > 1:
            keeps = np.where(_MAY_KEEP, hand_values(values)[0, :FIRST_FULL_ROLL], -1)
            rolls_again = keeps.max(axis=1) > values[best_pulls]
            endings[rolls_again] = _THROWS[keeps.argmax(axis=1)[rolls_again]] @ endings
        return Outlook(_THROWS[kept] @ endings, values)

    def after(self, board: Board, action: int) -> Outlook:
        if action < PULL:
            return self.after_keeping(board, action - KEEP)
        return Outlook(np.eye(RESULT_COUNT)[RESULT_OF[board.dice][action]], self._values(board))
