"""`mooove play`: a game in the terminal."""

import signal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mooove.cli.flags import GAME, Preset, RuleFile, Seed, Settings, chosen_game
from mooove.core.errors import InputError
from mooove.core.files import naming
from mooove.games import GAME_NAMES, find_ruleset

if TYPE_CHECKING:
    from mooove.cli.terminal.game_loop import GameLoop
    from mooove.match import Record

_PLAYERS_HELP = (
    "One for each seat: human, random, gentle, casual, expert or FILE.py:CLASS. "
    "The default is you against casual."
)


def play(
    game: Annotated[str | None, GAME] = None,
    players: Annotated[
        list[str] | None, typer.Argument(metavar="PLAYER", help=_PLAYERS_HELP)
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game's record in this file.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Carry on with a saved game.")
    ] = None,
    hints: Annotated[bool, typer.Option("--hints", help="Allow hints between people.")] = False,
    seed: Seed = None,
    preset: Preset = None,
    rules: RuleFile = None,
    settings: Settings = None,
) -> None:
    """Play a game in the terminal, against friends or bots."""
    from mooove.bots.playing import split_seed
    from mooove.cli.outputs import is_same_file
    from mooove.cli.terminal.game_loop import GameLoop
    from mooove.cli.terminal.saving import make_way_for_record
    from mooove.cli.terminal.seats import fill_seats, players_of, read_players, seat_bots
    from mooove.core.compiled import skip_optional_compiling
    from mooove.match import Match, Record

    skip_optional_compiling(True)
    if resume is not None:
        if preset is not None or rules or settings:
            raise InputError("A resumed game keeps its rules: drop --preset, --rules and --set.")
        record = _resumed(resume, game)
        seated = players_of(record, read_players(players) if players else [])
    elif game is None:
        commands = ", or ".join(f"mooove play {name}" for name in GAME_NAMES)
        raise InputError(f"Name a game: {commands}.")
    else:
        named = read_players(players or [])
        chosen = chosen_game(game, preset, rules, settings, len(named) if len(named) > 1 else None)
        seated = fill_seats(named, chosen.players)
        record = Record(chosen, list(seated))
    dice, seeds = split_seed(seed, record.game.players)
    loop = GameLoop(Match(record, dice), seat_bots(record, seated, seeds), hints)
    if save is not None and not (resume and is_same_file(save, resume)):
        make_way_for_record(save, [rules])
    _run(loop, record, seated, save or resume)


def _resumed(path: Path, game: str | None) -> "Record":
    from mooove.core.engine import STEP_LIMIT
    from mooove.match import Record

    record = Record.load(path)
    with naming(path):
        if game is not None and find_ruleset(game).name != record.game.name:
            raise InputError(f"This is a game of {record.game.name}, not {game}.")
        if record.outcome() or len(record.actions) >= STEP_LIMIT:
            raise InputError("This game is over. `mooove replay` and `mooove review` show it.")
    return record


def _run(loop: "GameLoop", record: "Record", players: list[str], path: Path | None) -> None:
    from mooove.bots.suitability import weakness_notices
    from mooove.cli.terminal.asking import Quit
    from mooove.cli.terminal.saving import Saver
    from mooove.cli.terminal.seats import Credits, must_be_named

    saver, credits = Saver(record, path), Credits(record, players)

    def keep() -> None:
        credits.update()
        saver.save()

    for closing in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, closing):
            signal.signal(getattr(signal, closing), signal.default_int_handler)
    for notice in weakness_notices(players, [record.game]):
        print(notice)
    try:
        loop.play(after_each_move=keep)
    except BaseException as stop:
        keep()
        named = players if any(map(must_be_named, players)) else []
        print(f"\n{saver.how_to_resume(named)}")
        if not isinstance(stop, Quit | EOFError | KeyboardInterrupt):
            raise
    else:
        keep()
        if advice := saver.how_to_review():
            print(advice)
