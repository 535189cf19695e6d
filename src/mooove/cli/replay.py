"""`mooove replay`: check a record and tell its story."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mooove.cli.flags import AsJson, print_json

if TYPE_CHECKING:
    from mooove.match import Record


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")],
    as_json: AsJson = False,
) -> None:
    """Check every step of a saved game, and show how it went."""
    from mooove.core.compiled import skip_optional_compiling
    from mooove.match import Record

    skip_optional_compiling(True)
    record = Record.load(file)
    if not as_json:
        _show(record)
        return
    state, outcome = record.state(), record.outcome()
    print_json(
        {
            "game": record.game.name,
            "players": record.players,
            "steps": len(record.actions),
            "position": state.position(),
            "over": outcome is not None,
            "winners": outcome.winners if outcome else [],
            "scores": record.game.ruleset.scores(state.struct),
        }
    )


def _show(record: "Record") -> None:
    from mooove.cli.terminal import narration
    from mooove.cli.terminal.screen import Screen
    from mooove.cli.terminal.seats import is_bot

    screen = Screen(record.game.ruleset.menu_class.colours)
    names = narration.short_names([is_bot(player) for player in record.players])
    for line in narration.introduction(record, names):
        screen.say(line, "bold")
    for step, state in enumerate(record.replay()):
        for sentence in narration.sentences(state, None, names):
            screen.say(sentence, lead=f"{step - 1:>5}  ")
        for seat in (seat for seat, at in record.resigned if at == step):
            screen.say(f"{names[seat]} resigns.", lead=" " * 7)
    screen.show(f"\n{narration.picture(state, None, names)}\n")
    screen.say(narration.result(record, names), "bold")
