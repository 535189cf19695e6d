"""Training for `mooove train`: from nothing for any rules, or onward for one set of them."""

import hashlib
from pathlib import Path
from typing import Any

from mooove.bots.long_cow.heuristic.parameters import tuned_weights
from mooove.bots.long_cow.training import league
from mooove.bots.long_cow.training.field import Field
from mooove.bots.long_cow.training.run import Run, Settings, new_layers
from mooove.bots.long_cow.weights import is_standard_duel, shipped_layers, weights_for
from mooove.bots.training import Trained
from mooove.bots.weight_files import Layers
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


def weak_duels(seed: int) -> Settings:
    """For the search's own layers. Only the lead and the chance that it plays for stay true."""
    return Settings(
        tables=league.every_duel(seed),
        rate=0.0008,
        opponents=league.weak_opponent,
        ramp=0.001,
        draws_ahead=8,
        reach=0.7,
        league_weight=1.5,
        extra_endings=3,
    )


def train_for(game: Game, turns: int, seed: int, progress: Progress) -> Trained:
    """A run that was stopped goes on from its last save."""
    seed %= 2**64
    name = hashlib.sha256(f"{weights_for(game).rules} {turns} {seed}".encode()).hexdigest()[:12]
    saves = [make_data_subfolder(FOLDER) / f"long-cow-{name}{part}.npz" for part in ("", "-duels")]
    if is_standard_duel(game):
        run = Run(Settings(league.every_table(seed), FIRST_RATE), turns, seed, new_layers(seed))
        layers = _finish(run, saves[0], lambda share: progress(share / 2))
        run = Run(weak_duels(seed), -(-turns // 2), seed, layers)
        layers += _finish(run, saves[1], lambda share: progress((1 + share) / 2))
    else:
        run = Run(Settings(lambda _: game, ONWARD_RATE), turns, seed, shipped_layers())
        layers = _finish(run, saves[0], progress)
    games = min(10 * turns, MOST_TEST_GAMES)
    share = Field().win_rate(game, layers, tuned_weights(game.players), games)
    summary = f"With no search, it won {share:.1%} of {games:,} games against the rule of thumb."
    return Trained(layers, {"wins_without_search": share}, summary, saves)


def _finish(run: Run, saved: Path, progress: Progress) -> Layers:
    """Returns the layers at half precision, as a file holds them."""
    if saved.exists():
        run.resume(saved)
    for done in run.turns():
        if done % TURNS_BETWEEN_SAVES == 0:
            run.save(saved)
        progress(done / run.length)
    halved: tuple[Any, ...] = tuple(layer.astype("float16") for layer in run.layers)
    return halved
