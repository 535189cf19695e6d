"""Training for `mooove train`: from nothing for any rules, or onward for one set of them."""

import hashlib
from collections.abc import Iterator
from typing import Any

from mooove.bots.long_cow.heuristic.parameters import tuned_weights
from mooove.bots.long_cow.training import league
from mooove.bots.long_cow.training.field import Contender, Field
from mooove.bots.long_cow.training.run import Run, new_layers
from mooove.bots.long_cow.value.shapes import DEPTH
from mooove.bots.long_cow.weights import is_standard_duel, shipped_layers, weights_for
from mooove.bots.training import Trained
from mooove.bots.weight_files import Layers
from mooove.core.files import make_data_subfolder
from mooove.core.game import Game
from mooove.core.progress import Progress

TURNS_FROM_NOTHING, TURNS_ONWARD = 18_750, 3_000
ENDINGS_SHARE = 0.2
FIRST_RATE, ENDINGS_RATE, ONWARD_RATE = 0.002, 0.0006, 0.0003
TURNS_BETWEEN_SAVES = 250
MOST_TEST_GAMES = 2000
FOLDER = "training"


def usual_turns(game: Game) -> int:
    return TURNS_FROM_NOTHING if is_standard_duel(game) else TURNS_ONWARD


def stages(
    tables: league.Tables,
    turns: int,
    seed: int,
    start: Layers | None = None,
    only_opponent: Contender | None = None,
) -> Iterator[Run]:
    """The run for whole games, and once the caller has finished that, the run for endings."""
    late = int(turns * ENDINGS_SHARE)
    rate, layers = (ONWARD_RATE, start[:DEPTH]) if start else (FIRST_RATE, new_layers(seed))
    yield (first := Run(tables, turns - late, seed, rate, layers, (), only_opponent))
    rate, layers = (ONWARD_RATE, start[DEPTH:]) if start else (ENDINGS_RATE, first.layers)
    yield Run(tables, late, seed + 1, rate, layers, first.layers, only_opponent)


def train_for(game: Game, turns: int, seed: int, progress: Progress) -> Trained:
    """A run that was stopped goes on from its last save."""
    seed %= 2**64
    if is_standard_duel(game):
        runs = stages(league.every_table(seed), turns, seed)
    else:
        runs = stages(lambda _: game, turns, seed, shipped_layers())
    name = hashlib.sha256(f"{weights_for(game).rules} {turns} {seed}".encode()).hexdigest()[:12]
    saves, before = [], 0
    layers: Layers = ()
    for stage, run in enumerate(runs, 1):
        saves.append(saved := make_data_subfolder(FOLDER) / f"long-cow-{name}-{stage}.npz")
        if saved.exists():
            run.resume(saved)
        for done in run.turns():
            if done % TURNS_BETWEEN_SAVES == 0:
                run.save(saved)
            progress((before + done) / turns)
        layers, before = (*layers, *run.layers), run.done
    games = min(10 * turns, MOST_TEST_GAMES)
    share = Field().win_rate(game, layers, tuned_weights(game.players), games)
    summary = f"With no search, it won {share:.1%} of {games:,} games against the rule of thumb."
    halved: tuple[Any, ...] = tuple(layer.astype("float16") for layer in layers)
    return Trained(halved, {"wins_without_search": share}, summary, saves)
