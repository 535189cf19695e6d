"""`mooove train`: the Cosmic Cows expert's weights for any board."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mooove.cli.flags import AsJson, Preset, RuleFile, Settings, chosen_game, print_json
from mooove.cli.outputs import check_output
from mooove.core.errors import printable
from mooove.core.files import make_data_subfolder, naming, try_writing_in

if TYPE_CHECKING:
    from mooove.bots.cosmic_cows.trial import Trial

SHIPPED_SEED = 1
SHIPPED_TURNS = 50_000
_TURNS_AVERAGED = 20


def train(
    turns: Annotated[
        int, typer.Option(min=1, max=10**7, help="How long to train. 10,000 plays very well.")
    ] = SHIPPED_TURNS,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the weights here, not where the expert looks."),
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed makes the same weights.")] = SHIPPED_SEED,
    preset: Preset = None,
    rules: RuleFile = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Teach the Cosmic Cows expert a board. It uses the new weights if they measure no weaker."""
    from statistics import fmean

    from mooove.bots.cosmic_cows import training, weights
    from mooove.bots.cosmic_cows.weight_files import write_network
    from mooove.cli.progress import progress_bar
    from mooove.core.compiled import require_numba
    from mooove.solver.analyst import Analyst
    from mooove.solver.positions import Layout, OneTurnDeeper

    game = chosen_game("cosmic-cows", preset, rules, settings)
    layout = Layout.of(game.options)
    require_numba()
    _check_room(out, [rules, weights.own_weights(layout)])
    errors: list[float] = []
    with progress_bar() as show:

        def report(error: float) -> None:
            errors.append(error)
            show(f"Training for {layout}", len(errors) / turns)

        network = training.train(layout, turns, seed, report)
    if out:
        path, trial = out.expanduser(), None
        write_network(path, network)
    else:
        print("Playing the new weights against the expert as it is.", file=sys.stderr)
        path, trial = weights.offer_weights(network)

    error = fmean(errors[-_TURNS_AVERAGED:])
    first = Analyst(OneTurnDeeper(network)).first_player_wins(game.new_state().view(None))
    if as_json:
        answer = {"weights": str(path), "error": error, "first_player_wins": first}
        used = trial is not None and trial.is_passed
        print_json(answer | {"used": used, "trial": trial and trial.model_dump()})
        return
    print(f"The network is {100 * error:.2f} points from its own one-turn search, on average.")
    print(f"It expects the first player to win {first:.1%}.")
    print(f"Wrote {printable(path)}." if trial is None else _verdict(trial, printable(path)))


def _check_room(out: Path | None, inputs: list[Path | None]) -> None:
    from mooove.bots.cosmic_cows.weight_files import is_weights_file
    from mooove.bots.cosmic_cows.weights import FOLDER

    folder = out.expanduser().parent if out else make_data_subfolder(FOLDER)
    with naming(out or folder):
        folder.mkdir(parents=True, exist_ok=True)
        try_writing_in(folder)
    if out:
        check_output(out, "weights from `mooove train`", is_weights_file, inputs)


def _verdict(trial: "Trial", path: str) -> str:
    measured = (
        f"Against the expert as it was, it won {trial.win_rate:.2%} of {trial.games} games, with "
        f"luck taken out.\nIts win chances were off by {100 * trial.error:.1f} points a game, and "
        f"the expert's by {100 * trial.old_error:.1f}.\n"
    )
    if trial.is_passed:
        return f"{measured}The expert now uses {path}. Delete that to undo this."
    if trial.finished < trial.games:
        measured += f"Only {trial.finished} of the games came to an end.\n"
    return f"{measured}So the expert stays as it was. The new weights are kept in {path}."
