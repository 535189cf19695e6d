"""The compiled entry points that every game gets from its rule functions."""

from collections.abc import Callable
from enum import IntEnum
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from mooove.core.compiled import compiled, rule
from mooove.core.rng import Rng, below
from mooove.core.structs import Row, overwrite, struct

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

CHANCE = -1
OVER = -2
NOBODY = -1
STEP_LIMIT = 100_000
MOST_LEGAL_ACTIONS = 160


@struct
class Actions:
    """A player's legal actions, ascending."""

    count: int
    items: Annotated[Row[int], MOST_LEGAL_ACTIONS]


@rule
def offer(actions: Actions, action: int) -> None:
    actions.items[actions.count] = action
    actions.count += 1


@rule
def any_of(actions: Actions, rng: Rng) -> int:
    return actions.items[below(rng, actions.count)]


class Rules(NamedTuple):
    """A game's `rule` functions, over its state struct and its view struct."""

    to_act: Callable[[Any], int]
    why_not: Callable[[Any, int], IntEnum]
    """Zero if the action is legal, else the reason."""
    offer_legal: Callable[[Any, Actions], None]
    """Fill a list afresh with the acting player's legal actions."""
    apply: Callable[[Any, int], None]
    """Carry out a legal action."""
    random_outcome: Callable[[Any, Rng], int]
    outcome_at: Callable[[Any, float], int]
    """Chance's action that lies this far, from 0 up to 1, through its ascending probabilities."""
    has_won: Callable[[Any, int], bool]
    score: Callable[[Any, int], int]
    """A seat's. More is better."""
    look: Callable[[Any, int, Any], None]
    """Fill a view with what a seat, or NOBODY, may know of a state."""
    sample: Callable[[Any, Any, Rng], None]
    """Fill a state with one that gives the view."""
    encode: Callable[[Any, Any], None]
    """Fill a zeroed observation struct from a view."""


class Engine:
    """Numba does not cache a function that takes functions, so these close over them."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.step = _stepper(rules)
        self.playouts = _playouts(rules)
        self.outcome_at = compiled(optional=True)(rules.outcome_at)
        self.look = compiled(optional=True)(rules.look)
        self.sample = compiled(optional=True)(rules.sample)
        self.encode = compiled(optional=True)(rules.encode)


REFUSED = -3
NO_ACTION = -1


def _stepper(rules: Rules) -> Callable[[Any, Actions, int], int]:
    to_act, why_not, offer_legal, apply = rules[:4]

    @compiled(optional=True)
    def step(state: Any, legal: Actions, action: int) -> int:
        """Apply an action, if any, and list the next ones. Returns who is to act, or REFUSED."""
        if action != NO_ACTION:
            if why_not(state, action).value:
                return REFUSED
            apply(state, action)
        legal.count = 0
        actor = to_act(state)
        if actor >= 0:
            offer_legal(state, legal)
        return actor

    return step


def _playouts(rules: Rules) -> Callable[..., tuple[int, int]]:
    to_act, offer_legal, apply = rules.to_act, rules.offer_legal, rules.apply
    random_outcome, has_won = rules.random_outcome, rules.has_won

    @compiled
    def playouts(
        start: Any, state: Any, legal: Actions, rng: Rng, games: int, wins: "NDArray[np.float64]"
    ) -> tuple[int, int]:
        """Add to `wins`. Returns the number of decisions, and of unfinished games."""
        decisions = unfinished = 0
        for _ in range(games):
            overwrite(state, start)
            for _ in range(STEP_LIMIT):
                actor = to_act(state)
                if actor == OVER:
                    break
                if actor == CHANCE:
                    action = random_outcome(state, rng)
                else:
                    offer_legal(state, legal)
                    action = any_of(legal, rng)
                    decisions += 1
                apply(state, action)
            if to_act(state) != OVER:
                unfinished += 1
                continue
            winners = 0
            for seat in range(len(wins)):
                winners += has_won(state, seat)
            for seat in range(len(wins)):
                wins[seat] += has_won(state, seat) / winners
        return decisions, unfinished

    return playouts
