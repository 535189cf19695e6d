"""The tables' use cases: a method for each, and one way in for every transport."""

from typing import Any

from mooove.tables.commands import Body, Command, parse_body
from mooove.tables.refusals import Refusal
from mooove.tables.service.base import Caller
from mooove.tables.service.hosting import Hosting
from mooove.tables.service.lobby import Lobby
from mooove.tables.service.players import PlayerAccounts
from mooove.tables.service.positions import Positions
from mooove.tables.service.subscribing import Subscribing
from mooove.tables.table import Table

__all__ = ["Caller", "TableService"]


class TableService(Lobby, Hosting, Positions, PlayerAccounts, Subscribing):
    async def dispatch(
        self, command: Command, caller: Caller, path_fields: dict[str, str], data: bytes
    ) -> Any:
        """The answer: plain data, or bytes that are already JSON or a file. Raises Refusal."""
        fields: dict[str, Any] = dict(path_fields)
        if "seat" in fields:
            try:
                fields["seat"] = int(fields["seat"])
            except ValueError:
                raise Refusal("not-found") from None
        if "table" in fields:
            fields["table"] = await self._table_for(caller, fields["table"], command.access)
        if command.access == "player":
            fields["player"] = await self.players.with_token(caller.token_hash)
            if fields["player"] is None:
                raise Refusal("bad-player")
        if command.body is not None and issubclass(command.body, Body):
            body = parse_body(command.body, data, self.limits.nesting)
            fields |= {} if command.body is Body else {"body": body}
        elif command.body is bytes:
            fields["data"] = data
        return await getattr(self, command.method)(caller, **fields)

    async def _table_for(self, caller: Caller, table_id: str, access: str) -> Table:
        """A member's table may be out of date: `Registry.change` checks, and saves a read."""
        table = await self.registry.get(table_id)
        if access == "anyone":
            return table
        if access == "watcher" or not table.knows(caller.token_hash):
            await self.registry.refresh(table)
        if access != "watcher" or caller.token_hash is not None:
            self.admit_member(caller, table, is_acting=access != "watcher")
        if access == "host":
            table.require_host(caller.token_hash)
        return table
