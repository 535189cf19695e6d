"""Whether new weights are at least as strong as what they would replace, by games between the two.

Neither searches. The new ones take each seat of a deal in turn, and their score is set against each
other seat's.
"""

import numpy as np

from mooove.bots.long_cow.training.field import Field
from mooove.bots.weight_files import Layers
from mooove.bots.weights import Trial
from mooove.core.game import Game

GAMES_A_ROUND, MOST_GAMES = 200, 6000
STANDARD_ERRORS = 3
"""The trial stops once the result is this far from even."""


def run_trial(game: Game, new: Layers, old: Layers) -> Trial:
    field, deals = Field(), np.empty(0)
    while True:
        scores = field.scores(game, new, old, GAMES_A_ROUND // game.players, seed=len(deals))
        beaten = (1 + np.sign(scores[..., :1] - scores[..., 1:])) / 2
        deals = np.append(deals, beaten.mean(axis=(0, 2)))
        games, error = len(deals) * game.players, deals.std() / np.sqrt(len(deals))
        if games >= MOST_GAMES or abs(deals.mean() - 0.5) >= STANDARD_ERRORS * error:
            return Trial(games=games, finished=games, win_rate=round(float(deals.mean()), 6))
