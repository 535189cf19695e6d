"""What a simulation measures. Every figure is one total over the games divided by another."""

from collections.abc import Iterator
from enum import Enum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mooove.core.game import Game

Array = NDArray[Any]


class Kind(Enum):
    SHARE = "share"
    """Of games, or of those games in which something happened."""
    MEAN = "mean"
    EFFECT = "effect"
    """A change in the chance of winning."""


class Section(NamedTuple):
    title: str
    explanation: str
    is_ranked: bool = False


class Figure(NamedTuple):
    key: str
    label: str
    section: Section
    kind: Kind


Reading = tuple[Figure, Array, Array | float]
"""A figure, with what each game adds to the top and to the bottom of its fraction."""


class Played(NamedTuple):
    """A batch of games, as arrays of records."""

    game: Game
    results: Array
    notes: Array

    def by_seat(self, field: str) -> Array:
        return self.results[field][:, : self.game.players]

    def win_shares(self) -> Array:
        return shares_of(self.by_seat("won"))

    def only_finished(self) -> "Played":
        finished = self.results["finished"]
        return Played(self.game, self.results[finished], self.notes[finished])


def shares_of(won: Array) -> Array:
    """Each seat's part of each win, which tied winners share."""
    shares: Array = won / np.maximum(won.sum(axis=1, keepdims=True), 1)
    return shares


def for_seats(values: Array, seats: Array) -> Array:
    """One seat's value from each game."""
    return values[np.arange(len(values)), seats]


WINNERS = Section("Who wins", "Tied winners share a win.")
SHAPE = Section(
    "How a game goes",
    "Turns are those of all the players together. The lead is looked at after each turn. In a "
    "comeback, a lone winner was behind when half of the game's turns had been played.",
)
FIRST_PLAYER_WINS = Figure("first_player_wins", "First player wins", WINNERS, Kind.SHARE)
TIES = Figure("ties", "Ties", WINNERS, Kind.SHARE)
TURNS = Figure("mean_turns", "Turns", SHAPE, Kind.MEAN)
LEAD_CHANGES = Figure("lead_changes", "Lead changes", SHAPE, Kind.MEAN)
COMEBACKS = Figure("comebacks", "Comebacks", SHAPE, Kind.SHARE)
HEADLINES = (FIRST_PLAYER_WINS, TURNS, LEAD_CHANGES, COMEBACKS, TIES)

SPREADS = {"turns": "Turns", "scores": "Scores", "winning_margin": "Winning margin"}


def common_readings(played: Played) -> Iterator[Reading]:
    results, shares = played.results, played.win_shares()
    yield FIRST_PLAYER_WINS, for_seats(shares, results["first_seat"]), 1
    for seat in range(played.game.players):
        figure = Figure(f"seat_wins.p{seat + 1}", f"Seat p{seat + 1} wins", WINNERS, Kind.SHARE)
        yield figure, shares[:, seat], 1
    alone = played.by_seat("won").sum(axis=1) == 1
    yield TIES, ~alone, 1

    scores, winner = played.by_seat("scores"), shares.argmax(axis=1)
    yield TURNS, results["turns"], 1
    yield _mean("mean_decisions", "Decisions"), results["decisions"], 1
    yield _mean("mean_score", "Score"), scores.mean(axis=1), 1
    yield _mean("winning_score", "Winning score"), for_seats(scores, winner), 1
    yield _mean("winning_margin", "Winning margin"), _margins(scores), 1
    yield LEAD_CHANGES, results["lead_changes"], 1
    yield COMEBACKS, for_seats(results["behind_at_halfway"], winner) * alone, 1
    deficits = for_seats(results["worst_deficit"], winner)
    yield _mean("deficit_overcome", "Winner's worst deficit"), deficits * alone, alone


def spread_values(played: Played) -> dict[str, Array]:
    """For each of SPREADS, a row of values a game."""
    scores = played.by_seat("scores")
    return {
        "turns": played.results["turns"][:, None],
        "scores": scores,
        "winning_margin": _margins(scores)[:, None],
    }


def _mean(key: str, label: str) -> Figure:
    return Figure(key, label, SHAPE, Kind.MEAN)


def _margins(scores: Array) -> Array:
    ranked = np.sort(scores, axis=1)
    margins: Array = ranked[:, -1] - ranked[:, -2]
    return margins
