"""Training for `mooove train`: from nothing for any rules, or onward for one set of them."""

import hashlib
from typing import Any

from mooove.bots.long_cow.heuristic.parameters import tuned_weights
from mooove.bots.long_cow.training import league
from mooove.bots.long_cow.training.field import Field
from mooove.bots.long_cow.training.run import Run, new_layers
from mooove.bots.long_cow.weights import is_standard_duel, shipped_layers, weights_for
from mooove.bots.training import Trained
from mooove.core.files import make_data_subfolder
from mooove.core.game import Game
from mooove.core.progress import Progress

TURNS_FROM_NOTHING, TURNS_ONWARD = 25_000, 1_000
FIRST_RATE, ONWARD_RATE = 0.002, 0.0003
TURNS_BETWEEN_SAVES = 250
MOST_TEST_GAMES = 2000
FOLDER = "training"


def usual_turns(game: Game) -> int:
    return TURNS_FROM_NOTHING if is_standard_duel(game) else TURNS_ONWARD


def train_for(game: Game, turns: int, seed: int, progress: Progress) -> Trained:
    """A run that was stopped goes on from its last save."""
    seed %= 2**64
    if is_standard_duel(game):
        run = Run(league.every_table(seed), turns, seed, FIRST_RATE, new_layers(seed))
    else:
        run = Run(lambda _: game, turns, seed, ONWARD_RATE, shipped_layers())
    name = hashlib.sha256(f"{weights_for(game).rules} {turns} {seed}".encode()).hexdigest()[:12]
    saved = make_data_subfolder(FOLDER) / f"long-cow-{name}.npz"
    if saved.exists():
        run.resume(saved)
    for done in run.turns():
        if done % TURNS_BETWEEN_SAVES == 0:
            run.save(saved)
        progress(done / turns)
    games = min(10 * turns, MOST_TEST_GAMES)
    share = Field().win_rate(game, run.layers, tuned_weights(game.players), games)
    summary = f"With no search, it won {share:.1%} of {games:,} games against the rule of thumb."
    halved: tuple[Any, ...] = tuple(layer.astype("float16") for layer in run.layers)
    return Trained(halved, {"wins_without_search": share}, summary, [saved])
