"""A study's figures side by side, and which differences between them are beyond noise."""

import math
from typing import Any, NamedTuple

from mooove.lab.intervals import CONFIDENCE, Estimate
from mooove.lab.simulation.figures import SPREADS, Figure, Section
from mooove.lab.simulation.study import Study
from mooove.lab.simulation.totals import Totals

FEWEST_GAMES_TO_COMPARE = 30
PERCENTILES = (5, 25, 50, 75, 95)
FORMAT = 1


class Cell(NamedTuple):
    """One figure under one set of rules."""

    estimate: Estimate | None
    difference: Estimate | None = None
    """From the first set of rules."""

    @property
    def is_beyond_noise(self) -> bool:
        return self.difference is not None and not self.difference.low <= 0 <= self.difference.high


class Findings:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.labels = [label for label, _ in study.rule_sets]
        base, *others = study.totals
        widest_first = sorted(study.totals, key=lambda totals: -len(totals.sums))
        figures = dict.fromkeys(figure for totals in widest_first for figure in totals.sums)
        self.comparisons = sum(_comparable(f, base, other) for f in figures for other in others)
        # Bonferroni: among this many comparisons, chance alone would pass some at 95%.
        confidence = 1 - (1 - CONFIDENCE) / max(self.comparisons, 1)
        self.cells = {
            figure: [Cell(base.estimate(figure))]
            + [Cell(t.estimate(figure), _difference(figure, base, t, confidence)) for t in others]
            for figure in figures
            if any(totals.games_behind(figure) for totals in study.totals)
        }

    def sections(self) -> dict[Section, list[Figure]]:
        found: dict[Section, list[Figure]] = {}
        for figure in self.cells:
            found.setdefault(figure.section, []).append(figure)
        for section, figures in found.items():
            if section.is_ranked:
                figures.sort(key=lambda f: -next(e.value for e, _ in self.cells[f] if e))
        return found

    def percentiles(self, name: str) -> list[list[Estimate]]:
        """Of one of SPREADS under each set of rules; none where no game was finished."""
        return [
            [totals.spreads[name].percentile(p, totals.games) for p in PERCENTILES]
            if totals.games
            else []
            for totals in self.study.totals
        ]

    def to_json(self) -> dict[str, Any]:
        study = self.study
        rule_sets = [self._rule_set_json(column) for column in range(len(self.labels))]
        return {
            "format": FORMAT,
            "game": study.rule_sets[0].game.name,
            "bot": study.bot,
            "notices": study.notices,
            "seed": study.seed,
            "games": study.played,
            "interrupted": study.played < study.wanted,
            "first_player_wins": rule_sets[0]["first_player_wins"],
            "mean_turns": rule_sets[0]["mean_turns"],
            "rule_sets": rule_sets,
            "differences": [
                {"figure": figure.key, "rules": label, **estimate_json(cell.difference)}
                | {"beyond_noise": cell.is_beyond_noise}
                for figure, cells in self.cells.items()
                for label, cell in zip(self.labels, cells, strict=True)
                if cell.difference
            ],
        }

    def _rule_set_json(self, column: int) -> dict[str, Any]:
        rule_set, totals = self.study.rule_sets[column], self.study.totals[column]
        figures = {
            figure.key: estimate_json(estimate)
            for figure, cells in self.cells.items()
            if (estimate := cells[column].estimate)
        }
        return {
            "label": rule_set.label,
            "options": rule_set.game.options.model_dump(mode="json"),
            "finished": totals.games,
            "unfinished": totals.unfinished,
            "first_player_wins": figures.get("first_player_wins", {}).get("value"),
            "mean_turns": figures.get("mean_turns", {}).get("value"),
            "figures": figures,
            "spreads": {name: self._spread_json(name, column) for name in SPREADS if totals.games},
        }

    def _spread_json(self, name: str, column: int) -> dict[str, Any]:
        estimates = map(estimate_json, self.percentiles(name)[column])
        return {
            "percentiles": dict(zip(map(str, PERCENTILES), estimates, strict=True)),
            "counts": sorted(self.study.totals[column].spreads[name].counts.items()),
        }


def _comparable(figure: Figure, base: Totals, other: Totals) -> bool:
    return min(base.games_behind(figure), other.games_behind(figure)) >= FEWEST_GAMES_TO_COMPARE


def _difference(figure: Figure, base: Totals, other: Totals, confidence: float) -> Estimate | None:
    """Newcombe's way of joining two intervals into one for their difference."""
    before, after = base.estimate(figure, confidence), other.estimate(figure, confidence)
    if not (before and after and _comparable(figure, base, other)):
        return None
    change = after.value - before.value
    below = math.hypot(after.value - after.low, before.high - before.value)
    above = math.hypot(after.high - after.value, before.value - before.low)
    return Estimate(change, change - below, change + above)


def estimate_json(estimate: Estimate) -> dict[str, Any]:
    limits = [limit if math.isfinite(limit) else None for limit in (estimate.low, estimate.high)]
    return {"value": estimate.value, "interval": limits}
