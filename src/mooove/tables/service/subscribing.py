"""Following a table as it changes, and catching up."""

from mooove.tables.commands import Hello, Move, Ping, checked
from mooove.tables.protocols import Subscriber
from mooove.tables.refusals import Refusal
from mooove.tables.seats import hash_token
from mooove.tables.service.base import Caller, Json
from mooove.tables.service.playing import Playing
from mooove.tables.snapshots import before_absence
from mooove.tables.subscribers import Subscription


class Subscribing(Playing):
    async def subscribe(
        self, table_id: str, hello: Hello, subscriber: Subscriber, address: str | None = None
    ) -> Subscription:
        """It lasts until it is given to `subscribers.remove`."""
        token_hash = None if hello.token is None else hash_token(hello.token)
        also, since = [hash_token(token) for token in hello.also], hello.since or 0
        table = await self.registry.fresh(table_id)
        if not table.knows(token_hash):
            raise Refusal("bad-token")
        for held in [token_hash, *also]:
            await self.take_seat_back(table, held)
        if since < table.step:
            self.spend_on_replay(Caller(token_hash, address), table.step)
        seen = sum(notice["step"] < since for notice in table.notices)
        subscription = Subscription(table, subscriber, token_hash, also, hello.extras, seen)
        seat = table.seat_of(token_hash)
        recap = {"recap": before_absence(table, seat)} if hello.recap and not since else {}
        subscription.show(table, table.events_since(since, seat), **recap)
        self.subscribers.add(subscription)
        # Nobody here was following this table's news while it was being read.
        self.registry.suspect([table.id])
        return subscription

    async def receive(self, subscription: Subscription, message: Json, address: str | None) -> None:
        """A subscriber's ping or move. Each is answered, unless it raises Refusal."""
        if "ping" in message:
            checked(Ping, message)
            subscription.subscriber.send({"pong": 1})
            return
        table, sequence = subscription.table, subscription.table.sequence
        self.admit_member(Caller(subscription.token_hash, address), table)
        await self.play_move(table, subscription.token_hash, checked(Move, message))
        if table.sequence == sequence:
            subscription.show(table, [])
