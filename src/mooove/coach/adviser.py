"""What the coach asks about a game, and the shapes of the answers."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from mooove.core.events import Event
from mooove.core.game import Game
from mooove.core.state import State
from mooove.core.view import View

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MARKS = {"blunder": 0.08, "mistake": 0.04, "doubtful": 0.02}
"""The least loss that earns each mark."""

AS_GOOD_AS_BEST = 0.005
STANDARD_ERRORS = 2


class Estimate(NamedTuple):
    value: float
    margin: float = 0.0
    """The truth lies within this of the value 19 times in 20; 0 where nothing is sampled."""

    @classmethod
    def of(cls, samples: "NDArray[np.float64]") -> "Estimate":
        error = samples.std(ddof=1) / math.sqrt(len(samples))
        return cls(float(samples.mean()), float(STANDARD_ERRORS * error))


@dataclass(frozen=True)
class Advice:
    steps: list[int]
    """A whole gesture."""
    win_chance: float
    margin: float = 0.0

    @property
    def action(self) -> int:
        return self.steps[0]


@dataclass(frozen=True)
class Verdict:
    """A choice beside the best one."""

    played: Advice
    best: Advice
    margin: float = 0.0
    """That of the loss."""

    @classmethod
    def of(cls, played: list[int], rival: list[int], wins: "NDArray[np.float64]") -> "Verdict":
        """From the two gestures' wins in the same sampled worlds, a row for each."""
        ours, theirs = Advice(played, *Estimate.of(wins[0])), Advice(rival, *Estimate.of(wins[1]))
        loss = Estimate.of(wins[1] - wins[0])
        return cls(ours, theirs if loss.value > 0 and rival != played else ours, loss.margin)

    @property
    def loss(self) -> float:
        return max(self.best.win_chance - self.played.win_chance, 0.0)

    @property
    def mark(self) -> str | None:
        if self.loss <= self.margin:
            return None
        return next((mark for mark, least in MARKS.items() if self.loss >= least), None)

    @property
    def is_accurate(self) -> bool:
        return self.loss <= max(AS_GOOD_AS_BEST, self.margin)


@dataclass(frozen=True)
class Fact:
    """Something to say, as data: each screen puts it into its own language."""

    code: str
    fields: dict[str, Any] = field(default_factory=dict)


class Explanation(NamedTuple):
    move: Fact
    reasons: list[Fact]


def in_tenths(chance: float) -> int:
    return round(10 * chance)


class Adviser(ABC):
    """Choices are weighed from a view alone, so no hindsight and no hidden card enters them."""

    is_rough = False
    """Whether win chances may be several points off, beyond any margin."""
    samples = True
    """Whether they come from imagined games."""

    def __init__(self, game: Game, seed: int | None = None) -> None:
        self.game = game

    @abstractmethod
    def advise(self, view: View) -> list[Advice]:
        """For each legal action the best gesture that it begins, best first."""

    @abstractmethod
    def judge(self, view: View, steps: list[int]) -> Verdict:
        """How a legal gesture compares with the best."""

    @abstractmethod
    def win_chances(self, state: State) -> list[Estimate]:
        """Every seat's, in a game that is not over. Only a review asks, so hands may count."""

    @abstractmethod
    def win_chances_from(self, view: View) -> list[Estimate]:
        """The same, from what a view knows."""

    def whose_luck(self, event: Event) -> int | None:
        """The seat to credit for a chance step, given its first event."""
        return event.fields.get("seat")

    def explain(self, view: View, steps: list[int]) -> Explanation:
        text = ", ".join(map(self.game.action_text, steps))
        return Explanation(Fact("notation", {"text": text}), [])

    def explain_worse(self, view: View, steps: list[int], best: list[int]) -> Explanation:
        """A gesture that is surely worse than the best, with where it falls short."""
        return self.explain(view, steps)

    def in_english(self, fact: Fact, names: Sequence[str]) -> str:
        return str(fact.fields["text"])
