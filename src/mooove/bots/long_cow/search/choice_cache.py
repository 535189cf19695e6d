"""The network's choices in one search, so that it weighs no position twice.

The rest of the viewer's turn is the same in every world, and plans that differ only in the order of
their plays soon meet.
"""

import random
from typing import Annotated, Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.value.greedy import Scratch, choose
from mooove.bots.long_cow.value.network import Forecast, Network
from mooove.core.compiled import rule
from mooove.core.structs import Double, Row, overwrite, size_of, struct
from mooove.games.long_cow.legal import actor
from mooove.games.long_cow.piles import Pile
from mooove.games.long_cow.table import MOST_PLAYERS, Known, State, Table, known_to

SLOTS = 4096


@struct
class Position:
    """All that a choice depends on."""

    table: Table
    hand: Pile
    giving: Pile
    unseen: Pile
    known: Annotated[Row[Known], MOST_PLAYERS]


@struct
class Choice:
    key: int
    index: int
    lead: Double
    chance: Double
    league_chance: Double


@struct
class Choices:
    slots: Annotated[Row[Choice], SLOTS]


_WORDS = size_of(Position) // 4
_MULTIPLIERS = np.frombuffer(random.Random(0).randbytes(8 * _WORDS), np.int64)
"""Two positions all but never share a hash, so a slot keeps the hash alone."""


class ChoiceCache(NamedTuple):
    choices: Choices
    words: NDArray[np.int32]
    position: Position
    """Over the same bytes as the words."""

    @classmethod
    def empty(cls) -> "ChoiceCache":
        words = np.zeros(_WORDS, np.int32)
        return cls(Choices(), words, cast("Any", Position).from_buffer(words))


def _hash_in_loops(words: NDArray[np.int32]) -> int:
    total = 0
    for place in range(_WORDS):
        total += words[place] * _MULTIPLIERS[place]
    return total


@rule(compile_as=_hash_in_loops, boundscheck=False)
def _hash(words: NDArray[np.int32]) -> int:
    return int(words @ _MULTIPLIERS)


@rule
def _key_of(state: State, unseen: Pile, cache: ChoiceCache) -> int:
    position, mover = cache.position, actor(state.table)
    overwrite(position.table, state.table)
    overwrite(position.hand, state.hands[mover].cards)
    overwrite(position.giving, state.hands[mover].giving)
    overwrite(position.unseen, unseen)
    for seat in range(state.table.players):
        overwrite(position.known[seat], known_to(state.hands[seat], mover))
    return _hash(cache.words)


@rule
def cached_choice(
    state: State, network: Network, scratch: Scratch, cache: ChoiceCache
) -> tuple[int, Forecast]:
    """As `choose` gives it."""
    key = _key_of(state, scratch.unseen, cache)
    choice = cache.choices.slots[(key >> 32) % SLOTS]
    if choice.key != key:
        choice.key = key
        choice.index, best = choose(state, network, scratch)
        choice.lead, choice.chance, choice.league_chance = best
    return choice.index, Forecast(choice.lead, choice.chance, choice.league_chance)
