"""Random games in compiled code."""

from dataclasses import dataclass

import numpy as np

from mooove.core.engine import Actions
from mooove.core.errors import InputError, quote
from mooove.core.rng import checked_seed, new_rng
from mooove.core.state import State
from mooove.core.structs import copy_of

# Python sees Ctrl-C only between compiled calls.
_GAMES_A_CALL = 1000


@dataclass(frozen=True)
class Playouts:
    wins: list[float]
    """One a seat, with ties shared."""
    decisions: int
    """The players' steps in all."""
    unfinished: int
    """Games stopped at the step limit, which nobody wins."""


def playouts(state: State, games: int, seed: int | None = None) -> Playouts:
    """Play a state out at random, many times, on one thread. The state is left as it is."""
    if not isinstance(state, State):
        raise InputError(f"state: must be a State, as from sample_state, not {quote(state)}.")
    if not isinstance(games, int | np.integer) or games < 0:
        raise InputError(f"games: must be a whole number from 0, not {quote(games)}.")
    play = state.game.ruleset.engine.playouts
    scratch, legal, rng = copy_of(state.struct), Actions(), new_rng(checked_seed(seed))
    wins = np.zeros(state.game.players)
    decisions = unfinished = 0
    for done in range(0, games, _GAMES_A_CALL):
        batch = min(_GAMES_A_CALL, int(games) - done)
        made, stopped = play(state.struct, scratch, legal, rng, batch, wins)
        decisions += made
        unfinished += stopped
    return Playouts(wins.tolist(), decisions, unfinished)
