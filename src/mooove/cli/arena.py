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
        help="One for each seat, or more for a league: random, gentle, casual, expert, perfect or "
        "FILE.py:CLASS. Add settings as in expert:effort=1000.",
    ),
]
SolvedTable = Annotated[
    Path | None, typer.Option(metavar="FILE", help="From `mooove solve`, for the bot perfect.")
]
SaveFolder = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Keep every game's record in this folder.")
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
    save: SaveFolder = None,
    workers: Workers = 1,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, each deal from every seat, and report who is stronger."""
    from mooove.bots.suitability import weakness_notices
    from mooove.cli.progress import progress_bar
    from mooove.lab.arena.entrants import PERFECT, enter
    from mooove.lab.arena.saving import RecordFolder, record_name
    from mooove.lab.arena.summary import print_standings
    from mooove.lab.arena.tournament import Foul, Tournament
    from mooove.lab.runner import chosen_seed, open_executor

    if len(bots) < 2:
        raise InputError("Name a bot for each seat, as in: mooove arena long-cow expert casual")
    chosen = chosen_game(game, preset, rules, settings, players=_seats_for(game, len(bots)))
    with contextlib.redirect_stdout(sys.stderr):
        entrants = [enter(name, chosen, table) for name in bots]
    names = [entrant.name for entrant in entrants]
    if table and PERFECT not in names:
        raise InputError("--table is for the bot perfect, which is not among those named.")
    notices = weakness_notices(names, [chosen])
    seed = chosen_seed(seed)
    folder = RecordFolder(save.expanduser(), seed) if save else None
    tournament = Tournament(chosen, entrants, seed, folder.keep if folder else None)
    if folder:
        folder.prepare()
    try:
        with open_executor(workers, scheduler) as executor, progress_bar() as show:
            standings = tournament.run(executor, games, lambda share: show("Playing", share))
    except Foul as foul:
        path = _keep(foul.record, record_name(seed, foul.game_number))
        raise InputError(f"{foul} The record up to then is in {path}") from None

    interrupted = standings.games < tournament.deals_for(games) * chosen.players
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


def _seats_for(game: str, bots: int) -> int | None:
    """A seat for each bot, unless the game has no table so large."""
    from mooove.games import load

    try:
        return load(game, players=bots).players
    except InputError:
        return None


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
