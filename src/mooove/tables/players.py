"""Players: a name and a token, which outlast any table."""

from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any

from pydantic import BaseModel

from mooove.tables import keys
from mooove.tables.protocols import KeyValues
from mooove.tables.refusals import Refusal
from mooove.tables.seats import PlayerLink, Seat

KEYS_AT_ONCE = 200


class PushTarget(BaseModel):
    subscription: dict[str, Any]
    not_before: float = 0


class Player(BaseModel):
    id: str
    name: str
    colour: int
    cow: int
    token_hash: str
    claim_hash: str | None = None
    push_targets: dict[str, PushTarget] = {}
    """By endpoint."""
    alerted: dict[str, int] = {}
    """The turn that the latest alert was for, at each recent table."""

    def looks(self) -> dict[str, Any]:
        return self.model_dump(include={"name", "colour", "cow"})

    def drop_push_target(self, endpoint: str) -> None:
        self.push_targets.pop(endpoint, None)

    def link(self) -> PlayerLink:
        return PlayerLink(self.id, self.token_hash, self.cow)

    def seat(self, token_hash: str) -> Seat:
        return Seat(self.name, token_hash, colour=self.colour, player=self.link())


class Players:
    def __init__(self, store: KeyValues) -> None:
        self._store = store

    async def add(self, player: Player) -> None:
        await self._store.swap({}, _values(player))

    async def with_token(self, token_hash: str | None) -> Player | None:
        if token_hash is None:
            return None
        ids = list((await self._store.get([keys.TOKENS + token_hash])).values())
        return next(iter((await self.with_ids(ids)).values()), None) if ids else None

    async def with_ids(self, ids: Sequence[str]) -> dict[str, Player]:
        stored = await self._store.get([keys.PLAYERS + one for one in ids])
        return {player.id: player for player in map(Player.model_validate_json, stored.values())}

    async def first(self, count: int) -> list[Player]:
        stored = await self._store.scan(keys.PLAYERS, count)
        return [Player.model_validate_json(text) for text in stored.values()]

    async def update(self, player_id: str, change: Callable[[Player], None]) -> Player:
        """`change` is called again if another process gets there first."""
        key = keys.PLAYERS + player_id
        while text := (await self._store.get([key])).get(key):
            player = Player.model_validate_json(text)
            old = {**_values(player), key: text}
            change(player)
            new = {**dict.fromkeys(old), **_values(player)}
            if new == old or await self._store.swap(old, new):
                return player
        raise Refusal("no-player")

    async def remove(self, player: Player) -> None:
        """The token goes last, so that a removal that is cut short can be asked for again."""
        while stored := await self._store.scan(keys.all_of(player.id), KEYS_AT_ONCE):
            await self._store.swap(stored, dict.fromkeys(stored))
        while stored := await self._store.get(list(_values(player))):
            await self._store.swap(stored, dict.fromkeys(stored))
        await self._store.wipe_deleted()

    async def tables_naming(self, player_id: str) -> AsyncIterator[str]:
        """Each once, and then any that were made meanwhile, such as a rematch."""
        seen: set[str] = set()
        after, has_found = "", False
        while True:
            page = await self._store.scan(keys.named_at(player_id), KEYS_AT_ONCE, after)
            if not page and not has_found:
                return
            after, has_found = max(page.values(), default=""), has_found and bool(page)
            for table_id in page.values():
                if table_id not in seen:
                    seen.add(table_id)
                    has_found = True
                    yield table_id


def _values(player: Player) -> dict[str, str]:
    return {
        keys.PLAYERS + player.id: player.model_dump_json(),
        keys.TOKENS + player.token_hash: player.id,
    }
