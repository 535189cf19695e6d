"""Which boards the expert has a network for. Asking that needs no NumPy."""

from pathlib import Path

from mooove.bots.cosmic_cows.shapes import shapes_for
from mooove.bots.weight_files import Layers
from mooove.bots.weights import Trial, Weights
from mooove.core.game import Game
from mooove.solver.layout import Layout

SHIPPED = Path(__file__).with_name("shipped")


def weights_for(game: Game) -> Weights:
    layout = Layout.of(game.options)

    def run_trial(new: Layers, old: Layers | None) -> Trial:
        from mooove.bots.cosmic_cows import heuristic, trial

        return trial.run_trial(heuristic.judge_of(layout, new), heuristic.judge_of(layout, old))

    return Weights(
        label="board",
        rules=tuple(map(int, layout.options.values())),
        shapes=shapes_for(layout),
        file_stem=layout.file_stem,
        shipped_file=SHIPPED / f"{layout.file_stem}.npz",
        run_trial=run_trial,
    )
