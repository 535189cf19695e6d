"""`mooove score`: the scores of a table of cardboard cows, as it stands."""

import re
import sys
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from mooove.cli.flags import (
    AsJson,
    GameName,
    Preset,
    RuleFile,
    Settings,
    chosen_game,
    position_text,
    print_json,
)
from mooove.core.errors import BadChoice

if TYPE_CHECKING:
    from mooove.core.game import Game

_POSITION_HELP = 'The herds, such as "p1 cow wild-head wild-tail; p2 calves 2; first-cow p2".'


def score(
    game: GameName,
    position: Annotated[list[str], typer.Argument(metavar="POSITION", help=_POSITION_HELP)],
    preset: Preset = None,
    rules: RuleFile = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Score a table as it stands, and show the working."""
    from mooove.core.game import score_position
    from mooove.core.view import seat_names

    text = position_text(position)
    seats = max(map(int, re.findall(r"\bp([3-5])\b", text.lower())), default=None)
    chosen = chosen_game(game, preset, rules, settings, seats)
    if sys.stdin.isatty() and not as_json:
        text = _with_ribbons_asked_for(chosen, text)
    outcome, state = score_position(chosen, text)
    working = [chosen.ruleset.score_parts(state.struct, seat) for seat in range(chosen.players)]
    if as_json:
        parts = [[{"for": what, "points": points} for what, points in one] for one in working]
        print_json({**asdict(outcome), "working": parts})
        return
    names = seat_names(chosen.players)
    for name, total, items in zip(names, outcome.scores, working, strict=True):
        print(f"{name}: {total}")
        for what, points in items:
            print(f"  {points:>3}  {what}")
    winners = " and ".join(names[seat] for seat in outcome.winners)
    # Cosmic Cows has no points to add up: it is won only on the board.
    is_undecided = not any(working) and state.outcome() is None
    alone, tied = ("leads", "are level") if is_undecided else ("wins", "share the win")
    print(f"{winners} {alone if len(outcome.winners) == 1 else tied}.")


def _with_ribbons_asked_for(game: "Game", text: str) -> str:
    from rich.prompt import Prompt

    from mooove.core.game import score_position

    try:
        score_position(game, text)
    except BadChoice as doubt:
        for ribbon, seats in doubt.fields.get("ribbons", {}).items():
            question = f"Who holds {ribbon.replace('-', ' ').title()}?"
            offers = [f"p{seat + 1}" for seat in seats]
            text += f"; {ribbon} {Prompt.ask(question, choices=offers, case_sensitive=False)}"
    return text
