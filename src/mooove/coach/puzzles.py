"""Puzzles: positions with one clearly best move, and the grading of an answer."""

from typing import Any, NamedTuple

from mooove.coach.adviser import MARKS, Advice, Adviser
from mooove.coach.advising import adviser_for, describe_gesture
from mooove.core.view import View

CLEAR_LEAD = 0.01
"""Beyond the margin, which covers the sampling but not the errors of the coach's own judgement."""
ROUGH_CLEAR_LEAD = MARKS["doubtful"]
UNSAMPLED_CLEAR_LEAD = 0.002
"""Some six times the mean error of the Cosmic Cows expert's win chances."""


class Puzzle(NamedTuple):
    best: list[int]
    lead: float
    """In win chance over the next best move, less that figure's margin."""


def find(view: View) -> Puzzle | None:
    adviser = adviser_for(view.game, seed=0)
    return among(adviser, view, adviser.advise(view)) if view.legal_actions() else None


def among(adviser: Adviser, view: View, ranked: list[Advice]) -> Puzzle | None:
    """A second look, at the runner-up, must find the same best move and a clear lead."""
    least = _clear_lead(adviser)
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


def _clear_lead(adviser: Adviser) -> float:
    if adviser.is_rough:
        return ROUGH_CLEAR_LEAD
    return CLEAR_LEAD if adviser.samples else UNSAMPLED_CLEAR_LEAD


def is_same_move(steps: list[int], other: list[int]) -> bool:
    """The order of a cow's middles, or of discards, changes nothing."""
    return sorted(steps) == sorted(other)


def grade(view: View, answer: list[int], best: list[int]) -> dict[str, Any]:
    """A move that is as good as the best solves it too."""
    adviser = adviser_for(view.game, seed=0)
    verdict = None if is_same_move(answer, best) else adviser.judge(view, answer)
    # A move that begins otherwise has had two looks, which a third, noisy one does not overrule.
    is_known_worse = answer[0] != best[0] and (adviser.samples or adviser.is_rough)
    is_solved = verdict is None or (verdict.is_accurate and not is_known_worse)
    cost = verdict if verdict and verdict.mark else None
    return {
        "solved": is_solved,
        "played": describe_gesture(adviser, view, answer, None if is_solved else Advice(best, 1)),
        "best": describe_gesture(adviser, view, best),
        "loss": cost and cost.loss,
        "margin": cost and cost.margin,
    }
