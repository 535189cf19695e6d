"""The arguments and flags that several commands share."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mooove.core.errors import InputError
from mooove.games import GAME_NAMES, load_with

if TYPE_CHECKING:
    from mooove.core.game import Game

GAME = typer.Argument(metavar="GAME", help=f"{' or '.join(GAME_NAMES)}.")

GameName = Annotated[str, GAME]
Seed = Annotated[int | None, typer.Option(help="Make the run repeatable.")]
Preset = Annotated[
    str | None, typer.Option(metavar="NAME", help="A named set of options, such as quick.")
]
RuleFile = Annotated[
    Path | None, typer.Option("--rules", metavar="FILE.toml", help="House rules from a file.")
]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="OPTION=VALUE",
        help="Change one option, as in reach=5 or deck.tornado=4. May be repeated.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


def chosen_game(
    name: str,
    preset: str | None,
    rules: Path | None,
    settings: list[str] | None,
    players: int | None = None,
) -> "Game":
    """--set over --rules over --preset. `players` applies if they do not set a player count."""
    from mooove.core import rule_files

    changes = list(map(rule_files.parse_setting, settings or ()))
    rule_files.refuse_repeats(changes)
    seats = {"players": players} if players else {}
    from_file = rule_files.read_rule_file(rules) if rules else {}
    named = {} if preset is None else {"preset": preset}
    return load_with(name, rule_files.stacked([seats, from_file, named, *changes]))


def position_text(words: list[str]) -> str:
    """A position may begin with a minus sign, so unknown flags arrive as part of it."""
    for flag in (word for word in words if word.startswith("--")):
        raise InputError(f"No such option: {flag}")
    return " ".join(words)


def print_json(answer: dict[str, Any]) -> None:
    print(json.dumps(answer))
