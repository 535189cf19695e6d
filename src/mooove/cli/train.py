"""`mooove train`: the Cosmic Cows expert's weights for any board."""

from pathlib import Path
from typing import Annotated

import typer

from mooove.cli.flags import AsJson, Preset, RuleFile, Settings, chosen_game, print_json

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
    """Teach the Cosmic Cows expert a board. It uses the new weights from then on."""
    from statistics import fmean

    from mooove.bots.cosmic_cows import training, weights
    from mooove.cli.progress import progress_bar
    from mooove.solver.analyst import Analyst
    from mooove.solver.positions import Layout, OneTurnDeeper

    game = chosen_game("cosmic-cows", preset, rules, settings)
    layout = Layout.of(game.options)
    path = out.expanduser() if out else weights.own_weights(layout)
    weights.make_room(path)
    errors: list[float] = []
    with progress_bar() as show:

        def report(error: float) -> None:
            errors.append(error)
            show(f"Training for {layout}", len(errors) / turns)

        network = training.train(layout, turns, seed, report)
    weights.write_network(path, network)

    error = fmean(errors[-_TURNS_AVERAGED:])
    first = Analyst(OneTurnDeeper(network)).first_player_wins(game.new_state().view(None))
    if as_json:
        print_json({"weights": str(path), "error": error, "first_player_wins": first})
        return
    print(f"The network is {100 * error:.2f} points from its own one-turn search, on average.")
    print(f"It expects the first player to win {first:.1%}.")
    print(f"Wrote {path}." if out else f"The expert now uses {path}. Delete that to undo this.")
