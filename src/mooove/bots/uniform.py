"""The `random` level, for any game."""

import random
from typing import Any

from mooove.core.compiled import rule
from mooove.core.engine import Actions, any_of
from mooove.core.rng import Rng
from mooove.core.view import View


class Uniform:
    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> int:
        return self._random.choice(view.legal_actions())


@rule
def uniform(view: Any, legal: Actions, rng: Rng) -> int:
    """The same level as a policy, for compiled loops."""
    return any_of(legal, rng)
