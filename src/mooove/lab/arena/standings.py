"""A tournament's totals, and their 95% intervals. A tied win is shared."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mooove.lab.arena.entrants import Thinking
from mooove.lab.intervals import Estimate, proportion


class Showing(NamedTuple):
    """How one bot did in one game."""

    seat: int
    place: int
    """In the order of play, which in some games the dice decide."""
    win: float
    score: int
    thinking: Thinking


class Deal(NamedTuple):
    games: list[list[Showing]]
    """One for each rotation, with the bots in the order given."""
    unfinished: int


@dataclass
class Tally:
    games: int = 0
    wins: float = 0.0

    def add(self, win: float) -> None:
        self.games += 1
        self.wins += win

    @property
    def estimate(self) -> Estimate:
        return proportion(self.wins, self.games)


@dataclass
class Standing:
    name: str
    by_seat: list[Tally]
    by_place: list[Tally]
    by_deal: Tally = field(default_factory=Tally)
    squares: float = 0.0
    points: int = 0
    thinking: Thinking = field(default_factory=Thinking)

    def add(self, showings: Sequence[Showing]) -> None:
        for showing in showings:
            self.by_seat[showing.seat].add(showing.win)
            self.by_place[showing.place].add(showing.win)
            self.points += showing.score
            self.thinking.add(showing.thinking)
        share = sum(showing.win for showing in showings) / len(showings)
        self.by_deal.add(share)
        self.squares += share**2

    @property
    def win_rate(self) -> Estimate:
        """Wilson's interval, for as many independent games as the paired ones are worth.

        That is judged from the spread between deals, with one imaginary deal all won and one all
        lost, so that a few deals that happen to agree do not pass for certainty.
        """
        deals, wins = self.by_deal.games, self.by_deal.wins
        mean = (wins + 1) / (deals + 2)
        spread = (self.squares + 1) / (deals + 2) - mean**2
        trials = round(deals * mean * (1 - mean) / spread)
        rate = wins / max(deals, 1)
        return proportion(rate * trials, trials)._replace(value=rate)


class Standings:
    def __init__(self, names: Sequence[str]) -> None:
        self.bots = [
            Standing(name, [Tally() for _ in names], [Tally() for _ in names]) for name in names
        ]
        self.games = 0
        self.unfinished = 0

    def add(self, deals: Sequence[Deal]) -> None:
        for deal in deals:
            self.games += len(deal.games)
            self.unfinished += deal.unfinished
            for bot, showings in zip(self.bots, zip(*deal.games, strict=True), strict=True):
                bot.add(showings)

    def mean_score(self, bot: Standing) -> float:
        return bot.points / max(self.games, 1)

    def to_json(self) -> dict[str, Any]:
        return {
            "bots": [bot.name for bot in self.bots],
            "games": self.games,
            "unfinished": self.unfinished,
            **_rates([bot.win_rate for bot in self.bots]),
            "by_seat": [_rates([tally.estimate for tally in bot.by_seat]) for bot in self.bots],
            "by_turn_order": [
                _rates([tally.estimate for tally in bot.by_place]) for bot in self.bots
            ],
            "mean_scores": [self.mean_score(bot) for bot in self.bots],
            "seconds_a_decision": [
                {"mean": bot.thinking.mean, "slowest": bot.thinking.slowest} for bot in self.bots
            ],
        }


def _rates(estimates: Sequence[Estimate]) -> dict[str, Any]:
    return {
        "win_rates": [estimate.value for estimate in estimates],
        "intervals": [[estimate.low, estimate.high] for estimate in estimates],
    }
