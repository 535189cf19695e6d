"""Hearing what other processes do to the database."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from pydantic_core import from_json
from sqlalchemy import URL, Connection

from mooove.server.errors import Refusal
from mooove.server.storage.store import Store
from mooove.server.storage.writer import CHANNEL, News

Hear = Callable[[str, News], None]
"""Takes the name of the process that spoke, and its news."""

MISSED = "missed"
"""The news that anything may have changed."""

PAUSE_SECONDS = 0.25

logger = logging.getLogger(__name__)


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

    threading.Thread(target=_listen, args=(store.engine.url, pass_on, stop), daemon=True).start()
    try:
        await asyncio.Event().wait()
    finally:
        stop.set()


def _listen(url: URL, pass_on: Callable[[str, list[News]], None], stop: threading.Event) -> None:
    import psycopg

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    while not stop.is_set():
        try:
            with psycopg.connect(address, autocommit=True) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                pass_on("", [[MISSED]])
                while not stop.is_set():
                    for notification in connection.notifies(timeout=PAUSE_SECONDS):
                        pass_on(*from_json(notification.payload))
        except psycopg.Error:
            stop.wait(PAUSE_SECONDS)
        except (ValueError, TypeError):
            logger.warning("Something other than mooove notifies the channel %r.", CHANNEL)
