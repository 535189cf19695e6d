"""A tournament's totals, and their 95% intervals. A tied win is shared."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mooove.lab.arena.entrants import Thinking
from mooove.lab.arena.ratings import TableWins, ratings
from mooove.lab.intervals import Estimate, proportion
from mooove.match import Record


class Showing(NamedTuple):
    """How one bot did in one game."""

    seat: int
    place: int
    """In the order of play, which in some games the dice decide."""
    win: float
    score: int
    thinking: Thinking


class Deal(NamedTuple):
    table: tuple[int, ...]
    """The bots that played it, by their places in the order given."""
    games: list[list[Showing]]
    """One for each rotation, with the bots in the order of `table`."""
    unfinished: int = 0
    records: Sequence[Record] = ()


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
    def mean_score(self) -> float:
        return self.points / max(sum(tally.games for tally in self.by_seat), 1)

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
    def __init__(self, names: Sequence[str], tables: Sequence[tuple[int, ...]]) -> None:
        seats = tables[0]
        self.bots = [
            Standing(name, [Tally() for _ in seats], [Tally() for _ in seats]) for name in names
        ]
        self.tables = {table: TableWins(len(table)) for table in tables}
        self.games = 0
        self.unfinished = 0

    def add(self, deals: Sequence[Deal]) -> None:
        for deal in deals:
            self.games += len(deal.games)
            self.unfinished += deal.unfinished
            by_bot = list(zip(*deal.games, strict=True))
            for bot, showings in zip(deal.table, by_bot, strict=True):
                self.bots[bot].add(showings)
            self.tables[deal.table].add([sum(one.win for one in showings) for showings in by_bot])

    def ratings(self) -> list[Estimate]:
        return ratings(len(self.bots), self.tables)

    def to_json(self) -> dict[str, Any]:
        rated = self.ratings()
        return {
            "bots": [bot.name for bot in self.bots],
            "games": self.games,
            "unfinished": self.unfinished,
            **_rates([bot.win_rate for bot in self.bots]),
            "ratings": [rating.value for rating in rated],
            "rating_intervals": [[rating.low, rating.high] for rating in rated],
            "tables": [
                {"bots": list(bots), "games": table.games, "wins": table.wins.tolist()}
                for bots, table in self.tables.items()
            ],
            "by_seat": [_rates([tally.estimate for tally in bot.by_seat]) for bot in self.bots],
            "by_turn_order": [
                _rates([tally.estimate for tally in bot.by_place]) for bot in self.bots
            ],
            "mean_scores": [bot.mean_score for bot in self.bots],
            "seconds_a_decision": [
                {"mean": bot.thinking.mean, "slowest": bot.thinking.slowest} for bot in self.bots
            ],
        }


def _rates(estimates: Sequence[Estimate]) -> dict[str, Any]:
    return {
        "win_rates": [estimate.value for estimate in estimates],
        "intervals": [[estimate.low, estimate.high] for estimate in estimates],
    }
