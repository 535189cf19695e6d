"""The network that train.py saves, as a bot. It needs NumPy alone.

mooove arena long-cow examples/ppo/bot.py:Ppo casual
mooove arena long-cow examples/ppo/bot.py:Ppo examples/ppo/bot.py:Ppo:weights=other.npz
mooove serve --bot ppo=examples/ppo/bot.py:Ppo
"""

import functools
from pathlib import Path

import numpy as np

import mooove

TRAINED_ON = mooove.load("long-cow")
INCLUDED = Path(__file__).with_name("weights.npz")


@functools.cache
def layers_in(path):
    with np.load(path) as saved:
        return [array.astype(np.float32) for array in saved.values()]


class Ppo:
    def __init__(self, seed=None, weights=INCLUDED):
        """It leaves nothing to chance, so it has no use for the seed."""
        self.layers = layers_in(weights)

    def plays(self, game):
        return game == TRAINED_ON  # Other tables have other observations and actions.

    def choose(self, view):
        w1, b1, w2, b2, w3, b3 = self.layers
        hidden = np.maximum(w1 @ view.encode() + b1, 0)
        liking = w3 @ np.maximum(w2 @ hidden + b2, 0) + b3
        return max(view.legal_actions(), key=lambda action: liking[action])
