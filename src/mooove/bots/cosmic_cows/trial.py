"""Whether new weights are at least as strong as what they would replace, by games between the two.

Luck is taken out of each result: a roll's luck is the win chance after it less that before it,
which is zero on average whoever does the judging. So a few games measure what thousands would.
"""

import random
from typing import NamedTuple

import numpy as np

from mooove.bots.weights import Trial
from mooove.core.engine import CHANCE, OVER
from mooove.core.game import Game
from mooove.games import load
from mooove.solver.analyst import Analyst
from mooove.solver.positions import Judge, OneTurnDeeper

FEWEST_GAMES, MOST_GAMES = 12, 200
MOST_STEPS_A_GAME, MOST_STEPS = 2_000, 8_000
"""On some boards a game hardly ever ends."""
STANDARD_ERRORS = 4
"""The trial stops once the result is this far from even."""


class _Books(NamedTuple):
    """One game as one judge saw it, for the seat of the new weights."""

    result_less_luck: float
    unexplained: float


def run_trial(new: Judge, old: Judge) -> Trial:
    game = load("cosmic-cows", **new.layout.options)
    analysts = [Analyst(OneTurnDeeper(judge)) for judge in (new, old)]
    played: list[list[_Books]] = []
    steps = finished = 0
    while True:
        for seat in (0, 1):
            books, length = _play(game, analysts, seat, random.Random(len(played) // 2))
            played.append(books)
            steps += length
            finished += length < MOST_STEPS_A_GAME
        results, unexplained = np.array(played).T
        errors = np.sqrt((unexplained**2).mean(axis=1))
        pairs = results[errors.argmin()].reshape(-1, 2).mean(axis=1)
        is_clear = abs(pairs.mean() - 0.5) >= STANDARD_ERRORS * pairs.std() / len(pairs) ** 0.5
        games = len(played)
        if games >= MOST_GAMES or (games >= FEWEST_GAMES and (is_clear or steps >= MOST_STEPS)):
            return Trial(
                games=games,
                finished=finished,
                win_rate=round(float(pairs.mean().clip(0, 1)), 6),
                error=errors[0],
                old_error=errors[1],
            )


def _play(
    game: Game, analysts: list[Analyst], seat: int, dice: random.Random
) -> tuple[list[_Books], int]:
    """The first analyst has `seat`. Returns each analyst's books, and the number of steps."""
    state = game.new_state()
    chances, luck, unexplained = np.full(2, 0.5), np.zeros(2), np.zeros(2)
    steps = 0
    while state.to_act != OVER and steps < MOST_STEPS_A_GAME:
        steps += 1
        mover, promised = state.to_act, None
        if mover == CHANCE:
            state.apply(state.random_outcome(dice))
        else:
            view = state.view(mover)
            action = analysts[mover != seat].best_action(view)
            values = np.array([analyst.action_values(view)[action] for analyst in analysts])
            promised = values if mover == seat else 1 - values
            state.apply(action)
        view, before = state.view(None), chances
        chances = np.array([analyst.win_chance(view, seat) for analyst in analysts])
        if promised is None:
            luck += chances - before
        else:
            unexplained += chances - promised
    return list(map(_Books, chances - luck, unexplained)), steps
