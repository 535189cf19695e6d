"""Running totals, whose size does not grow with the number of games."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from mooove.lab.intervals import CONFIDENCE, Estimate, critical_value, proportion
from mooove.lab.simulation.figures import Array, Figure, Kind, Reading


class Sums(NamedTuple):
    """Over the games, of a figure's top and bottom and of their products."""

    top: float
    bottom: float
    top_top: float
    top_bottom: float
    bottom_bottom: float
    games: float
    """Those with any bottom: the others say nothing about the figure."""


@dataclass
class Spread:
    """How often each value came up."""

    counts: Counter[int] = field(default_factory=Counter)

    def percentile(self, percent: float, games: int) -> Estimate:
        """The interval counts a game's several values as one trial, so it errs on the wide side."""
        _, *limits = proportion(games * percent / 100, games)
        values = sorted(self.counts)
        reached = np.cumsum([self.counts[value] for value in values])
        places = np.searchsorted(reached, np.array([percent / 100, *limits]) * reached[-1])
        return Estimate(*(values[place] for place in places))


@dataclass
class Totals:
    games: int = 0
    """Those that were finished, which are all that the figures count."""
    unfinished: int = 0
    sums: dict[Figure, Array] = field(default_factory=dict)
    spreads: dict[str, Spread] = field(default_factory=dict)

    @classmethod
    def of(
        cls, games: int, unfinished: int, readings: Iterable[Reading], spreads: dict[str, Array]
    ) -> "Totals":
        figures, *fractions = zip(*readings, strict=True)
        top, bottom = np.empty((2, len(figures), games))
        for row, (tops, bottoms) in enumerate(zip(*fractions, strict=True)):
            top[row], bottom[row] = tops, bottoms
        sums = np.sum([top, bottom, top * top, top * bottom, bottom * bottom, bottom > 0], axis=2)
        counts = {name: Spread(Counter(v.ravel().tolist())) for name, v in spreads.items()}
        return cls(games, unfinished, dict(zip(figures, sums.T, strict=True)), counts)

    def add(self, other: "Totals") -> None:
        self.games += other.games
        self.unfinished += other.unfinished
        for figure, sums in other.sums.items():
            self.sums[figure] = self.sums.get(figure, 0) + sums
        for name, spread in other.spreads.items():
            self.spreads.setdefault(name, Spread()).counts.update(spread.counts)

    def games_behind(self, figure: Figure) -> int:
        return int(Sums(*self.sums[figure]).games) if figure in self.sums else 0

    def estimate(self, figure: Figure, confidence: float = CONFIDENCE) -> Estimate | None:
        """None if no game bears on the figure."""
        games = self.games_behind(figure)
        if games == 0:
            return None
        sums = Sums(*self.sums[figure].tolist())
        if figure.kind is Kind.SHARE:
            return proportion(sums.top, games, confidence)
        ratio = sums.top / sums.bottom
        if games == 1:
            return Estimate(ratio, -math.inf, math.inf)
        # The delta method, with each game as one independent trial.
        scatter = sums.top_top - 2 * ratio * sums.top_bottom + ratio**2 * sums.bottom_bottom
        error = math.sqrt(max(scatter, 0) * games / (games - 1)) / sums.bottom
        margin = critical_value(games - 1, confidence) * error
        return Estimate(ratio, ratio - margin, ratio + margin)
