"""The network that train.py saves, as a bot. It needs NumPy alone.

mooove arena long-cow examples/ppo/bot.py:Ppo random
mooove serve --bot ppo=examples/ppo/bot.py:Ppo
"""

from pathlib import Path

import numpy as np

import mooove

TRAINED_ON = mooove.load("long-cow")

with np.load(Path(__file__).with_name("weights.npz")) as saved:
    W1, B1, W2, B2, W3, B3 = (array.astype(np.float32) for array in saved.values())


class Ppo:
    def __init__(self, seed=None):
        """It leaves nothing to chance, so it has no use for the seed."""

    def plays(self, game):
        return game == TRAINED_ON  # Other tables have other observations and actions.

    def choose(self, view):
        hidden = np.tanh(W1 @ view.encode() + B1)
        liking = W3 @ np.tanh(W2 @ hidden + B2) + B3
        return max(view.legal_actions(), key=lambda action: liking[action])
