"""Which rules the expert has a network for."""

import functools
import hashlib
import json
from pathlib import Path

from mooove.bots.long_cow.value.network import SHAPES
from mooove.bots.weight_files import Layers
from mooove.bots.weights import Trial, Weights
from mooove.core.compiled import require_numba
from mooove.core.errors import InputError
from mooove.core.game import Game
from mooove.games import load
from mooove.games.long_cow.options import LongCowOptions

SHIPPED = Path(__file__).with_name("shipped")


@functools.lru_cache(maxsize=16)
def weights_for(game: Game) -> Weights:
    """One file fits every crowd, but each size of table has its own trial of it."""
    table = "duel" if game.players == 2 else "crowd"
    # A bonus changes no network's forecast, and switches that are off keep old files' names.
    options = game.options.model_dump(exclude={"bonus_points", "head_start"})
    options = {name: value for name, value in options.items() if value is not False}
    rules = json.dumps(options | {"players": table}, sort_keys=True)
    is_standard = options.items() <= LongCowOptions(players=game.players).model_dump().items()
    is_standard &= not ({"cattle_trade", "free_wilds"} & options.keys())
    return Weights(
        label="ruleset",
        rules=rules,
        shapes=SHAPES,
        file_stem=f"long-cow-{game.players}-{hashlib.sha256(rules.encode()).hexdigest()[:12]}",
        shipped_file=SHIPPED / f"{table}.npz" if is_standard else None,
        run_trial=functools.partial(_run_trial, game),
    )


def find_layers(game: Game) -> Layers | None:
    return weights_for(game).strongest()


def nearest_layers(game: Game) -> Layers:
    """For a search that cannot do without a network: if need be, that for the standard rules."""
    layers = find_layers(game) or find_layers(load(game.name, players=game.players))
    if layers is None:
        raise InputError("The Long Cow expert's weights are damaged. Install mooove again.")
    return layers


def _run_trial(game: Game, new: Layers, old: Layers | None) -> Trial:
    require_numba()
    from mooove.bots.long_cow.training import trial  # which players never need

    return trial.run_trial(game, new, old)
