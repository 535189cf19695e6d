"""Keeping "Invite phones" in force across a restart, for the sake of the games that need it."""

from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from mooove.core.errors import InputError
from mooove.core.files import write_text
from mooove.server.network.addresses import HomeAddress, home_addresses
from mooove.server.network.listeners import Network
from mooove.tables.refusals import Refusal
from mooove.tables.registry import Registry
from mooove.tables.table import OVER

MOST_TABLES = 100

Visit = tuple[HomeAddress, str]
"""A table, and the address by which a phone came to it."""

_VISITS = TypeAdapter(list[Visit])


class Invitation:
    def __init__(self, network: Network, registry: Registry, folder: Path) -> None:
        self._network = network
        self._registry = registry
        self._file = folder / "invitation.json"
        self._visits: list[Visit] = []
        with suppress(OSError, ValueError):
            self._visits = _VISITS.validate_json(self._file.read_bytes())

    def note_visit(self, table_id: str, own_address: str) -> None:
        """Someone has come to a table by this address of ours."""
        for invited in self._network.invited:
            if invited.address == own_address and (invited, table_id) not in self._visits:
                self._visits = [*self._visits, (invited, table_id)][-MOST_TABLES:]
                with suppress(InputError):
                    write_text(self._file, _VISITS.dump_json(self._visits).decode(), private=True)

    async def resume(self) -> None:
        """Listen again where a phone has an unfinished game, if this is the same network."""
        now = home_addresses() if self._visits else []
        for invited, table_id in reversed(self._visits):
            if invited in now and invited not in self._network.invited:
                with suppress(Refusal):
                    tables = await self._registry.with_successors(
                        await self._registry.get(table_id)
                    )
                    if tables[-1].status != OVER:
                        self._network.invite_phones(invited.address)
