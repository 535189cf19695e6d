"""The sockets at each table: announcing changes, reactions, and who is present."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import Any

from mooove.server.errors import Refusal
from mooove.server.listener import Listener
from mooove.server.storage.store import Store
from mooove.server.table import Events, Table

LINGER_SECONDS = 3
SILENT_PROCESS_SECONDS = 6


@dataclass
class Room:
    table: Table
    listeners: list[Listener] = field(default_factory=list)
    token_hashes: list[str] = field(default_factory=list)
    """Those of open sockets, and of sockets that closed a moment ago."""
    told_processes: list[int] = field(default_factory=list)
    told_listeners: list[int] = field(default_factory=list)

    def seats(self) -> list[int]:
        seats = map(self.table.seat_of, self.token_hashes)
        return sorted({seat for seat in seats if seat is not None})

    def send_extra(self, message: dict[str, Any]) -> None:
        for listener in self.listeners:
            if listener.extras:
                listener.send(message)


@dataclass
class OtherProcess:
    last_heard: float = 0
    seats: dict[str, list[int]] = field(default_factory=dict)


class Audience:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._rooms: dict[str, Room] = {}
        self._others: dict[str, OtherProcess] = {}

    def attends(self, table_id: str) -> bool:
        return table_id in self._rooms

    def viewers(self, table_id: str) -> list[str | None]:
        room = self._rooms.get(table_id)
        return [listener.token_hash for listener in room.listeners] if room else []

    def enter(self, table: Table, listener: Listener) -> None:
        room = self._rooms.setdefault(table.id, Room(table))
        room.table = table
        room.token_hashes += listener.token_hashes
        self._share_presence(room)
        room.listeners.append(listener)
        if listener.extras:
            listener.send({"present": room.told_listeners})

    def leave(self, table_id: str, listener: Listener) -> None:
        room = self._rooms[table_id]
        room.listeners.remove(listener)
        room.table.last_used = time.monotonic()
        loop = asyncio.get_running_loop()
        loop.call_later(LINGER_SECONDS, self._forget, room, listener.token_hashes)

    def announce(self, table: Table, events: Events, seats_changed: bool) -> None:
        room = self._rooms.get(table.id)
        if room is None:
            return
        room.table = table
        for listener in room.listeners:
            listener.show(table, events[table.seat_of(listener.token_hash)])
        if seats_changed:
            self._share_presence(room)

    def dismiss(self, table_id: str, why: Refusal) -> None:
        if room := self._rooms.get(table_id):
            for listener in room.listeners:
                listener.close(why)

    def react(self, table_id: str, seat: int, name: str) -> None:
        reaction = {"seat": seat, "name": name}
        self._store.tell(["reaction", table_id, reaction])
        if room := self._rooms.get(table_id):
            room.send_extra({"reaction": reaction})

    def is_connected(self, table: Table, token_hash: str | None) -> bool:
        """Whether the token has a socket open at the table, on any process."""
        room = self._rooms.get(table.id)
        here = room and any(token_hash in listener.token_hashes for listener in room.listeners)
        elsewhere = (other.seats.get(table.id, ()) for other in self._others.values())
        return here or any(table.seat_of(token_hash) in seats for seats in elsewhere)

    def present(self, table_id: str) -> list[int]:
        """The seats that have a socket, or had one a moment ago, on any process."""
        room = self._rooms.get(table_id)
        seats = set(room.seats() if room else ())
        for other in self._others.values():
            seats.update(other.seats.get(table_id, ()))
        return sorted(seats)

    def ask_who_is_present(self, table_id: str | None = None) -> None:
        self._store.tell(["who", table_id])

    def hear(self, process: str, kind: str, table_id: str | None, detail: Any = None) -> None:
        """Take in another process's news."""
        if process not in self._others:
            self._others[process] = OtherProcess()
            self.ask_who_is_present()
        other = self._others[process]
        other.last_heard = time.monotonic()
        if table_id is None:
            if kind == "who":
                self.repeat_presence()
            return
        room = self._rooms.get(table_id)
        if kind == "present":
            other.seats[table_id] = detail
            if not detail:
                del other.seats[table_id]
        if room is None:
            return
        if kind == "present":
            self._share_presence(room)
        elif kind == "reaction":
            room.send_extra({"reaction": detail})
        elif kind == "who":
            self._tell_processes(room)

    def repeat_presence(self) -> None:
        for room in self._rooms.values():
            self._tell_processes(room)

    def start_afresh(self) -> None:
        """After news was missed, what is known of the other processes may be wrong."""
        self._others.clear()
        self.repeat_presence()
        self.ask_who_is_present()

    def keep_in_touch(self) -> None:
        """Call every second or two. The players of a process that has died count as gone."""
        self._store.tell(["alive", None])
        for process, other in list(self._others.items()):
            if time.monotonic() - other.last_heard > SILENT_PROCESS_SECONDS:
                del self._others[process]
                for table_id in other.seats.keys() & self._rooms.keys():
                    self._share_presence(self._rooms[table_id])

    def _forget(self, room: Room, token_hashes: list[str]) -> None:
        for token_hash in token_hashes:
            room.token_hashes.remove(token_hash)
        self._share_presence(room)
        if not room.listeners and not room.token_hashes and self._rooms.get(room.table.id) is room:
            del self._rooms[room.table.id]

    def _share_presence(self, room: Room) -> None:
        if room.seats() != room.told_processes:
            self._tell_processes(room)
        present = self.present(room.table.id)
        for seat in room.told_listeners:
            room.table.last_seen[seat] = time.monotonic()
        if present != room.told_listeners:
            room.told_listeners = present
            room.send_extra({"present": present})

    def _tell_processes(self, room: Room) -> None:
        room.told_processes = room.seats()
        self._store.tell(["present", room.table.id, room.told_processes])
