"""`mooove hint`: the best choices in a position."""

from typing import Annotated

import typer

from mooove.cli.flags import (
    AsJson,
    GameName,
    Preset,
    RuleFile,
    Seed,
    Settings,
    chosen_game,
    position_text,
    print_json,
)
from mooove.core.errors import InputError

_POSITION_HELP = 'In the game\'s notation, such as "0,2,-3,0,0,6,0,4,1 p2 22456 1".'


def hint(
    game: GameName,
    position: Annotated[list[str], typer.Argument(metavar="POSITION", help=_POSITION_HELP)],
    everything: Annotated[bool, typer.Option("--all", help="List every choice.")] = False,
    seed: Seed = 0,
    preset: Preset = None,
    rules: RuleFile = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Show the best choices in a position, with their win chances and reasons."""
    from mooove.cli.terminal import coaching
    from mooove.cli.terminal.screen import Screen
    from mooove.coach import advising
    from mooove.core.engine import CHANCE, OVER
    from mooove.core.game import view_of_position
    from mooove.core.view import seat_names

    text = position_text(position)
    chosen = chosen_game(game, preset, rules, settings)
    view = view_of_position(chosen, text)
    if view.to_act == OVER:
        raise InputError("This game is over, so there is nothing to choose.")
    if view.to_act == CHANCE:
        raise InputError("There is nothing to choose until the dice are rolled or the card drawn.")
    most = None if everything or as_json else advising.CHOICES_IN_A_HINT
    answer = advising.hint(view, most, seed)
    if as_json:
        print_json({"seat": view.seat, **answer})
        return
    screen = Screen(chosen.ruleset.menu_class.colours)
    screen.show(f"{view}\n")
    coaching.Voice(screen, chosen, seat_names(chosen.players)).say_hint(answer)
