"""`mooove arena`: a tournament between bots."""

import contextlib
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mooove.cli.flags import (
    AsJson,
    GameName,
    Preset,
    RuleFile,
    Seed,
    Settings,
    chosen_game,
    print_json,
)
from mooove.cli.lab_flags import Games, Scheduler, Workers
from mooove.core.errors import InputError

if TYPE_CHECKING:
    from mooove.match import Record

Bots = Annotated[
    list[str],
    typer.Argument(
        metavar="BOT...",
        help="One for each seat: random, gentle, casual, expert, perfect or FILE.py:CLASS.",
    ),
]
SolvedTable = Annotated[
    Path | None, typer.Option(metavar="FILE", help="From `mooove solve`, for the bot perfect.")
]


def arena(
    game: GameName,
    bots: Bots,
    games: Games = 200,
    seed: Seed = None,
    preset: Preset = None,
    rules: RuleFile = None,
    settings: Settings = None,
    table: SolvedTable = None,
    workers: Workers = 1,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, each deal from every seat, and report who is stronger."""
    from mooove.bots.suitability import weakness_notices
    from mooove.cli.progress import progress_bar
    from mooove.lab.arena.entrants import PERFECT, enter
    from mooove.lab.arena.summary import print_standings
    from mooove.lab.arena.tournament import Foul, Tournament
    from mooove.lab.runner import chosen_seed, open_executor

    if len(bots) < 2:
        raise InputError("Name a bot for each seat, as in: mooove arena long-cow expert casual")
    chosen = chosen_game(game, preset, rules, settings, players=len(bots))
    with contextlib.redirect_stdout(sys.stderr):
        entrants = [enter(name, chosen, table) for name in bots]
    names = [entrant.name for entrant in entrants]
    if table and PERFECT not in names:
        raise InputError("--table is for the bot perfect, which is not among those named.")
    notices = weakness_notices(names, [chosen])
    tournament = Tournament(chosen, entrants, chosen_seed(seed))
    try:
        with open_executor(workers, scheduler) as executor, progress_bar() as show:
            standings = tournament.run(executor, games, lambda share: show("Playing", share))
    except Foul as foul:
        path = _keep(foul.record, f"arena-{tournament.seed}-game-{foul.game_number}.json")
        raise InputError(f"{foul} The record up to then is in {path}") from None

    interrupted = standings.games < games
    if as_json:
        options = chosen.options.model_dump(mode="json")
        heading = {"game": chosen.name, "options": options, "seed": tournament.seed}
        print_json(heading | standings.to_json() | {"interrupted": interrupted, "notices": notices})
    elif standings.games:
        print_standings(tournament, standings)
        for notice in notices:
            print(f"\n{notice}")
    if interrupted:
        raise KeyboardInterrupt


def _keep(record: "Record", name: str) -> Path:
    """Save a record here, or among temporary files if it cannot go here or the name is taken."""
    path = Path(name)
    with contextlib.suppress(InputError, OSError):
        if not path.exists():
            record.save(path)
            return path
    path = Path(tempfile.mkdtemp(prefix="mooove-"), "record.json")
    record.save(path)
    return path
