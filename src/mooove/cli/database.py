"""`mooove database`: looking after the server's games."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mooove.core.errors import printable
from mooove.core.files import data_folder

if TYPE_CHECKING:
    from sqlalchemy import URL

DataFolder = Annotated[
    Path | None,
    typer.Option(
        envvar="MOOOVE_DATA", metavar="DIR", help="Where games are kept; by default your own data."
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        envvar="MOOOVE_DATABASE",
        metavar="URL",
        help="postgresql://… or sqlite:///…, in place of the data folder's database.",
    ),
]

database = typer.Typer(help="Back up, copy or prune the browser table's games.")


def locate(data: Path | None, database: str | None) -> "URL":
    from mooove.server.storage.database import DATABASE_FILE, parse_url, sqlite_url

    return parse_url(database) if database else sqlite_url(data_folder(data) / DATABASE_FILE)


@database.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The SQLite file to write.")],
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Save every game to one file, while play goes on."""
    from mooove.server.storage import transfer

    tables = transfer.backup(locate(data, database), file.expanduser())
    typer.echo(f"Saved {_tables(tables)} to {printable(file)}.")


@database.command()
def copy(
    target: Annotated[str, typer.Argument(help="The URL of the database to copy into.")],
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy every game into another database: to move to PostgreSQL, or to restore a backup."""
    from mooove.server.storage import transfer
    from mooove.server.storage.database import describe, parse_url

    url = parse_url(target)
    tables = transfer.copy(locate(data, database), url)
    typer.echo(f"Copied {_tables(tables)} to {describe(url)}.")


@database.command()
def prune(
    days: Annotated[int, typer.Option(min=1, max=100_000, help="Keep the last so many days.")],
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Delete games that are not over, too.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="List what would be deleted, and delete nothing.")
    ] = False,
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Delete for good the finished games in which nothing has happened lately."""
    from mooove.core.compiled import skip_optional_compiling
    from mooove.server.storage import pruning

    skip_optional_compiling(True)
    url = locate(data, database)
    old = pruning.old_tables(url, days)
    doomed = [table for table in old if unfinished or table.is_finished]
    if dry_run:
        for table in doomed:
            day = date.fromtimestamp(table.updated)
            typer.echo(printable(f"{table.id}  {day}  {table.game}  {table.status}"))
        typer.echo(f"Would delete {_tables(len(doomed))}.")
    else:
        deleted = pruning.delete_tables(url, [table.id for table in doomed], days)
        typer.echo(f"Deleted {_tables(deleted)}.")
    if spared := len(old) - len(doomed):
        typer.echo(f"Spared {_tables(spared)} whose game is not over. --unfinished deletes those.")


def _tables(count: int) -> str:
    return "1 table" if count == 1 else f"{count:,} tables"
