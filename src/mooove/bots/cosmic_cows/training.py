"""Fitted value iteration: the network learns to agree with itself one exact turn later."""

import numpy as np

from mooove.bots.cosmic_cows.network import Network
from mooove.bots.optimiser import Soap, rates
from mooove.bots.training import Trained
from mooove.core.game import Game
from mooove.core.progress import Progress
from mooove.games.cosmic_cows.pulls import BEAMS
from mooove.solver.analyst import Analyst
from mooove.solver.dice_tables import CHOICES, RESULT_COUNT, ROLL_CHANCES, ROLLS
from mooove.solver.layout import Layout
from mooove.solver.positions import MIRROR, OneTurnDeeper, Positions, result_values, successors
from mooove.solver.simd import Floats
from mooove.solver.turn import turn_values

USUAL_TURNS = 50_000
GAMES = 256
REMEMBERED_TURNS = 64
BATCH = 1024
PEAK_RATE = 0.005
RANDOM_MOVES = 0.2
RANDOM_STARTS = 0.25

# The best pull in this many throws is about as good as a well-played turn, and far cheaper.
_THROWS_A_TURN = 10
_TURNS_AVERAGED = 20


def usual_turns(_: Game) -> int:
    return USUAL_TURNS


def train_for(game: Game, turns: int, seed: int, progress: Progress) -> Trained:
    errors: list[float] = []

    def report(error: float) -> None:
        errors.append(error)
        progress(len(errors) / turns)

    network = train(Layout.of(game.options), turns, seed, report)
    error = float(np.mean(errors[-_TURNS_AVERAGED:]))
    first = Analyst(OneTurnDeeper(network)).first_player_wins(game.new_state().view(None))
    summary = (
        f"The network is {100 * error:.2f} points from its own one-turn search, on average.\n"
        f"It expects the first player to win {first:.1%}."
    )
    return Trained(network.layers, {"error": error, "first_player_wins": first}, summary)


def train(layout: Layout, turns: int, seed: int, report: Progress) -> Network:
    """After each turn, `report` hears how far the network was from its own one-turn search."""
    rng = np.random.default_rng(seed % 2**64)
    network = random_network(layout, rng)
    games = _Games(layout, rng)
    memory = _Memory(rng)
    optimisers = [*map(Soap, network.layers)]
    for number, rate in enumerate(rates(turns, PEAK_RATE), 1):
        values = result_values(network, games.positions)
        targets = turn_values(values)
        report(float(np.abs(network.win_chances(games.positions) - targets).mean()))
        memory.add(games.positions, targets)
        games.advance(values)
        gradients = network.gradients(*memory.sample())
        for optimiser, gradient in zip(optimisers, gradients, strict=True):
            optimiser.step(gradient, rate, number)
    return network


def random_network(layout: Layout, rng: np.random.Generator) -> Network:
    network = Network.of(layout)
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
