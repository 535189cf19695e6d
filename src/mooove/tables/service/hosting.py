"""Making a table, and deciding who sits at it."""

from mooove.match.record import DEFAULT_STAND_IN
from mooove.tables import commands, entries, moves, seating
from mooove.tables.catalogue import load_for_seats
from mooove.tables.entries import Entry
from mooove.tables.player_names import clean_name
from mooove.tables.refusals import Refusal
from mooove.tables.seats import HUMAN, Seat, hash_token, new_secret
from mooove.tables.service.base import Caller, Json, ServiceBase
from mooove.tables.table import Table

JOIN_CODE_SECONDS = 7 * 24 * 3600
WATCH_CODE_SECONDS = 300


class Hosting(ServiceBase):
    async def create(self, caller: Caller, body: commands.NewTable) -> Json:
        game = load_for_seats(body.game, body.options or {}, len(body.seats))
        bots = [
            None if name.strip().lower() == HUMAN else await self.roster.named_for(game, name)
            for name in body.seats
        ]
        if any(bots):
            self.compute.check_room()
        self.quotas.spend("tables", caller.address)
        self.spend_on_replay(caller, len(body.actions or []) + len(body.script or []))
        position = None if body.position is None else moves.deal(game, body.position)
        actions = moves.checked_steps(game, position, body.actions or [])
        script = moves.checked_steps(game, position, body.script or [])
        host_player = await self.players.with_token(caller.token_hash)
        table_id, host_token, code = new_secret(), new_secret(), None
        if None in bots or body.hold:
            code = await self.store.issue_code(table_id, JOIN_CODE_SECONDS, watch=False)
        entry = seating.created(
            game,
            [Seat(bot=bot) for bot in bots],
            hash_token(host_token),
            code=code,
            hold=body.hold,
            hints=bots.count(None) <= 1 if body.hints is None else body.hints,
            script=script,
            position=position,
            continued=len(actions),
            actions=actions,
            host_player=host_player and host_player.id,
            turn_seconds=body.turn_seconds,
        )
        await self.registry.create(table_id, entry)
        return {"id": table_id, "host_token": host_token, "code": code}

    async def sit(self, caller: Caller, table: Table, body: commands.Join) -> Json:
        token, name = new_secret(), clean_name(body.name)
        self.quotas.spend("seats", caller.address)
        player = await self.players.with_token(caller.token_hash)
        if player is None and not table.knows(caller.token_hash):
            await self.registry.refresh(table)
            if not table.knows(caller.token_hash):
                raise Refusal("bad-player")
        person = player.seat(hash_token(token)) if player else Seat(name, hash_token(token))
        await self.registry.change(table, lambda table: seating.join(table, body.seat, person))
        return {"seat": table.seat_of(person.token_hash), "token": token}

    async def leave(self, caller: Caller, table: Table) -> Json:
        await self.registry.change(table, lambda table: seating.leave(table, caller.token_hash))
        return {}

    async def start(self, caller: Caller, table: Table, body: commands.First) -> Json:
        long_ago = self.clock.time() - self.limits.absence_seconds
        return await self.change(
            caller, table, lambda at: seating.start(at, caller.token_hash, body.first, long_ago)
        )

    async def seat_bot(
        self, caller: Caller, table: Table, seat: int, body: commands.ChosenBot
    ) -> Json:
        bot = await self.roster.named_for(table.game, body.bot or DEFAULT_STAND_IN)
        return await self.change(caller, table, lambda table: seating.seat_bot(table, seat, bot))

    async def free_seat(self, caller: Caller, table: Table, seat: int) -> Json:
        return await self.change(caller, table, lambda table: seating.free(table, seat))

    async def stand_in(
        self, caller: Caller, table: Table, seat: int, body: commands.ChosenBot
    ) -> Json:
        bot = self.roster.named(body.bot or DEFAULT_STAND_IN)

        def decide(table: Table) -> Entry | None:
            table.require_member(caller.token_hash)
            wait = 0 if table.is_host(caller.token_hash) else self.limits.absence_seconds
            present = self.subscribers.present(table.id)
            return seating.stand_in(table, seat, bot, present, self.clock.time() - wait)

        return await self.change(caller, table, decide)

    async def make_claim(self, caller: Caller, table: Table, seat: int) -> Json:
        self.quotas.spend("seats", caller.address)
        claim, tables = new_secret(), await self.registry.with_successors(table)

        def decide(table: Table) -> Entry:
            entry = seating.make_claim(table, seat, hash_token(claim))
            self._require_absent(tables, table.seats[seat])
            return entry

        await self.registry.change(table, decide)
        return {"seat": seat, "claim": claim}

    async def claim(self, caller: Caller, table: Table, body: commands.Claim) -> Json:
        """The new token takes the old one's place here, and at every rematch or takeback since."""
        self.quotas.spend("seats", caller.address)
        token, tables = new_secret(), await self.registry.with_successors(table)
        old = table.seats[seating.claimed_seat(table, hash_token(body.claim))]
        new = hash_token(token)

        def use_claim(table: Table) -> Entry | None:
            seating.claimed_seat(table, hash_token(body.claim))
            self._require_absent(tables, old)
            return seating.reissue(table, old, new)

        await self.registry.change(table, use_claim)
        for later in (await self.registry.with_successors(table))[1:]:
            await self.registry.change(later, lambda later: seating.reissue(later, old, new))
        return {"seat": table.seat_of(new), "token": token}

    async def set_switches(self, caller: Caller, table: Table, body: commands.Switches) -> Json:
        entry = entries.HintsSwitched(allowed=body.hints)
        return await self.change(
            caller, table, lambda at: entry if at.hints != body.hints else None
        )

    async def watch_code(self, caller: Caller, table: Table) -> Json:
        await self.registry.refresh(table)
        if not table.started:
            raise Refusal("not-started")
        self.quotas.spend("seats", caller.address)
        code = await self.store.issue_code(table.id, WATCH_CODE_SECONDS, watch=True)
        return {"code": code, "seconds": WATCH_CODE_SECONDS}

    def _require_absent(self, tables: list[Table], person: Seat) -> None:
        for table in tables:
            if self.subscribers.is_connected(table.id, seating.same_person(table, person)):
                raise Refusal("player-present")
