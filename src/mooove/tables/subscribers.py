"""Who follows each table: announcing changes, reactions, and who is present."""

import asyncio
from dataclasses import dataclass, field
from typing import Any

from mooove.tables.protocols import Clock, Peers, Subscriber
from mooove.tables.refusals import Refusal
from mooove.tables.snapshots import for_another, snapshot
from mooove.tables.table import Events, Table

LINGER_SECONDS = 3


@dataclass(eq=False, slots=True)
class Subscription:
    table: Table
    subscriber: Subscriber
    token_hash: str | None
    also: list[str]
    """The hashes of the other seats on the same device."""
    extras: bool
    notices_seen: int

    @property
    def token_hashes(self) -> list[str]:
        return self.also if self.token_hash is None else [self.token_hash, *self.also]

    def show(
        self,
        table: Table,
        events: list[dict[str, Any]],
        made: dict[str, Any] | None = None,
        **more: Any,
    ) -> None:
        """`made` is its snapshot, if there is one already."""
        if not table.knows(self.token_hash):
            self.subscriber.close(Refusal("bad-token"))
            return
        message = (made or snapshot(table, self.token_hash)) | more
        message["events"] = events
        message["notices"] = table.notices[self.notices_seen :]
        self.notices_seen = len(table.notices)
        if self.also:
            message["also"] = [table.seat_of(token_hash) for token_hash in self.also]
        self.subscriber.send(message)


@dataclass
class _Room:
    table: Table
    subscriptions: list[Subscription] = field(default_factory=list)
    token_hashes: list[str] = field(default_factory=list)
    """Those of its subscriptions, and of any that ended a moment ago."""
    told_peers: list[int] = field(default_factory=list)
    told_subscribers: list[int] = field(default_factory=list)

    def seats(self) -> list[int]:
        seats = map(self.table.seat_of, self.token_hashes)
        return sorted({seat for seat in seats if seat is not None})


class Subscribers:
    def __init__(self, peers: Peers, clock: Clock) -> None:
        self.peers = peers
        self._clock = clock
        self._rooms: dict[str, _Room] = {}

    def has_any(self, table_id: str) -> bool:
        return table_id in self._rooms

    def viewers(self, table_id: str) -> list[str | None]:
        return [one.token_hash for one in self._at(table_id)]

    def add(self, subscription: Subscription) -> None:
        table = subscription.table
        room = self._rooms.setdefault(table.id, _Room(table))
        room.table = table
        room.token_hashes += subscription.token_hashes
        self.update_presence(table.id)
        room.subscriptions.append(subscription)
        if subscription.extras:
            subscription.subscriber.send({"present": room.told_subscribers})

    def remove(self, subscription: Subscription) -> None:
        room = self._rooms[subscription.table.id]
        room.subscriptions.remove(subscription)
        room.table.last_used = self._clock.time()
        loop = asyncio.get_running_loop()
        loop.call_later(LINGER_SECONDS, self._forget, room, subscription.token_hashes)

    def announce(self, table: Table, events: Events, seats_changed: bool) -> None:
        if room := self._rooms.get(table.id):
            room.table = table
            made = None
            for subscription in room.subscriptions:
                held = subscription.token_hash
                made = for_another(made, table, held) if made else snapshot(table, held)
                subscription.show(table, events[made["seat"]], made)
            if seats_changed:
                self.update_presence(table.id)

    def send_extra(self, table_id: str, message: dict[str, Any]) -> None:
        for subscription in self._at(table_id):
            if subscription.extras:
                subscription.subscriber.send(message)

    def dismiss(self, table_id: str, why: Refusal) -> None:
        for subscription in self._at(table_id):
            subscription.subscriber.close(why)

    def is_connected(self, table_id: str, seat: int | None) -> bool:
        """Whether the seat is subscribed to the table now, on any process."""
        return seat is not None and (
            seat in self.peers.present(table_id)
            or any(
                seat in map(self._rooms[table_id].table.seat_of, one.token_hashes)
                for one in self._at(table_id)
            )
        )

    def present(self, table_id: str) -> list[int]:
        """The seats that are subscribed, or were a moment ago, on any process."""
        room = self._rooms.get(table_id)
        return sorted({*(room.seats() if room else ()), *self.peers.present(table_id)})

    def update_presence(self, table_id: str) -> None:
        if room := self._rooms.get(table_id):
            if room.seats() != room.told_peers:
                self.repeat_presence(table_id)
            for seat in room.told_subscribers:
                room.table.last_seen[seat] = self._clock.time()
            if (present := self.present(table_id)) != room.told_subscribers:
                room.told_subscribers = present
                self.send_extra(table_id, {"present": present})

    def repeat_presence(self, table_id: str | None = None) -> None:
        """Tell the peers who is at this table, or at each."""
        for each in self._rooms.keys() if table_id is None else self._rooms.keys() & {table_id}:
            self._rooms[each].told_peers = self._rooms[each].seats()
            self.peers.tell("present", each, self._rooms[each].told_peers)

    def _at(self, table_id: str) -> list[Subscription]:
        return self._rooms[table_id].subscriptions if table_id in self._rooms else []

    def _forget(self, room: _Room, token_hashes: list[str]) -> None:
        for token_hash in token_hashes:
            room.token_hashes.remove(token_hash)
        self.update_presence(room.table.id)
        is_empty = not room.subscriptions and not room.token_hashes
        if is_empty and self._rooms.get(room.table.id) is room:
            del self._rooms[room.table.id]
