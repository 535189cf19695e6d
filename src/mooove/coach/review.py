"""A game's review: how much was luck, and how much was choice."""

import math
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from mooove.coach.adviser import MARKS, Estimate, Verdict
from mooove.coach.advising import adviser_for, describe_gesture, describe_verdict
from mooove.coach.timeline import Luck, Moment, Timeline
from mooove.core.progress import Progress
from mooove.match import Record

TURNING_POINTS = 4


class Review:
    def __init__(
        self,
        record: Record,
        seed: int | None = 0,
        progress: Progress = lambda share: None,
        timeline: Timeline | None = None,
    ) -> None:
        """A caller that must do other things meanwhile brings a timeline that it has worked on."""
        timeline = timeline or Timeline(record, adviser_for(record.game, seed))
        for share in timeline.work:
            progress(share)
        self.record, self.adviser = record, timeline.adviser
        self.opening = timeline.opening
        self.moments = timeline.moments
        self._seats = range(record.game.players)

    def verdicts(self, seat: int) -> list[Verdict]:
        """On the seat's unforced decisions."""
        return [m.verdict for m in self.moments if m.verdict and m.view.seat == seat]

    def luck(self, seat: int) -> Estimate:
        return _total(luck.change for m in self.moments for luck in m.luck if luck.seat == seat)

    def lost(self, seat: int) -> Estimate:
        return _total(Estimate(verdict.loss, verdict.margin) for verdict in self.verdicts(seat))

    def accuracy(self, seat: int) -> float | None:
        verdicts = self.verdicts(seat)
        return sum(v.is_accurate for v in verdicts) / len(verdicts) if verdicts else None

    def turning_points(self) -> list[dict[str, Any]]:
        """The largest swings that are surely real, in the order in which they came."""
        swings = []
        for index, moment in enumerate(self.moments):
            for luck in moment.luck:
                if abs(luck.change.value) > max(luck.change.margin, min(MARKS.values())):
                    swings.append(_swing(index, luck.step, luck.seat, "luck", luck.change.value))
            if moment.verdict and moment.verdict.mark:
                loss = moment.verdict.loss
                swings.append(_swing(index, moment.step, moment.view.to_act, "choice", -loss))
        largest = sorted(swings, key=lambda swing: -abs(swing["change"]))[:TURNING_POINTS]
        return sorted(largest, key=lambda swing: swing["step"])

    def summary(self) -> dict[str, Any]:
        outcome = self.record.outcome()
        luck, lost = ([total(seat) for seat in self._seats] for total in (self.luck, self.lost))
        return {
            "game": self.record.game.name,
            "outcome": asdict(outcome) if outcome else None,
            "rough": self.adviser.is_rough,
            "opening": [chance.value for chance in self.opening],
            "luck": [total.value for total in luck],
            "luck_margin": [total.margin for total in luck],
            "lost": [total.value for total in lost],
            "lost_margin": [total.margin for total in lost],
            "accuracy": [self.accuracy(seat) for seat in self._seats],
            "decisions": [self._decision(m, m.verdict) for m in self.moments if m.verdict],
            "turning_points": self.turning_points(),
        }

    def story(self) -> dict[str, Any]:
        """The summary, with all that it takes to step through the game."""
        moments = [self.describe(moment) for moment in self.moments]
        marked = {moment["step"]: moment for moment in moments if moment.get("mark")}
        for step, state in enumerate(self.record.replay()):
            if step in marked:
                marked[step]["position"] = state.position()
        return {**self.summary(), "record": self.record.to_json(), "moments": moments}

    def describe(self, moment: Moment) -> dict[str, Any]:
        view = moment.view
        if moment.verdict:
            choice = describe_verdict(self.adviser, view, moment.verdict)
        elif moment.played:
            choice = {"played": describe_gesture(self.adviser, view, moment.played)}
        else:
            choice = {}
        return {
            "step": moment.step,
            "seat": view.seat,
            "stand_in": moment.stand_in,
            "view": view.to_json(),
            "chances": [chance.value for chance in moment.chances],
            "chance_margins": [chance.margin for chance in moment.chances],
            "luck": [_describe_luck(luck) for luck in moment.luck],
            **choice,
        }

    def _decision(self, moment: Moment, verdict: Verdict) -> dict[str, Any]:
        played, best = (
            [self.record.game.action_text(step) for step in advice.steps]
            for advice in (verdict.played, verdict.best)
        )
        return {
            "step": moment.step,
            "seat": moment.view.seat,
            "played": played[0],
            "best": best[0],
            "played_steps": played,
            "best_steps": best,
            "loss": verdict.loss,
            "margin": verdict.margin,
            "mark": verdict.mark,
        }


def _total(parts: Iterable[Estimate]) -> Estimate:
    listed = list(parts)
    margin = math.hypot(*(part.margin for part in listed))
    return Estimate(math.fsum(part.value for part in listed), margin)


def _swing(moment: int, step: int, seat: int, cause: str, change: float) -> dict[str, Any]:
    return {"moment": moment, "step": step, "seat": seat, "cause": cause, "change": change}


def _describe_luck(luck: Luck) -> dict[str, Any]:
    return {
        "step": luck.step,
        "seat": luck.seat,
        "change": luck.change.value,
        "margin": luck.change.margin,
        "events": [event.to_json() for event in luck.events],
    }
