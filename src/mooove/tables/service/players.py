"""Players: making and changing one, their games and standings, and handing one back."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pydantic_core import from_json

from mooove.games import GAME_NAMES
from mooove.tables import commands, keys, player_seats, snapshots
from mooove.tables.catalogue import game_named
from mooove.tables.entries import Entry
from mooove.tables.limits import HEAVY_REQUEST
from mooove.tables.player_names import clean_name
from mooove.tables.players import Player, PushTarget
from mooove.tables.protocols import Push
from mooove.tables.refusals import GONE, Refusal, ignoring
from mooove.tables.seats import COLOURS, COWS, SECRET, hash_token, new_secret
from mooove.tables.service.base import Caller, Json, ServiceBase
from mooove.tables.table import Table

TABLES_A_PAGE = 50
MOST_UNFINISHED = 200
MOST_PLAYERS_LISTED = 500
MOST_PUSH_TARGETS = 10


class PlayerAccounts(ServiceBase):
    async def create_player(self, caller: Caller, body: commands.Looks) -> Json:
        token = new_secret()
        player = Player(
            id=new_secret(),
            name=_name(body.name or ""),
            colour=secrets.randbelow(COLOURS) if body.colour is None else body.colour,
            cow=secrets.randbelow(COWS) if body.cow is None else body.cow,
            token_hash=hash_token(token),
        )
        self.quotas.spend("players", caller.address)
        await self.players.add(player)
        return {"id": player.id, "token": token, **player.looks()}

    async def about_player(self, _: Caller, player: Player, body: commands.Page) -> Json:
        about = {"id": player.id, **player.looks(), **await self._page(player, body.after)}
        if not body.after:
            unfinished = await self.store.scan(keys.unfinished(player.id), MOST_UNFINISHED)
            about["unfinished"] = [from_json(text) for text in unfinished.values()]
        return about

    async def standings_of(self, _: Caller, player: Player, body: commands.ChosenGame) -> Json:
        return {"rows": await self.standings.rows_for(player.id, game_named(body.game))}

    async def export_player(self, caller: Caller, player: Player, body: commands.Page) -> Json:
        self.quotas.spend("requests", caller.address, HEAVY_REQUEST * 5)
        page = await self._page(player, body.after)
        for listing in page["tables"]:
            with ignoring(*GONE, "not-over"):
                table = await self.registry.fresh(listing["id"])
                listing["record"] = snapshots.record_of(table, table).to_json()
        standings = {game: await self.standings.rows_for(player.id, game) for game in GAME_NAMES}
        return {"id": player.id, **player.looks(), "standings": standings, **page}

    async def change_player(self, caller: Caller, player: Player, body: commands.Looks) -> Json:
        """A new name reaches every table. A new colour or cow is for tables to come."""
        changes = body.model_dump(exclude_none=True)
        if body.name is not None:
            changes["name"] = _name(body.name)
            self.quotas.spend("players", caller.address)
        player = await self.players.update(player.id, lambda one: vars(one).update(changes))
        if body.name is not None:
            await self._at_each_table(player, player_seats.rename)
        return player.looks()

    async def delete_player(self, _: Caller, player: Player) -> Json:
        async for table_id in self.players.tables_naming(player.id):
            await self._change_table(table_id, partial(player_seats.forget, player=player))
            with suppress(ValueError):  # a damaged entry
                nameless = player_seats.without_name(await self.store.read(table_id), player.id)
                await self.store.erase(table_id, nameless)
        await self.standings.count_results()
        await self.players.remove(player)
        return {}

    async def adopt_seats(self, caller: Caller, player: Player, body: commands.HeldSeats) -> Json:
        self.quotas.spend("requests", caller.address, len(body.tables))
        for held in body.tables:
            host_hash = held.host_token and hash_token(held.host_token)
            adopt = partial(player_seats.adopt, player, hash_token(held.token), host_hash)
            await self._change_table(held.id, adopt)
        return {}

    async def unlist(self, caller: Caller, table: Table) -> Json:
        await self.registry.change(
            table, lambda at: player_seats.unlist(at, at.require_seat(caller.token_hash))
        )
        return {}

    async def new_seat_token(self, caller: Caller, table: Table) -> Json:
        """For moving one seat from a device that has only its player's token."""
        token = new_secret()

        def decide(table: Table) -> Entry | None:
            seat = table.require_seat(caller.token_hash)
            if table.seats[seat].player_hash != caller.token_hash:
                raise Refusal("bad-player")
            return player_seats.change_own_token(table, seat, hash_token(token))

        await self.registry.change(table, decide)
        return {"seat": table.seat_of(hash_token(token)), "token": token}

    async def list_players(self) -> Json:
        """Only for the owner of a home server, as is `make_player_claim`."""
        players = await self.players.first(MOST_PLAYERS_LISTED)
        listed = [{"id": player.id, **player.looks()} for player in players]
        return {"players": sorted(listed, key=lambda player: player["name"].casefold())}

    async def make_player_claim(self, player_id: str) -> Json:
        claim = player_id + new_secret()
        await self._require_unconnected(player_id)
        await self.players.update(
            player_id, lambda player: setattr(player, "claim_hash", hash_token(claim))
        )
        return {"claim": claim}

    async def claim_player(self, caller: Caller, body: commands.Claim) -> Json:
        self.quotas.spend("seats", caller.address)
        token, player_id = new_secret(), body.claim[: len(body.claim) // 2]

        def use_claim(player: Player) -> None:
            if player.claim_hash != hash_token(body.claim):
                raise Refusal("bad-claim")
            player.claim_hash, player.token_hash, player.push_targets = None, hash_token(token), {}

        known = await self.players.with_ids([player_id] if SECRET.fullmatch(player_id) else [])
        if not known:
            raise Refusal("bad-claim")
        use_claim(known[player_id])
        await self._require_unconnected(player_id)
        player = await self.players.update(player_id, use_claim)
        await self._at_each_table(player, player_seats.hand_back)
        return {"id": player.id, "token": token, **player.looks()}

    async def push_key(self, _: Caller) -> Json:
        return {"key": await self._push().public_key()}

    async def start_alerts(
        self, caller: Caller, player: Player, body: commands.PushSubscription
    ) -> Json:
        target = PushTarget(subscription=body.model_dump(include={"endpoint", "keys"}))
        self._push().check(target.subscription)
        self.quotas.spend("requests", caller.address, HEAVY_REQUEST)

        def add(player: Player) -> None:
            others = [one for one in player.push_targets.items() if one[0] != body.endpoint]
            player.push_targets = dict([*others, (body.endpoint, target)][-MOST_PUSH_TARGETS:])

        await self.players.update(player.id, add)
        return {}

    async def stop_alerts(self, _: Caller, player: Player, body: commands.Endpoint) -> Json:
        await self.players.update(player.id, lambda one: one.drop_push_target(body.endpoint))
        return {}

    def _push(self) -> Push:
        if self.push is None:
            raise Refusal("no-push")
        return self.push

    async def _page(self, player: Player, after: str) -> Json:
        prefix = keys.games(player.id)
        found = await self.store.scan(prefix, TABLES_A_PAGE + 1, after)
        shown = list(found)[:TABLES_A_PAGE]
        last = shown[-1].removeprefix(prefix) if len(found) > len(shown) else None
        return {"tables": [from_json(found[key]) for key in shown], "next": last}

    async def _require_unconnected(self, player_id: str) -> None:
        async for table_id in self.players.tables_naming(player_id):
            if self.subscribers.present(table_id):
                with ignoring(*GONE):
                    seat = player_seats.seat_held_by(await self.registry.fresh(table_id), player_id)
                    if self.subscribers.is_connected(table_id, seat):
                        raise Refusal("player-present")

    async def _at_each_table(
        self, player: Player, decide: Callable[[Table, Player], Entry | None]
    ) -> None:
        async for table_id in self.players.tables_naming(player.id):
            await self._change_table(table_id, lambda table: decide(table, player))

    async def _change_table(self, table_id: str, decide: Callable[[Table], Entry | None]) -> None:
        with ignoring(*GONE):
            await self.registry.change(await self.registry.get(table_id), decide)


def _name(typed: str) -> str:
    if name := clean_name(typed):
        return name
    raise Refusal("bad-name", "A player needs a name.")
