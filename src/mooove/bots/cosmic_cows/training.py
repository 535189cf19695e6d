"""Fitted value iteration: the network learns to agree with itself one exact turn later."""

from collections.abc import Callable

import numpy as np
from threadpoolctl import threadpool_limits

from mooove.bots.cosmic_cows.network import Network
from mooove.bots.cosmic_cows.soap import Soap
from mooove.games.cosmic_cows.pulls import BEAMS
from mooove.solver.hands import CHOICES, RESULT_COUNT, ROLL_CHANCES, ROLLS
from mooove.solver.lanes import Floats
from mooove.solver.positions import MIRROR, Layout, Positions, result_values, successors
from mooove.solver.turn import turn_values

GAMES = 256
REMEMBERED_TURNS = 64
BATCH = 1024
PEAK_RATE = 0.005
WARM_UP_TURNS = 50
RANDOM_MOVES = 0.2
RANDOM_STARTS = 0.25

# The best pull in this many throws is about as good as a well-played turn, and far cheaper.
_THROWS_A_TURN = 10


def train(layout: Layout, turns: int, seed: int, report: Callable[[float], None]) -> Network:
    """After each turn, `report` hears how far the network was from its own one-turn search."""
    rng = np.random.default_rng(seed % 2**64)
    network = random_network(layout, rng)
    optimisers = [Soap(layer) for layer in network.layers]
    games = _Games(layout, rng)
    memory = _Memory(rng)
    # More threads only slow matrices this small, and might add them up in another order.
    with threadpool_limits(1):
        for turn in range(turns):
            values = result_values(network, games.positions)
            targets = turn_values(values)
            report(float(np.abs(network.win_chances(games.positions) - targets).mean()))
            memory.add(games.positions, targets)
            games.advance(values)

            rate = PEAK_RATE * min((turn + 1) / WARM_UP_TURNS, 1) * (1 - turn / turns) ** 1.5
            gradients = network.gradients(*memory.sample())
            for optimiser, gradient in zip(optimisers, gradients, strict=True):
                optimiser.step(gradient, rate)
    return network


def random_network(layout: Layout, rng: np.random.Generator) -> Network:
    network = Network.blank(layout)
    embedding, *hidden, _ = network.layers
    embedding[:] = rng.normal(0, 0.1, embedding.shape)
    for layer in hidden:
        layer[:-1] = rng.normal(0, 0.7 / len(layer) ** 0.5, layer[:-1].shape)
    return network


class _Games:
    """Games that wander through the positions worth knowing, and some odd ones."""

    def __init__(self, layout: Layout, rng: np.random.Generator) -> None:
        self._layout = layout
        self._rng = rng
        self.positions = self._starts(GAMES)

    def advance(self, values: Floats) -> None:
        games = np.arange(GAMES)
        rolls = self._rng.choice(len(ROLLS), (GAMES, _THROWS_A_TURN), p=ROLL_CHANCES)
        offered = CHOICES[rolls].reshape(GAMES, -1)
        chosen = offered[games, np.take_along_axis(values, offered, axis=1).argmax(axis=1)]
        wild = self._rng.random(GAMES) < RANDOM_MOVES
        chosen[wild] = self._rng.integers(RESULT_COUNT, size=wild.sum())
        after, won = successors(self._layout, self.positions)
        self.positions, ended = after[games, chosen], won[games, chosen]
        self.positions[ended] = self._starts(int(ended.sum()))

    def _starts(self, count: int) -> Positions:
        ends = self._layout.ends
        cows: Positions = self._rng.integers(-ends, ends + 1, (count, BEAMS), np.int8)
        cows[self._layout.ended(cows) | (self._rng.random(count) > RANDOM_STARTS)] = 0
        return cows


class _Memory:
    """The positions of the last few turns, with the values found for them."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._turns = 0
        self._positions = np.zeros((REMEMBERED_TURNS, GAMES, BEAMS), np.int8)
        self._targets = np.zeros((REMEMBERED_TURNS, GAMES), np.float32)

    def add(self, positions: Positions, targets: Floats) -> None:
        slot = self._turns % REMEMBERED_TURNS
        self._positions[slot], self._targets[slot] = positions, targets
        self._turns += 1

    def sample(self) -> tuple[Positions, Floats]:
        picked = self._rng.integers(min(self._turns, REMEMBERED_TURNS) * GAMES, size=BATCH)
        positions = self._positions.reshape(-1, BEAMS)[picked]
        positions[::2] = positions[::2, MIRROR]
        return positions, self._targets.reshape(-1)[picked]
