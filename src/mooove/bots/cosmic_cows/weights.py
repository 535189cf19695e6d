"""Which boards the expert has a network for."""

from dataclasses import astuple
from pathlib import Path

from mooove.bots.cosmic_cows.heuristic import RuleOfThumb
from mooove.bots.cosmic_cows.network import Network, shapes_for
from mooove.bots.cosmic_cows.trial import run_trial
from mooove.bots.weight_files import Layers
from mooove.bots.weights import Weights
from mooove.core.game import Game
from mooove.solver.positions import Judge, Layout

SHIPPED = Path(__file__).with_name("shipped")


def weights_for(game: Game) -> Weights:
    layout = Layout.of(game.options)
    return Weights(
        label="board",
        rules=astuple(layout),
        shapes=shapes_for(layout),
        file_stem=layout.file_stem,
        shipped_file=SHIPPED / f"{layout.file_stem}.npz",
        run_trial=lambda new, old: run_trial(judge_of(game, new), judge_of(game, old)),
    )


def judge_of(game: Game, layers: Layers | None) -> Judge:
    layout = Layout.of(game.options)
    return Network.of(layout, layers) if layers else RuleOfThumb(layout)
