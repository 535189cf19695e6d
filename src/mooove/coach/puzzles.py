"""Puzzles: positions with one clearly best move, and the grading of an answer."""

from typing import Any, NamedTuple

from mooove.coach.adviser import MARKS, Advice, Adviser
from mooove.coach.advising import adviser_for, describe_gesture
from mooove.core.view import View

CLEAR_LEAD = 0.01
"""Beyond the margin, which covers the sampling but not the errors of the coach's own judgement."""
ROUGH_CLEAR_LEAD = MARKS["doubtful"]


class Puzzle(NamedTuple):
    best: list[int]
    lead: float
    """In win chance over the next best move, less that figure's margin."""


def find(view: View) -> Puzzle | None:
    adviser = adviser_for(view.game, seed=0)
    return among(adviser, view, adviser.advise(view)) if view.legal_actions() else None


def among(adviser: Adviser, view: View, ranked: list[Advice]) -> Puzzle | None:
    """A second look, at the runner-up, must find the same best move and a clear lead."""
    least = ROUGH_CLEAR_LEAD if adviser.is_rough else CLEAR_LEAD
    if not ranked:
        return None
    best = ranked[0]
    others = [one for one in ranked if not is_same_move(one.steps, best.steps)]
    if not others or best.win_chance - others[0].win_chance < least:
        return None
    verdict = adviser.judge(view, others[0].steps)
    lead = verdict.loss - verdict.margin
    is_clear = lead >= least and is_same_move(verdict.best.steps, best.steps)
    return Puzzle(best.steps, lead) if is_clear else None


def is_same_move(steps: list[int], other: list[int]) -> bool:
    """The order of a cow's middles, or of discards, changes nothing."""
    return sorted(steps) == sorted(other)


def grade(view: View, answer: list[int], best: list[int]) -> dict[str, Any]:
    """Only moves that begin otherwise are known to be worse: the coach weighs the rest now."""
    adviser = adviser_for(view.game, seed=0)
    verdict = None if is_same_move(answer, best) else adviser.judge(view, answer)
    is_solved = verdict is None or (answer[0] == best[0] and verdict.is_accurate)
    cost = verdict if verdict and verdict.mark else None
    return {
        "solved": is_solved,
        "played": describe_gesture(adviser, view, answer, None if is_solved else Advice(best, 1)),
        "best": describe_gesture(adviser, view, best),
        "loss": cost and cost.loss,
        "margin": cost and cost.margin,
    }
