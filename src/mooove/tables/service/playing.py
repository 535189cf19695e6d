"""Playing at a table: looking, moving, resigning, reacting, takebacks and the rematch."""

from mooove.tables import commands, entries, moves, seating, snapshots, takebacks
from mooove.tables.entries import Entry, Succession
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
        return snapshots.record_of(table, await self.last_of_game(table)).to_json()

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
        if texts and table.game.ruleset.has_shown_hidden_cards(state.struct):
            state, texts = table.state.copy(), texts[:-1]
            for text in texts:
                state.apply(text)
        return snapshots.snapshot(table, caller.token_hash, state, len(texts))

    async def resign(self, caller: Caller, table: Table) -> Json:
        return await self.change(
            caller, table, lambda at: seating.resign(at, at.require_seat(caller.token_hash))
        )

    async def resume(self, caller: Caller, table: Table) -> Json:
        return await self.change(
            caller, table, lambda at: seating.resume(at, at.require_seat(caller.token_hash))
        )

    async def take_back(self, caller: Caller, table: Table, body: commands.AtStep) -> Json:
        """The new table's id, or the seats whose consent is still needed."""
        await self.take_seat_back(table, caller.token_hash)

        def decide(table: Table) -> Entry | Succession | None:
            decided = takebacks.agree(table, table.require_seat(caller.token_hash), body.step)
            if isinstance(decided, Succession):
                self.quotas.spend("tables", caller.address)
                self.spend_on_replay(caller, body.step)
            return decided

        await self.registry.change(table, decide)
        agreed = table.takeback.agreed if table.takeback else ()
        waiting = [seat for seat in table.people if seat not in agreed]
        return {"id": table.moved_to} if table.moved_to else {"waiting_for": waiting}

    async def decline_takeback(self, caller: Caller, table: Table) -> Json:
        return await self.change(
            caller, table, lambda at: takebacks.decline(at, at.require_seat(caller.token_hash))
        )

    async def rematch(self, caller: Caller, table: Table, body: commands.First) -> Json:
        def decide(table: Table) -> Succession | None:
            table.require_member(caller.token_hash)
            table.require_status(OVER)
            if table.rematch is not None:
                return None
            created, table_id = seating.rematch_of(table, body.first), new_secret()
            self.quotas.spend("tables", caller.address)
            return Succession(entries.Rematch(id=table_id), table_id, created)

        await self.registry.change(table, decide)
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
