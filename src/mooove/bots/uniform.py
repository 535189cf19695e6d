"""The `random` level, for any game."""

import random

from mooove.core.view import View


class Uniform:
    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> int:
        return self._random.choice(view.legal_actions())
