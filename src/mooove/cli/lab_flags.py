"""The flags of the commands that play many games."""

from typing import Annotated

import typer

MOST_GAMES = 10**12
MOST_WORKERS = 61  # Windows allows no more in a pool.

Games = Annotated[int, typer.Option(min=1, max=MOST_GAMES, metavar="N", help="How many to play.")]
Workers = Annotated[
    int,
    typer.Option(
        min=1, max=MOST_WORKERS, metavar="N", help="Processes to use. The result is the same."
    ),
]
Scheduler = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Play on a Dask cluster. The result is the same."),
]
