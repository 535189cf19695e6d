"""Telling a player who is not looking that it is their turn."""

from contextlib import suppress
from dataclasses import dataclass

from pydantic import BaseModel

from mooove.tables import keys
from mooove.tables.indexing import is_waiting_for
from mooove.tables.player_seats import seat_held_by
from mooove.tables.players import Player, Players, PushTarget
from mooove.tables.protocols import Clock, KeyValues, Push
from mooove.tables.refusals import Refusal
from mooove.tables.registry import Registry
from mooove.tables.seats import new_secret
from mooove.tables.subscribers import Subscribers
from mooove.tables.table import Table
from mooove.tables.tasks import Tasks

MOST_AT_ONCE = 200
TABLES_REMEMBERED = 100


class Alert(BaseModel):
    table: str
    player: str
    turn: int
    endpoint: str | None = None
    """Set on a second try, which is for one of the player's browsers alone."""


@dataclass
class Alerts:
    _store: KeyValues
    _push: Push
    _players: Players
    _registry: Registry
    _subscribers: Subscribers
    _clock: Clock
    _tasks: Tasks
    _under_way: int = 0

    async def send_due(self) -> None:
        """An alert is taken from the store before it is sent, so no two servers send it."""
        while room := MOST_AT_ONCE - self._under_way:
            stored = await self._store.scan(keys.ALERTS, room)
            due = {key: text for key, text in stored.items() if self._is_due(key)}
            if not due:
                return
            if await self._store.swap(due, dict.fromkeys(due)):
                self._under_way += len(due)
                for text in due.values():
                    self._tasks.start(self._deliver(Alert.model_validate_json(text)))

    def _is_due(self, key: str) -> bool:
        return keys.time_of(key) <= self._clock.time()

    async def _deliver(self, alert: Alert) -> None:
        try:
            with suppress(Refusal):
                player = (await self._players.with_ids([alert.player])).get(alert.player)
                if player and player.push_targets and (table := await self._if_wanted(alert)):
                    for endpoint in await self._endpoints_for(alert, player):
                        await self._send(alert, table, player, endpoint)
        finally:
            self._under_way -= 1

    async def _if_wanted(self, alert: Alert) -> Table | None:
        table = await self._registry.fresh(alert.table)
        seat = seat_held_by(table, alert.player)
        if seat is None or table.turn.step != alert.turn or not is_waiting_for(table, seat):
            return None
        return None if self._subscribers.is_connected(table.id, seat) else table

    async def _endpoints_for(self, alert: Alert, player: Player) -> list[str]:
        """None if this turn has had its alert."""
        if alert.endpoint is not None:
            return [alert.endpoint] if alert.endpoint in player.push_targets else []
        endpoints: list[str] = []

        def note(stored: Player) -> None:
            is_news = stored.alerted.pop(alert.table, None) != alert.turn
            endpoints[:] = player.push_targets if is_news else []
            recent = list(stored.alerted.items())[-TABLES_REMEMBERED:]
            stored.alerted = {**dict(recent), alert.table: alert.turn}

        await self._players.update(player.id, note)
        return endpoints

    async def _send(self, alert: Alert, table: Table, player: Player, endpoint: str) -> None:
        target = player.push_targets[endpoint]
        if target.not_before <= self._clock.time():
            message = {"table": table.id, "game": table.game.name, "name": player.name}
            answer = await self._push.send(target.subscription, message)
            if not (answer.is_dead or answer.wait_seconds):
                return
            target.not_before = self._clock.time() + answer.wait_seconds
            kept = None if answer.is_dead else target
            await self._players.update(player.id, lambda one: _replace_target(one, endpoint, kept))
            if answer.is_dead:
                return
        again = alert.model_copy(update={"endpoint": endpoint}).model_dump_json()
        await self._store.swap({}, {keys.due(keys.ALERTS, target.not_before, new_secret()): again})


def _replace_target(player: Player, endpoint: str, target: PushTarget | None) -> None:
    if player.push_targets.pop(endpoint, None) and target:
        player.push_targets[endpoint] = target
