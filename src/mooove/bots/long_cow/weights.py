"""Which network the expert uses. The package's one serves any rules."""

import functools
import hashlib
import json
from pathlib import Path

from mooove.bots.long_cow.house_rules import are_familiar
from mooove.bots.long_cow.value.shapes import FIRST_UNITS, SHAPES
from mooove.bots.weight_files import Layers
from mooove.bots.weights import Trial, Weights
from mooove.core.compiled import require_numba
from mooove.core.errors import InputError
from mooove.core.game import Game
from mooove.games import load

SHIPPED = Path(__file__).with_name("shipped") / "any-rules.npz"
ANY_RULES = "any"


@functools.lru_cache(maxsize=16)
def weights_for(game: Game) -> Weights:
    rules = ANY_RULES if is_standard_duel(game) else _rules_of(game)
    digest = hashlib.sha256(rules.encode()).hexdigest()[:12]
    return Weights(
        label="ruleset",
        rules=rules,
        shapes=SHAPES,
        # Files for the smaller networks of earlier releases have other names, and are left alone.
        file_stem=f"long-cow-{FIRST_UNITS}-{game.players}-{digest}",
        shipped_file=SHIPPED,
        run_trial=functools.partial(_run_trial, game),
        shipped_rules=ANY_RULES,
        shipped_are_good=are_familiar(game.ruleset.options),
        search_shapes=SHAPES,
    )


def is_standard_duel(game: Game) -> bool:
    return _rules_of(game) == _rules_of(load(game.name))


def _rules_of(game: Game) -> str:
    """The network sees a bonus as part of the score."""
    options = game.options.model_dump(exclude={"bonus_points", "head_start"})
    return json.dumps(options, sort_keys=True)


def find_layers(game: Game) -> Layers:
    return weights_for(game).strongest() or shipped_layers()


def for_weak_duels(layers: Layers) -> Layers:
    """The layers that went on to learn duels against weak players, or else the usual ones."""
    return layers[-len(SHAPES) :]


@functools.cache
def shipped_layers() -> Layers:
    try:
        return weights_for(load("long-cow")).read(SHIPPED)
    except InputError:
        raise InputError(
            "The Long Cow expert's weights are damaged. Install mooove again."
        ) from None


def _run_trial(game: Game, new: Layers, old: Layers | None) -> Trial:
    require_numba()
    from mooove.bots.long_cow.training import trial  # which players never need

    return trial.run_trial(game, new, old or shipped_layers())
