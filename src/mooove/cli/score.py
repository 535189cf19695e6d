"""`mooove score`: the scores of a table of cardboard cows, as it stands."""

import re
from dataclasses import asdict
from typing import Annotated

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
    print(f"{winners} {'wins' if len(outcome.winners) == 1 else 'share the win'}.")
