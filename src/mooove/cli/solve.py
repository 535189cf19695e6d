"""`mooove solve`: exact values for a Cosmic Cows board."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mooove.cli.flags import AsJson, Preset, RuleFile, Settings, chosen_game, print_json
from mooove.cli.outputs import check_output
from mooove.core.errors import printable
from mooove.core.files import make_data_subfolder

if TYPE_CHECKING:
    from mooove.solver.layout import Layout
    from mooove.solver.table import Table


def solve(
    table: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep the values here, not in the data folder."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=1024, help="Threads to use; by default every core.")
    ] = None,
    max_memory: Annotated[
        float | None, typer.Option(min=0, metavar="GB", help="Refuse a board that needs more.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what the board needs, and stop.")
    ] = False,
    preset: Preset = None,
    rules: RuleFile = None,
    settings: Settings = None,
    seed: Annotated[int | None, typer.Option(help="Unused: solving draws no dice.")] = None,
    as_json: AsJson = False,
) -> None:
    """Solve a Cosmic Cows board exactly. Players never need this."""
    from mooove.core.compiled import require_numba
    from mooove.solver import resources
    from mooove.solver.analyst import Analyst
    from mooove.solver.index import Index
    from mooove.solver.layout import Layout
    from mooove.solver.solving import FOLDER, default_table, saved_table
    from mooove.solver.table import Work

    game = chosen_game("cosmic-cows", preset, rules, settings)
    index = Index(Layout.of(game.options))
    require_numba()
    path = table.expanduser() if table else default_table(index.layout)
    workers = workers or resources.cores()
    saved = saved_table(index.layout, path)
    work = saved.work if saved else Work()
    memory = resources.memory_bytes(index)
    answer: dict[str, Any] = {"positions": index.positions, "memory_bytes": memory}

    if not work.solved:
        if not dry_run:
            if not table:
                make_data_subfolder(FOLDER)
            check_output(path, "a table", lambda _: saved is not None, [rules])
            resources.check_room(index, path, None if max_memory is None else max_memory * 1e9)
        answer["likely_seconds"] = resources.likely_seconds(index, work.sweeps, workers)
        print(
            f"The board ({index.layout}) has {index.positions:,} positions. Solving it needs "
            f"{resources.spell_bytes(memory)} of memory and roughly "
            f"{resources.spell_seconds(answer['likely_seconds'])} with --workers {workers}.",
            file=sys.stdout if dry_run and not as_json else sys.stderr,
        )
        if dry_run:
            return print_json(answer) if as_json else None
        if work.updates:
            print(f"Resuming with sweep {work.sweeps + 1}.", file=sys.stderr)
        print(f"The values are kept in {printable(path)}.", file=sys.stderr)

    solved = _solve_in_view(index.layout, saved, path, workers)
    answer |= {
        "first_player_wins": Analyst(solved).first_player_wins(game.new_state().view(None)),
        "positions_per_second": solved.work.updates / solved.work.seconds,
        "sweeps": solved.work.sweeps,
        "table": str(path),
    }
    if as_json:
        return print_json(answer)
    print(f"With perfect play the first player wins {answer['first_player_wins']:.2%}.")
    print(
        f"That took {answer['sweeps']} sweeps, at "
        f"{answer['positions_per_second'] / 1e6:.1f} million positions a second."
    )
    return None


def _solve_in_view(layout: "Layout", saved: "Table | None", path: Path, workers: int) -> "Table":
    from mooove.cli.progress import progress_bar
    from mooove.solver.solving import solve

    try:
        with progress_bar() as show:

            def report(sweep: int, share: float, change: float | None) -> None:
                moved = "" if change is None else f" (the last moved values by up to {change:.5f})"
                show(f"Sweep {sweep}{moved}", share)

            return solve(layout, saved, path, workers, report)
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from the last save.", file=sys.stderr)
        raise
