"""Opening a database, and bringing its schema up to date."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from mooove.core.errors import InputError
from mooove.core.files import PRIVATE_FILE, make_private
from mooove.core.optional import install_command

DATABASE_FILE = "mooove.sqlite3"
MIGRATION_LOCK = 0x6D6F6F6F7665
BUSY_SECONDS = 5
FIRST_TABLES = {"alembic_version", "entries", "codes"}
POSTGRES_DAMAGED = ("XX001", "XX002")
WHEN_DAMAGED = "Stop mooove, and restore a backup, or move the file away to start afresh."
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


def identify(url: URL) -> str:
    """The same for every way of naming one database."""
    return str(Path(str(url.database)).resolve()) if is_sqlite(url) else url.render_as_string()


def is_damage(error: DBAPIError) -> bool:
    primary_code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
    damaged = primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return damaged or getattr(error.orig, "sqlstate", None) in POSTGRES_DAMAGED


def cause(error: Exception) -> str:
    """The driver's own first line. SQLAlchemy's text would add the statement."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


@contextmanager
def explaining(url: URL) -> Iterator[None]:
    """Turns a database's failure into one line for whoever typed the command."""
    try:
        yield
    except DBAPIError as error:
        advice = f". If it is mooove's, it is damaged. {WHEN_DAMAGED}" if is_damage(error) else ""
        raise InputError(f"Cannot use {describe(url)}: {cause(error)}{advice}") from None


def open_database(url: URL) -> Engine:
    """For writing. One that is missing or empty is made, and one of another program is refused."""
    if is_sqlite(url):
        with suppress(OSError):
            os.close(os.open(str(url.database), os.O_CREAT | os.O_EXCL, PRIVATE_FILE))
    with read_database(url, may_be_empty=True):
        pass
    engine = _engine(url)
    if is_sqlite(url):
        for suffix in ("", "-wal", "-shm"):
            make_private(Path(f"{url.database}{suffix}"))
        event.listen(engine, "connect", _make_durable)
    with explaining(url), engine.begin() as connection:
        _migrate(connection)
    return engine


@contextmanager
def read_database(url: URL, may_be_empty: bool = False) -> Iterator[Connection]:
    """A database of ours as of one moment. Nothing is written to it."""
    if is_sqlite(url) and not Path(str(url.database)).is_file():
        raise InputError(f"There is no database at {describe(url)}, and none was made.")
    engine = _engine(_for_reading(Path(str(url.database))) if is_sqlite(url) else url)
    try:
        with explaining(url), engine.connect() as connection:
            if is_sqlite(url):
                connection.exec_driver_sql("PRAGMA query_only=ON")
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(
                    isolation_level="REPEATABLE READ", postgresql_readonly=True
                )
            _require_ours(connection, describe(url), may_be_empty)
            yield connection
    finally:
        engine.dispose()


def _engine(url: URL) -> Engine:
    # Parameters are hidden because an entry names cards, and errors reach the log.
    patience = {"timeout": BUSY_SECONDS} if is_sqlite(url) else {}
    return create_engine(url, hide_parameters=True, connect_args=patience)


def _for_reading(file: Path) -> URL:
    """Opened for writing, SQLite would fold a log into the file; else it would leave one behind."""
    if any(Path(f"{file}{log}").exists() for log in ("-wal", "-journal")):
        how = {"mode": "ro"}
    else:
        how = {"mode": "rw"} if os.access(file.parent, os.W_OK) else {"immutable": "1"}
    return URL.create("sqlite", database=file.resolve().as_uri(), query={"uri": "true", **how})


def _require_ours(connection: Connection, name: str, may_be_empty: bool) -> None:
    tables = set(inspect(connection).get_table_names())
    if not tables and may_be_empty:
        return
    if not tables >= FIRST_TABLES:
        raise InputError(f"{name} is not a database of mooove's, so it was left as it is.")
    revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    known = ScriptDirectory.from_config(_migrations()).walk_revisions()
    if revision not in [script.revision for script in known]:
        raise InputError(f"{name} was made by a newer mooove, or by another program.")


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
    connection.execute("PRAGMA secure_delete=ON")  # so that an erased name leaves the file


def _migrate(connection: Connection) -> None:
    """One transaction under one lock, so that servers can start together or die midway."""
    if is_sqlite(connection.engine.url):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
    command.upgrade(_migrations(connection=connection), "head")


def _migrations(**attributes: object) -> Config:
    config = Config(attributes=attributes)
    scripts = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    return config
