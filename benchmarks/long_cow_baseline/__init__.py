"""The first Long Cow expert, frozen as a yardstick. Do not improve it.

Its networks learnt against the rule of thumb, which also plays its rollouts. They know the standard
rules only.
"""

import functools
from pathlib import Path

import numpy as np

from long_cow_baseline.player import SearchingPlayer
from mooove.games import load

EFFORT = 1_000_000


@functools.cache
def layers_for(game):
    if game != load("long-cow", players=game.players):
        return None
    saved = np.load(Path(__file__).with_name("duel.npz" if game.players == 2 else "crowd.npz"))
    return tuple(saved[f"arr_{number}"].astype(np.float32) for number in range(3))


class Baseline(SearchingPlayer):
    def __init__(self, seed=None, effort=EFFORT):
        super().__init__(seed, effort, layers_for)
