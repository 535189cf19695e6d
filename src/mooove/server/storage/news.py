"""Hearing what other processes do to the database."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress

from pydantic_core import from_json
from sqlalchemy import Connection, Engine

from mooove.server.storage.database import cause
from mooove.server.storage.store import Store
from mooove.server.storage.writer import CHANNEL, News
from mooove.tables.fault_log import log_once
from mooove.tables.refusals import Refusal

Hear = Callable[[str, News], None]
"""Takes the name of the process that spoke, and its news."""

MISSED = "missed"
"""The news that anything may have changed."""

PAUSE_SECONDS = 0.25


async def follow(store: Store, hear: Hear) -> None:
    """Runs until it is cancelled."""
    if store.writer.shares_news:
        await _follow_postgres(store, hear)
    else:
        await _follow_sqlite(store, hear)


def _data_version(connection: Connection) -> int:
    return int(connection.exec_driver_sql("PRAGMA data_version").scalar_one())


async def _follow_sqlite(store: Store, hear: Hear) -> None:
    """SQLite says only that some other connection has written."""
    known = None
    while True:
        with suppress(Refusal):
            version = await store.writer.ask(_data_version)
            if version != known:
                known = version
                hear("", [MISSED])
        await asyncio.sleep(PAUSE_SECONDS)


async def _follow_postgres(store: Store, hear: Hear) -> None:
    """Listens on a thread, because psycopg's async side refuses Windows' usual event loop."""
    loop = asyncio.get_running_loop()
    stop = threading.Event()

    def hear_all(speaker: str, items: list[News]) -> None:
        for news in items:
            hear(speaker, news)

    def pass_on(speaker: str, items: list[News]) -> None:
        if speaker != store.writer.name and not stop.is_set():
            loop.call_soon_threadsafe(hear_all, speaker, items)

    threading.Thread(target=_listen, args=(store.engine, pass_on, stop), daemon=True).start()
    try:
        await asyncio.Event().wait()
    finally:
        stop.set()


def _listen(
    engine: Engine, pass_on: Callable[[str, list[News]], None], stop: threading.Event
) -> None:
    import psycopg

    arguments, settings = engine.dialect.create_connect_args(engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(*arguments, **settings, autocommit=True) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                pass_on("", [[MISSED]])
                while not stop.is_set():
                    for notification in connection.notifies(timeout=PAUSE_SECONDS):
                        pass_on(*from_json(notification.payload))
        except psycopg.Error as error:
            log_once(f"Cannot hear the other servers: {cause(error)}")
            stop.wait(PAUSE_SECONDS)
        except (ValueError, TypeError):
            log_once(f"Something other than mooove notifies the channel {CHANNEL!r}.")
