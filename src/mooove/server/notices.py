"""Telling everyone at a table of something that happened outside the rules."""

from mooove.server.hall import Hall
from mooove.server.table import Entry, Table


async def tell_everyone(hall: Hall, table: Table, code: str, seat: int, since: int = 0) -> None:
    """Unless they have been told since that step."""

    def decide(table: Table) -> Entry | None:
        told = (notice for notice in table.notices if notice["step"] >= since)
        if any(notice["code"] == code and notice["seat"] == seat for notice in told):
            return None
        return {"kind": "notice", "code": code, "fields": {"seat": seat}}

    await hall.change(table, decide)
