"""Playing at a table: looking, moving, resigning, reacting, and the rematch."""

from mooove.tables import commands, entries, moves, seating, snapshots
from mooove.tables.refusals import Refusal
from mooove.tables.seats import new_secret
from mooove.tables.service.base import Caller, Json, ServiceBase
from mooove.tables.table import OVER, Table

REACTIONS = ("hello", "wow", "laugh", "oops", "well-played", "good-game")
MOO = "moo"


class Playing(ServiceBase):
    async def look(self, caller: Caller, table: Table) -> Json:
        return snapshots.snapshot(table, caller.token_hash)

    async def record(self, _: Caller, table: Table) -> Json:
        return snapshots.record_of(table).to_json()

    async def act(self, caller: Caller, table: Table, body: commands.Move) -> Json:
        await self.play_move(table, caller.token_hash, body)
        return await self.look(caller, table)

    async def play_move(self, table: Table, token_hash: str | None, move: commands.Move) -> None:
        await self.take_seat_back(table, token_hash)
        await self.registry.change(table, lambda table: moves.make_move(table, token_hash, move))

    async def take_seat_back(self, table: Table, token_hash: str | None) -> None:
        """Send away the bot that stands in for this player, if there is one."""
        if seating.come_back(table, token_hash):
            await self.registry.change(table, lambda table: seating.come_back(table, token_hash))

    async def preview(self, caller: Caller, table: Table, body: commands.Move) -> Json:
        await self.registry.refresh(table)
        state, texts = moves.try_move(table, caller.token_hash, body) or (table.state, [])
        return snapshots.snapshot(table, caller.token_hash, state, len(texts))

    async def resign(self, caller: Caller, table: Table) -> Json:
        return await self.change(
            caller, table, lambda at: seating.resign(at, at.require_seat(caller.token_hash))
        )

    async def rematch(self, caller: Caller, table: Table, body: commands.First) -> Json:
        await self.registry.refresh(table)
        table.require_member(caller.token_hash)
        table.require_status(OVER)
        if table.rematch is None:
            self.quotas.spend("tables", caller.address)
            # The new table must exist before anyone hears of it. One that loses a race is unseen.
            new = await self.registry.create(new_secret(), seating.rematch_of(table, body.first))
            entry = entries.Rematch(id=new.id)
            await self.registry.change(table, lambda table: None if table.rematch else entry)
        return {"id": table.rematch}

    async def react(self, caller: Caller, table: Table, body: commands.Reaction) -> Json:
        await self.registry.refresh(table)
        seat = table.require_seat(caller.token_hash)
        if body.reaction not in (*REACTIONS, MOO):
            raise Refusal("bad-request", f"The reactions are: {', '.join(REACTIONS)} and {MOO}.")
        if body.reaction == MOO and table.game.ruleset.mooer(table.state.struct) != seat:
            raise Refusal("no-mooer")
        self.quotas.spend("reactions", caller.token_hash)
        reaction = {"seat": seat, "name": body.reaction}
        self.subscribers.peers.tell("reaction", table.id, reaction)
        self.subscribers.send_extra(table.id, {"reaction": reaction})
        return {}
