"""A small neural network that foretells by how many points a seat will win or lose."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from long_cow_baseline.extraction import extract
from long_cow_baseline.features import Features
from mooove.core.compiled import rule
from mooove.core.structs import clear, size_of
from mooove.games.long_cow import attacks
from mooove.games.long_cow.cards import DEFENCES
from mooove.games.long_cow.piles import Pile, count_in
from mooove.games.long_cow.scoring import score
from mooove.games.long_cow.table import Phase, State, Table

Floats = NDArray[np.float32]

WIDTHS = (size_of(Features) // np.float32().itemsize, 128, 32, 1)
SHAPES = tuple((inputs + 1, units) for inputs, units in pairwise(WIDTHS))
POINTS_A_UNIT = 4.0


class Network(NamedTuple):
    layers: tuple[Floats, ...]
    """Each has a row for each input, and then one for the bias."""
    units: tuple[Floats, ...]
    """Room to work in. The first is the memory of `features`."""
    features: Features

    @classmethod
    def of(cls, layers: tuple[Floats, ...] | None) -> "Network":
        """None gives a blank one."""
        layers = layers or tuple(np.zeros(shape, np.float32) for shape in SHAPES)
        # `connect` checks no bounds.
        if tuple(layer.shape for layer in layers) != SHAPES:
            raise ValueError("These layers do not fit the network.")
        features = Features()
        inputs = np.frombuffer(features, np.float32)  # type: ignore[call-overload]
        return cls(
            layers, (inputs, *(np.zeros(width, np.float32) for width in WIDTHS[1:])), features
        )


@rule
def lead(table: Table, seat: int) -> float:
    """Over the mean of the opponents."""
    total = 0
    for other in range(table.players):
        total += score(table, other)
    return (table.players * score(table, seat) - total) / (table.players - 1)


def _connect_in_loops(inputs: Floats, weights: Floats, units: Floats) -> None:
    for unit in range(len(units)):
        units[unit] = weights[-1, unit]
    for row in range(len(inputs)):
        strength = inputs[row]
        if strength > 0:
            for unit in range(len(units)):
                units[unit] += strength * weights[row, unit]


@rule(compile_as=_connect_in_loops, boundscheck=False, fastmath=True)
def connect(inputs: Floats, weights: Floats, units: Floats) -> None:
    """An input below zero counts as zero, which makes each unit a ramp."""
    units[:] = np.einsum("i,iu", np.maximum(inputs, 0), weights[:-1]) + weights[-1]


@rule
def extract_attack(state: State, seat: int, unseen: Pile, features: Features) -> None:
    """Lets the attack through, and notes what a defence would take back."""
    before = lead(state.table, seat)
    attacks.allow(state)
    turn = features.turn
    turn.attacking = 1
    turn.at_stake = (lead(state.table, seat) - before) / POINTS_A_UNIT
    turn.at_stake_by_defences = turn.at_stake * count_in(unseen, DEFENCES) / 4


@rule
def final_lead(state: State, seat: int, unseen: Pile, network: Network) -> float:
    """What a seat may expect just after a gesture of its own. It may change the state."""
    clear(network.features)
    if state.table.phase == Phase.OVER:
        return lead(state.table, seat)
    if state.table.phase == Phase.DEFEND:
        extract_attack(state, seat, unseen, network.features)
    extract(state, seat, unseen, network.features)
    for layer in range(len(network.layers)):
        connect(network.units[layer], network.layers[layer], network.units[layer + 1])
    return lead(state.table, seat) + POINTS_A_UNIT * float(network.units[-1][0])
