"""`mooove database`: looking after the server's games."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mooove.core.errors import printable
from mooove.core.files import data_folder, naming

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


def chosen_folder(data: Path | None) -> Path:
    return data.expanduser() if data else data_folder()


def locate(data: Path | None, database: str | None, create: bool = False) -> "URL":
    from mooove.server.storage.database import DATABASE_FILE, parse_url, sqlite_url

    if database:
        return parse_url(database)
    folder = chosen_folder(data)
    if create:
        with naming(folder):
            # The log names every card in every hand.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return sqlite_url(folder / DATABASE_FILE)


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
    data: DataFolder = None,
    database: DatabaseUrl = None,
) -> None:
    """Delete for good the games, finished or not, in which nothing has happened lately."""
    from mooove.server.storage import transfer

    typer.echo(f"Deleted {_tables(transfer.prune(locate(data, database), days))}.")


def _tables(count: int) -> str:
    return "1 table" if count == 1 else f"{count:,} tables"
