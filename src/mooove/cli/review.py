"""`mooove review`: was it luck, or was it the play?"""

from pathlib import Path
from typing import Annotated

import typer

from mooove.cli.flags import AsJson, Seed, print_json


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")],
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Review a saved game: each player's luck, their mistakes, and the turning points."""
    from mooove.cli.progress import progress_bar
    from mooove.cli.terminal.reviewing import Report
    from mooove.coach.review import Review
    from mooove.match import Record

    record = Record.load(file)
    with progress_bar() as show:
        reviewed = Review(record, seed, lambda share: show("Reviewing", share))
    if as_json:
        print_json(reviewed.summary())
    else:
        Report(reviewed).show()
