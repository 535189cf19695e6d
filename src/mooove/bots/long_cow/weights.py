"""Which rules the expert has a network for."""

import functools
import hashlib
import json
from pathlib import Path

from mooove.bots.long_cow.training.trial import run_trial
from mooove.bots.long_cow.value.network import SHAPES
from mooove.bots.weight_files import Layers
from mooove.bots.weights import Weights
from mooove.core.game import Game
from mooove.games.long_cow.options import LongCowOptions

SHIPPED = Path(__file__).with_name("shipped")


@functools.lru_cache(maxsize=16)
def weights_for(game: Game) -> Weights:
    """One file fits every crowd, but each size of table has its own trial of it."""
    table = "duel" if game.players == 2 else "crowd"
    rules = json.dumps(game.options.model_dump() | {"players": table}, sort_keys=True)
    is_standard = game.options == LongCowOptions(players=game.players)
    return Weights(
        label="ruleset",
        rules=rules,
        shapes=SHAPES,
        file_stem=f"long-cow-{game.players}-{hashlib.sha256(rules.encode()).hexdigest()[:12]}",
        shipped_file=SHIPPED / f"{table}.npz" if is_standard else None,
        run_trial=functools.partial(run_trial, game),
    )


def find_layers(game: Game) -> Layers | None:
    return weights_for(game).strongest()
