"""Hints: the best few choices, with their reasons."""

from dataclasses import asdict
from typing import Any

from mooove.coach.adviser import Advice, Adviser, Verdict
from mooove.core.engine import OVER
from mooove.core.errors import InputError, quote
from mooove.core.game import Game
from mooove.core.optional import import_if_present
from mooove.core.view import View
from mooove.games import folder_of

CHOICES_IN_A_HINT = 3
_ROUNDING = 1e-6


def adviser_for(game: Game, seed: int | None = None) -> Adviser:
    """The `ADVISER` of the game's folder here, if it has one."""
    module = import_if_present(f"{__package__}.{folder_of(game.name)}.adviser")
    if module is None:
        from mooove.coach.sampling import SamplingAdviser

        return SamplingAdviser(game, seed)
    adviser: Adviser = module.ADVISER(game, seed)
    return adviser


def advise(view: View, seed: int | None = 0) -> list[Advice]:
    """Every legal action, best first, with its win chance and the best gesture that it begins.

    Empty unless the view's seat is to act. Where chances are sampled, the seed fixes the sample.
    """
    if not isinstance(view, View):
        raise InputError(f"Advice is given on a view, state.view(seat), not {quote(view)}.")
    return adviser_for(view.game, seed).advise(view) if view.legal_actions() else []


def hint(view: View, most: int | None = CHOICES_IN_A_HINT, seed: int | None = 0) -> dict[str, Any]:
    """The best few moves, less any that reads the same as a better one; or all, for None."""
    adviser = adviser_for(view.game, seed)
    return _hint(adviser, view, adviser.advise(view) if view.legal_actions() else [], most)


def _hint(adviser: Adviser, view: View, ranked: list[Advice], most: int | None) -> dict[str, Any]:
    advice: list[dict[str, Any]] = []
    for one in ranked:
        if len(advice) == most:
            break
        is_worse = ranked[0].win_chance - one.win_chance > one.margin + _ROUNDING
        described = describe_advice(adviser, view, one, ranked[0] if is_worse else None)
        if most is None or all(described["move"] != earlier["move"] for earlier in advice):
            advice.append(described)
    return {"advice": advice, "rough": adviser.is_rough}


def study(view: View) -> dict[str, Any]:
    """A hint for a position that someone has set up, with every seat's chance in it."""
    chances = [] if view.to_act == OVER else adviser_for(view.game, seed=0).win_chances_from(view)
    return {**hint(view), "view": view.to_json(), "chances": [chance.value for chance in chances]}


def second_opinion(view: View, steps: list[int]) -> dict[str, Any] | None:
    """The tutor's verdict on a gesture, if it is costly, and the very hint that `hint` gives."""
    if len(view.legal_actions()) == 1:
        return None
    verdict = adviser_for(view.game, seed=0).judge(view, steps)
    if not verdict.mark:
        return None
    adviser = adviser_for(view.game, seed=0)
    ranked = adviser.advise(view)
    # Sampled figures differ from run to run, so a move that the hint weighs takes the hint's.
    if weighed := next((one for one in ranked if one.steps == steps), None):
        verdict = Verdict(weighed, ranked[0], verdict.margin)
    if not verdict.mark:
        return None
    shown = _hint(adviser, view, ranked, CHOICES_IN_A_HINT)
    return {**describe_verdict(adviser, view, verdict), "rough": adviser.is_rough, "hint": shown}


def describe_advice(
    adviser: Adviser, view: View, advice: Advice, better: Advice | None = None
) -> dict[str, Any]:
    return {
        "action": view.game.action_text(advice.action),
        "win_chance": advice.win_chance,
        "margin": advice.margin,
        **describe_gesture(adviser, view, advice.steps, better),
    }


def describe_gesture(
    adviser: Adviser, view: View, steps: list[int], better: Advice | None = None
) -> dict[str, Any]:
    if better:
        move, reasons = adviser.explain_worse(view, steps, better.steps)
    else:
        move, reasons = adviser.explain(view, steps)
    return {
        "steps": [view.game.action_text(step) for step in steps],
        "move": asdict(move),
        "reasons": [asdict(reason) for reason in reasons],
    }


def describe_verdict(adviser: Adviser, view: View, verdict: Verdict) -> dict[str, Any]:
    better = None if verdict.is_accurate else verdict.best
    return {
        "played": describe_advice(adviser, view, verdict.played, better),
        "best": describe_advice(adviser, view, verdict.best),
        "loss": verdict.loss,
        "margin": verdict.margin,
        "mark": verdict.mark,
        "accurate": verdict.is_accurate,
    }
