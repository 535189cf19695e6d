"""Finding a table, and choosing a game and its rules."""

from mooove.core.files import decode
from mooove.core.game import Game
from mooove.core.names import squash
from mooove.core.rule_files import MOST_RULE_FILE_BYTES, parse_rule_text, write_rule_text
from mooove.games import GAME_NAMES
from mooove.tables import commands, snapshots
from mooove.tables.catalogue import describe_game, describe_rules, load_game, refusing
from mooove.tables.limits import HEAVY_REQUEST
from mooove.tables.player_names import LONGEST_NAME
from mooove.tables.protocols import Queue
from mooove.tables.refusals import GONE, Refusal
from mooove.tables.seats import hash_token
from mooove.tables.service.base import Caller, Json, ServiceBase
from mooove.tables.service.playing import REACTIONS
from mooove.tables.table import Table


class Lobby(ServiceBase):
    def facts(self) -> Json:
        return {
            "reactions": REACTIONS,
            "max_name": LONGEST_NAME,
            "absence_seconds": self.limits.absence_seconds,
        }

    async def find_code(self, caller: Caller, code: str) -> Json:
        self.quotas.spend("guesses", caller.address)
        table_id, watch = await self.store.find_code(squash(code).upper()) or (None, False)
        if table_id is None or (not watch and (await self.registry.fresh(table_id)).started):
            raise Refusal("no-code")
        self.quotas.refund("guesses", caller.address)
        return {"id": table_id, "watch": watch}

    async def summaries(self, caller: Caller, body: commands.Summaries) -> Json:
        self.quotas.spend("requests", caller.address, len(body.tables))
        return {"tables": [await self._summary(held) for held in body.tables]}

    async def games(self, _: Caller) -> Json:
        listed = [describe_game(name) for name in GAME_NAMES]
        for game in listed:
            standard = (load_game(game["name"], {"players": count}) for count in game["players"])
            game["bots"] = await self.roster.playing(*standard)
        return {"games": listed}

    async def table_rules(self, _: Caller, table: Table) -> Json:
        return await self._rules(table.game)

    async def check_rules(self, _: Caller, game: str, body: commands.ChosenOptions) -> Json:
        return await self._rules(load_game(game, body.options or {}))

    async def read_rules(self, caller: Caller, game: str, data: bytes) -> Json:
        if len(data) > MOST_RULE_FILE_BYTES:
            raise Refusal("too-large", f"A rule file has at most {MOST_RULE_FILE_BYTES:,} bytes.")
        self.quotas.spend("requests", caller.address, HEAVY_REQUEST)
        with refusing("bad-options"):
            options = await self.compute.submit(Queue.CHORES, parse_rule_text, decode(data))
        rules = describe_rules(load_game(game, options))
        given = [name for name in rules["options"] if squash(name) in map(squash, options)]
        return {**rules, "given": given}

    async def write_rules(self, _: Caller, game: str, body: commands.ChosenOptions) -> bytes:
        return write_rule_text(load_game(game, body.options or {}).options).encode()

    async def _rules(self, game: Game) -> Json:
        return describe_rules(game) | await self.roster.describe(game)

    async def _summary(self, held: commands.HeldTable) -> Json:
        token_hash = None if held.token is None else hash_token(held.token)
        try:
            table = await self.registry.fresh(held.id)
            if not table.knows(token_hash):
                raise Refusal("bad-token")
        except Refusal as refusal:
            if refusal.code not in (*GONE, "bad-token"):
                raise
            return {"id": held.id, **refusal.to_json()}
        return {
            "id": table.id,
            **snapshots.summary(table, token_hash),
            "scores": table.state.view(None).to_json()["scores"],
            "created": table.created,
            "updated": table.updated,
        }
