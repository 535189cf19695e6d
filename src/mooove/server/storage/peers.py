"""The other processes on the same database: what they change, and who is at their tables."""

import time
from dataclasses import dataclass, field
from typing import Any

from mooove.server.storage.news import MISSED
from mooove.server.storage.store import Store
from mooove.server.storage.writer import News
from mooove.tables.service import TableService

SILENT_PROCESS_SECONDS = 6


@dataclass
class _Peer:
    last_heard: float = 0
    seats: dict[str, list[int]] = field(default_factory=dict)


class DatabasePeers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._peers: dict[str, _Peer] = {}

    def present(self, table_id: str) -> list[int]:
        return [seat for peer in self._peers.values() for seat in peer.seats.get(table_id, ())]

    def tell(self, kind: str, table_id: str | None, detail: Any = None) -> None:
        self._store.tell([kind, table_id, detail])

    def hear(self, tables: TableService, process: str, news: News) -> None:
        if news[0] == MISSED:
            tables.registry.suspect()
            self._peers.clear()
            tables.subscribers.repeat_presence()
            self.tell("who", None)
            return
        if news[0] == "changed":
            tables.registry.suspect([news[1]])
            return
        if process not in self._peers:
            self.tell("who", None)
        peer = self._peers.setdefault(process, _Peer())
        peer.last_heard = time.monotonic()
        match news:
            case ["who", table_id, *_]:
                tables.subscribers.repeat_presence(table_id)
            case ["reaction", table_id, reaction]:
                tables.subscribers.send_extra(table_id, {"reaction": reaction})
            case ["present", table_id, seats]:
                peer.seats[table_id] = seats
                if not seats:
                    del peer.seats[table_id]
                tables.subscribers.update_presence(table_id)

    def keep_in_touch(self, tables: TableService) -> None:
        """Call every second or two. The players of a process that has died count as gone."""
        self.tell("alive", None)
        for process, peer in list(self._peers.items()):
            if time.monotonic() - peer.last_heard > SILENT_PROCESS_SECONDS:
                del self._peers[process]
                for table_id in peer.seats:
                    tables.subscribers.update_presence(table_id)
