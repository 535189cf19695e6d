"""A small neural network that foretells by how many points a seat will win or lose."""

import functools
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.noting import note
from mooove.bots.long_cow.traits import Traits
from mooove.core.compiled import rule
from mooove.core.structs import clear, size_of
from mooove.games.long_cow import attacks
from mooove.games.long_cow.cards import DEFENCES
from mooove.games.long_cow.piles import Pile, count_in
from mooove.games.long_cow.scoring import score
from mooove.games.long_cow.table import Phase, State, Table

Floats = NDArray[np.float32]

WIDTHS = (size_of(Traits) // np.float32().itemsize, 128, 32, 1)
POINTS_A_UNIT = 4.0


class Network(NamedTuple):
    layers: tuple[Floats, ...]
    """Each has a row for each input, and then one for the bias."""
    units: tuple[Floats, ...]
    """Room to work in. The first is the memory of `traits`."""
    traits: Traits

    @classmethod
    def of(cls, layers: tuple[Floats, ...]) -> "Network":
        # `connect` checks no bounds.
        if [layer.shape for layer in layers] != [(a + 1, b) for a, b in pairwise(WIDTHS)]:
            raise ValueError("These layers do not fit the network.")
        traits = Traits()
        inputs = np.frombuffer(traits, np.float32)  # type: ignore[call-overload]
        return cls(layers, (inputs, *(np.zeros(width, np.float32) for width in WIDTHS[1:])), traits)


def shipped_network(players: int) -> Network:
    """It knows the standard rules, and no others."""
    return Network.of(_shipped_layers("duel" if players == 2 else "crowd"))


@functools.cache
def _shipped_layers(name: str) -> tuple[Floats, ...]:
    with files(__package__).joinpath("shipped", f"{name}.npz").open("rb") as file:
        return tuple(layer.astype(np.float32) for layer in np.load(file).values())


@rule
def lead(table: Table, seat: int) -> float:
    """Over the mean of the opponents."""
    total = 0
    for other in range(table.players):
        total += score(table, other)
    return (table.players * score(table, seat) - total) / (table.players - 1)


@rule(boundscheck=False, fastmath=True)
def connect(inputs: Floats, weights: Floats, units: Floats) -> None:
    """An input below zero counts as zero, which makes each unit a ramp."""
    for unit in range(len(units)):
        units[unit] = weights[-1, unit]
    for row in range(len(inputs)):
        strength = inputs[row]
        if strength > 0:
            for unit in range(len(units)):
                units[unit] += strength * weights[row, unit]


@rule
def note_attack(state: State, seat: int, unseen: Pile, traits: Traits) -> None:
    """Lets the attack through, and notes what a defence would take back."""
    before = lead(state.table, seat)
    attacks.allow(state)
    turn = traits.turn
    turn.attacking = 1
    turn.at_stake = (lead(state.table, seat) - before) / POINTS_A_UNIT
    turn.at_stake_by_defences = turn.at_stake * count_in(unseen, DEFENCES) / 4


@rule
def final_lead(state: State, seat: int, unseen: Pile, network: Network) -> float:
    """What a seat may expect just after a gesture of its own. It may change the state."""
    clear(network.traits)
    if state.table.phase == Phase.OVER:
        return lead(state.table, seat)
    if state.table.phase == Phase.DEFEND:
        note_attack(state, seat, unseen, network.traits)
    note(state, seat, unseen, network.traits)
    for layer in range(len(network.layers)):
        connect(network.units[layer], network.layers[layer], network.units[layer + 1])
    return lead(state.table, seat) + POINTS_A_UNIT * float(network.units[-1][0])
