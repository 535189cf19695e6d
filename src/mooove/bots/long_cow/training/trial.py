"""Whether new weights are at least as strong as what they would replace, by games between the two.

The new ones take each seat of a deal in turn, and their score is set against each other seat's.
"""

import random
import statistics

import numpy as np

from mooove.bots.long_cow.search.player import SearchingPlayer
from mooove.bots.weight_files import Layers
from mooove.bots.weights import Trial
from mooove.core.game import Game
from mooove.match import Match, Record

EFFORT = 50_000
FEWEST_DEALS, MOST_GAMES = 12, 600
STANDARD_ERRORS = 3
"""The trial stops once the result is this far from even."""


def run_trial(game: Game, new: Layers, old: Layers | None) -> Trial:
    deals: list[float] = []
    while len(deals) * game.players < MOST_GAMES and not _is_clear(deals):
        results = [_play(game, new, old, seat, len(deals)) for seat in range(game.players)]
        deals.append(statistics.fmean(results))
    games = len(deals) * game.players
    return Trial(games=games, finished=games, win_rate=round(statistics.fmean(deals), 6))


def _is_clear(deals: list[float]) -> bool:
    if len(deals) < FEWEST_DEALS:
        return False
    error = statistics.stdev(deals) / len(deals) ** 0.5
    return bool(abs(statistics.fmean(deals) - 0.5) >= STANDARD_ERRORS * error)


def _play(game: Game, new: Layers, old: Layers | None, seat: int, deal: int) -> float:
    """The share of its opponents that the seat with the new weights beats. A tie is half."""
    bots = [
        SearchingPlayer(deal, EFFORT, {game: new if other == seat else old}.get)
        for other in range(game.players)
    ]
    match = Match(Record(game, ["expert"] * game.players), random.Random(deal))
    match.play_out(bots)
    scores = game.ruleset.scores(match.state.struct)
    own = scores.pop(seat)
    return float(1 + np.sign(own - np.array(scores)).mean()) / 2
