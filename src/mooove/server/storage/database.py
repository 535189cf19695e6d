"""Opening a database, and bringing its schema up to date."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from mooove.core.errors import InputError
from mooove.core.optional import install_command

DATABASE_FILE = "mooove.sqlite3"
MIGRATION_LOCK = 0x6D6F6F6F7665
BUSY_SECONDS = 5
# Notice within seconds that the database's machine has gone.
POSTGRES_DEFAULTS = {
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    "client_encoding": "utf8",
}


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def parse_url(text: str) -> URL:
    expected = "A database URL looks like postgresql://user@host/name or sqlite:///path."
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise InputError(expected) from None
    backend = url.get_backend_name().lower()
    if backend == "sqlite" and url.database and url.database != ":memory:":
        return sqlite_url(Path(url.database))
    if backend not in ("postgresql", "postgres"):
        raise InputError(expected)
    if find_spec("psycopg") is None:
        raise InputError(f"PostgreSQL needs an extra: {install_command('postgres')}")
    return url.set(drivername="postgresql+psycopg", query={**POSTGRES_DEFAULTS, **url.query})


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def describe(url: URL) -> str:
    """Names the database without its password."""
    if is_sqlite(url):
        return str(url.database)
    return f"PostgreSQL database {url.database} on {url.host or 'this machine'}"


def cause(error: DBAPIError) -> str:
    """The driver's own first line. SQLAlchemy's text would add the statement."""
    return str(error.orig).strip().partition("\n")[0]


@contextmanager
def explaining(url: URL) -> Iterator[None]:
    """Turns a database's failure into one line for whoever typed the command."""
    try:
        yield
    except DBAPIError as error:
        raise InputError(f"Cannot use {describe(url)}: {cause(error)}") from None


def open_database(url: URL) -> Engine:
    # Parameters are hidden because an entry names cards, and errors reach the log.
    if is_sqlite(url):
        engine = create_engine(url, hide_parameters=True, connect_args={"timeout": BUSY_SECONDS})
        event.listen(engine, "connect", _make_durable)
    else:
        engine = create_engine(url, hide_parameters=True)
    with explaining(url), engine.begin() as connection:
        migrate(connection)
    return engine


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            # SQLite does not wait for the lock that this change of mode needs.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")


def migrate(connection: Connection) -> None:
    """One transaction under one lock, so that servers can start together or die midway."""
    if is_sqlite(connection.engine.url):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
    config = Config(attributes={"connection": connection})
    scripts = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError:
        name = describe(connection.engine.url)
        raise InputError(f"{name} was made by a newer mooove, or by another program.") from None
