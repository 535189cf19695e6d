"""Bots whose whole choice is one compiled rule."""

from collections.abc import Callable
from typing import Any, ClassVar

from mooove.core.compiled import compiled
from mooove.core.engine import Actions
from mooove.core.rng import Rng, new_rng
from mooove.core.view import View

Policy = Callable[[Any, Actions, Rng], int]
"""A `rule` from a view struct, its legal actions and a generator to one of those actions."""


class PolicyBot:
    """A subclass names its `policy`, which compiled simulations can also call directly."""

    policy: ClassVar[Policy]
    _entry_point: ClassVar[Policy]

    def __init_subclass__(cls) -> None:
        cls._entry_point = compiled(optional=True)(cls.policy)

    def __init__(self, seed: int | None = None) -> None:
        self._rng = new_rng(seed)

    def choose(self, view: View) -> int:
        actions = view.legal_actions()
        legal = Actions()
        legal.count = len(actions)
        for index, action in enumerate(actions):
            legal.items[index] = action
        return type(self)._entry_point(view.struct, legal, self._rng)
