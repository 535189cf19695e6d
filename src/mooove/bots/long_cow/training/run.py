"""A run of training. It can stop, and go on to the very same weights."""

import io
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mooove.bots.long_cow.training import league
from mooove.bots.long_cow.training.bench import Role
from mooove.bots.long_cow.training.field import Field
from mooove.bots.long_cow.training.gradients import LEAGUE_WEIGHT, gradients
from mooove.bots.long_cow.value.shapes import DEPTH, SHAPES, STAGES
from mooove.bots.optimiser import Soap, rates
from mooove.bots.weight_files import Layers
from mooove.core.errors import InputError
from mooove.core.files import naming, replacing
from mooove.core.rng import new_rng
from mooove.solver.simd import Floats

BATCH, THREADS = 4800, 2
"""The threads are as many on any computer, so that a seed gives the same weights."""
COMPARED_SHARE = 0.8
"""Of a duel's decisions."""
TURNS_BETWEEN_SELVES, PAST_SELVES = 1000, 8


class Settings(NamedTuple):
    tables: league.Tables
    rate: float
    opponents: league.Opponents = league.opponent
    ramp: float = 0.25
    """Comparisons come in over this share of the run, since a beginner gains little by them."""
    draws_ahead: int = 2
    """Of a comparison. Further ahead it has more luck in it, and less of the network's errors."""
    reach: float = 1.0
    """The gestures compared are within so many points of the best."""
    league_weight: float = LEAGUE_WEIGHT
    extra_endings: int = 0
    """After each whole game, so many teach only their ending."""


class Run:
    def __init__(self, settings: Settings, turns: int, seed: int, start: Layers) -> None:
        self._settings, self.length, self._seed = settings, turns, seed
        self.layers = tuple(layer.astype(np.float32) for layer in start[: len(SHAPES)])
        self.done = 0
        self._optimisers = [Soap(layer) for layer in self.layers]
        self._past_selves: list[Layers] = []
        self._fields = [Field() for _ in range(THREADS)]

    def turns(self) -> Iterator[int]:
        """Takes each turn that is left: one batch of games, and one step of the optimiser."""
        with ThreadPoolExecutor(THREADS) as pool:
            for rate in rates(self.length, self._settings.rate, self.done):
                list(pool.map(self._play_batch, range(THREADS)))
                list(pool.map(self._learn, range(STAGES), repeat(rate)))
                self.done += 1
                if self.done % TURNS_BETWEEN_SELVES == 0:
                    newest = tuple(layer.copy() for layer in self.layers)
                    self._past_selves = [*self._past_selves, newest][-PAST_SELVES:]
                yield self.done

    def _play_batch(self, thread: int) -> None:
        rng = np.random.default_rng([self._seed, 1, self.done, thread])
        field, bench = self._fields[thread], self._fields[thread].bench
        bench.count, bench.deals, bench.scratch.rng = 0, new_rng(rng), new_rng(rng)
        settings, games = self._settings, 0
        bench.is_learning = True
        bench.draws_ahead, bench.reach = settings.draws_ahead, settings.reach
        compared_share = COMPARED_SHARE * min(self.done / (settings.ramp * self.length), 1)
        field.role_for(self.layers, Role.LEARNER)
        while bench.count < BATCH // THREADS:
            game = settings.tables(rng)
            seats = range(game.players)
            other = settings.opponents(game, self._past_selves, rng)
            if other:
                field.seat(seats, field.role_for(other, Role.RIVAL), other)
            field.seat([int(rng.integers(game.players))] if other else seats, Role.LEARNER, ())
            field.expect(Role.LEARNER, league.strong_share(other, rng))
            field.expect(Role.RIVAL, rng.random())
            bench.is_even, bench.compared_share = not other, compared_share / (game.players - 1)
            bench.learns_only_ending = games % (settings.extra_endings + 1) > 0
            field.play(game.ruleset.new_state(), 1)
            games += 1

    def _learn(self, stage: int, rate: float) -> None:
        batches = [field.lessons(stage) for field in self._fields]
        inputs, lessons = map(np.concatenate, zip(*batches, strict=True))
        own = slice(stage * DEPTH, (stage + 1) * DEPTH)
        found = gradients(self.layers[own], inputs, lessons, self._settings.league_weight)
        for optimiser, gradient in zip(self._optimisers[own], found, strict=True):
            optimiser.step(gradient, rate, self.done + 1)

    def _arrays(self) -> list[Floats]:
        return [*self.layers, *(array for each in self._optimisers for array in each.arrays())]

    def save(self, path: Path) -> None:
        past = [layer for layers in self._past_selves for layer in layers]
        with replacing(path, private=True) as file:
            np.savez(file, *self._arrays(), *past, done=self.done)

    def resume(self, path: Path) -> None:
        with naming(path):
            data = io.BytesIO(path.read_bytes())
            try:
                saved = np.load(data)
                arrays = iter([saved[f"arr_{number}"] for number in range(len(saved) - 1)])
                for own in self._arrays():
                    own[:] = next(arrays)
                self.done = int(saved["done"])
            except Exception:  # A damaged zip or array header raises errors of a dozen kinds.
                raise InputError(
                    "This unfinished run is damaged. Delete it to begin again."
                ) from None
        self._past_selves = list(zip(*[arrays] * len(SHAPES), strict=False))


def new_layers(seed: int) -> Layers:
    """Those of a network that knows nothing."""
    rng = np.random.default_rng(seed)
    layers = tuple(np.zeros(shape, np.float32) for shape in SHAPES)
    for number, layer in enumerate(layers, 1):
        if number % DEPTH:
            layer[:-1] = rng.normal(0, len(layer) ** -0.5, layer[:-1].shape)
    return layers
