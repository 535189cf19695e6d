"""`mooove play`: a game in the terminal."""

import signal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mooove.cli.flags import GAME, Preset, RuleFile, Seed, Settings, chosen_game
from mooove.core.errors import InputError
from mooove.games import GAME_NAMES, find_ruleset

if TYPE_CHECKING:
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
    from mooove.cli.terminal.lineup import fill_seats, read_players
    from mooove.cli.terminal.saving import set_aside
    from mooove.core.compiled import skip_optional_compiling
    from mooove.match import Record

    skip_optional_compiling(True)
    if resume is not None:
        if preset or rules or settings:
            raise InputError("A resumed game keeps its rules: drop --preset, --rules and --set.")
        record = _resumed(resume, game, players)
    elif game is None:
        commands = ", or ".join(f"mooove play {name}" for name in GAME_NAMES)
        raise InputError(f"Name a game: {commands}.")
    else:
        seated = read_players(players or [])
        seats = len(seated) if len(seated) > 1 else None
        chosen = chosen_game(game, preset, rules, settings, seats)
        record = Record(chosen, fill_seats(seated, chosen.players))
    if save is not None and save != resume:
        set_aside(save)
    _sit_down(record, seed, save or resume, hints)


def _resumed(path: Path, game: str | None, players: list[str] | None) -> "Record":
    from mooove.cli.terminal.lineup import fill_seats, read_players, refuse_code_in
    from mooove.match import Record

    record = Record.load(path)
    if game is not None and find_ruleset(game).name != record.game.name:
        raise InputError(f"{path}: This is a game of {record.game.name}, not {game}.")
    if players:
        record.players = fill_seats(read_players(players), record.game.players)
    else:
        refuse_code_in(record)
    return record


def _sit_down(record: "Record", seed: int | None, path: Path | None, hints: bool) -> None:
    from mooove.bots.lineup import split_seed
    from mooove.cli.terminal.asking import Quit
    from mooove.cli.terminal.lineup import seat_bots
    from mooove.cli.terminal.saving import save_for_later
    from mooove.cli.terminal.sitting import Sitting
    from mooove.match import Match

    def keep() -> None:
        if path is not None:
            record.save(path)

    dice, seeds = split_seed(seed, record.game.players)
    sitting = Sitting(Match(record, dice), seat_bots(record, seeds), hints)
    keep()
    for closing in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, closing):
            signal.signal(getattr(signal, closing), signal.default_int_handler)
    try:
        sitting.play(after_each_move=keep)
        keep()
    except BaseException as stop:
        print(f"\n{save_for_later(record, path)}")
        if not isinstance(stop, Quit | EOFError | KeyboardInterrupt):
            raise
