"""`mooove train`: an expert's weights for any rules."""

import sys
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Annotated

import typer

from mooove.cli.flags import AsJson, GameName, Preset, RuleFile, Settings, chosen_game, print_json
from mooove.cli.outputs import check_output
from mooove.core.errors import InputError, printable
from mooove.core.files import make_data_subfolder, naming, try_writing_in

if TYPE_CHECKING:
    from mooove.bots.weights import Trial, Weights
    from mooove.core.game import Game

SHIPPED_SEED = 1


def train(
    game: GameName = "cosmic-cows",
    turns: Annotated[
        int | None, typer.Option(min=1, max=10**7, help="How long to train. 10,000 plays well.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the weights here, not where the expert looks."),
    ] = None,
    heuristic: Annotated[
        bool, typer.Option("--heuristic", help="Tune the heuristic instead, and print it as TOML.")
    ] = False,
    beliefs: Annotated[
        bool, typer.Option("--beliefs", help="Fit its guesses at hidden hands instead, for --out.")
    ] = False,
    seed: Annotated[int, typer.Option(help="The same seed makes the same weights.")] = SHIPPED_SEED,
    preset: Preset = None,
    rules: RuleFile = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Teach an expert a set of rules. It uses the new weights if they measure no weaker.

    A Long Cow run that was stopped goes on when you give the same command again.
    """
    from mooove.cli.progress import progress_bar
    from mooove.core.compiled import require_numba

    chosen = chosen_game(game, preset, rules, settings)
    require_numba()
    training = _module(chosen, "training")
    if beliefs:
        if not out or heuristic or preset or rules or settings:
            raise InputError("--beliefs needs --out, and takes neither --heuristic nor any rules.")
        return _fit_beliefs(training, chosen, turns, seed, out, as_json)
    if heuristic:
        if out:
            raise InputError("--out is for a network's weights. --heuristic prints its own.")
        return _tune(training, chosen, turns, seed, as_json)
    weights: Weights = _module(chosen, "weights").weights_for(chosen)
    kind = "this game's weights from `mooove train`"
    _check_room(out, weights.label, kind, [rules, weights.own_file])
    with progress_bar() as show:
        layers, figures, summary, saves = training.train_for(
            chosen,
            turns or training.usual_turns(chosen),
            seed,
            lambda share: show("Training", share),
        )
    if out:
        path, trial = out.expanduser(), None
        weights.write(path, layers)
    else:
        print("Playing the new weights against the expert as it is.", file=sys.stderr)
        path, trial = weights.offer(layers)
    for saved in saves:
        saved.unlink(missing_ok=True)
    if as_json:
        measured = trial and trial.model_dump(exclude_unset=True)
        used = trial is not None and trial.is_passed
        return print_json({"weights": str(path), **figures, "used": used, "trial": measured})
    print(summary)
    print(f"Wrote {printable(path)}." if trial is None else _verdict(trial, printable(path)))
    return None


def _module(game: "Game", name: str) -> ModuleType:
    from mooove.bots.suitability import game_module

    if module := game_module(game, name):
        return module
    raise InputError(f"The {game.ruleset.title} expert has nothing to train.")


def _tune(training: ModuleType, game: "Game", turns: int | None, seed: int, as_json: bool) -> None:
    from mooove.cli.progress import progress_bar

    if not hasattr(training, "tune_for"):
        raise InputError(f"The {game.ruleset.title} expert has no heuristic to tune.")
    with progress_bar() as show:
        text, wins = training.tune_for(
            game, turns or training.USUAL_GENERATIONS, seed, lambda share: show("Tuning", share)
        )
    if as_json:
        print_json({"parameters": text, "win_rate": wins})
    else:
        print(f"# These win {wins:.1%} of games at a table of the present ones.\n{text}", end="")


def _fit_beliefs(
    training: ModuleType, game: "Game", turns: int | None, seed: int, out: Path, as_json: bool
) -> None:
    from mooove.bots.weight_files import write_layers
    from mooove.cli.progress import progress_bar

    if not hasattr(training, "fit_beliefs"):
        raise InputError(f"The {game.ruleset.title} expert has no hidden hands to guess.")
    label, path = training.belief_weights.LABEL, out.expanduser()
    _check_room(out, label, "beliefs from `mooove train --beliefs`", [])
    with progress_bar() as show:
        layers, figures, summary, _ = training.fit_beliefs(
            turns or training.USUAL_BELIEF_TURNS, seed, lambda share: show("Fitting", share)
        )
    write_layers(path, layers, label, training.belief_weights.RULES, private=False)
    if as_json:
        print_json({"weights": str(path), **figures})
    else:
        print(f"{summary}\nWrote {printable(path)}.")


def _check_room(out: Path | None, label: str, kind: str, inputs: list[Path | None]) -> None:
    from mooove.bots.weight_files import is_weights_file
    from mooove.bots.weights import FOLDER

    folder = out.expanduser().parent if out else make_data_subfolder(FOLDER)
    with naming(out or folder):
        folder.mkdir(parents=True, exist_ok=True)
        try_writing_in(folder)
    if out:
        check_output(out, kind, lambda path: is_weights_file(path, label), inputs)


def _verdict(trial: "Trial", path: str) -> str:
    measured = f"Against the expert as it was, it won {trial.win_rate:.2%} of {trial.games} games"
    if trial.old_error:
        measured += (
            f", with luck taken out.\nIts win chances were off by {100 * trial.error:.1f} points a "
            f"game, and the expert's by {100 * trial.old_error:.1f}"
        )
    if trial.is_passed:
        return f"{measured}.\nThe expert now uses {path}. Delete that to undo this."
    if trial.finished < trial.games:
        measured += f".\nOnly {trial.finished} of the games came to an end"
    return f"{measured}.\nSo the expert stays as it was. The new weights are kept in {path}."
