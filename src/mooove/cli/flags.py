"""The arguments and flags that several commands share."""

import functools
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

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


def chosen_options(
    preset: str | None, rules: Path | None, settings: list[str] | None
) -> dict[str, Any]:
    """The options that the flags give: --set over --rules over --preset."""
    from mooove.core import rule_files

    changes = list(map(rule_files.parse_setting, settings or ()))
    rule_files.refuse_repeats(changes)
    from_file = rule_files.read_rule_file(rules) if rules else {}
    layers = [from_file, {} if preset is None else {"preset": preset}, *changes]
    rule_files.refuse_two_presets(layers)
    return functools.reduce(rule_files.overlay, layers)


def chosen_game(
    name: str,
    preset: str | None,
    rules: Path | None,
    settings: list[str] | None,
    players: int | None = None,
) -> "Game":
    """The game that the flags give. `players` applies if they do not set a player count."""
    from mooove.core.rule_files import overlay

    options = chosen_options(preset, rules, settings)
    return load_with(name, overlay({"players": players} if players else {}, options))


def print_json(answer: dict[str, Any]) -> None:
    print(json.dumps(answer))
