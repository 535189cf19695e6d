"""Going back to a decision: a new table that continues the record, once everyone agrees."""

from mooove.match import Resignation
from mooove.tables import entries, seating
from mooove.tables.entries import Entry, Succession
from mooove.tables.refusals import Refusal
from mooove.tables.seats import new_secret
from mooove.tables.table import PLAYING, Table, Takeback


def agree(table: Table, seat: int, step: int) -> Entry | Succession | None:
    """To ask is to agree first."""
    asked = table.takeback if table.takeback and table.takeback.step == step else None
    if asked and seat in asked.agreed:
        return None
    _require_a_say(table, seat)
    if not asked and not (0 <= step < table.step and table.actors[step] == seat):
        raise Refusal("not-your-decision")
    takeback = table.agreed_by(seat, step)
    if not set(takeback.agreed) >= set(table.people):
        return entries.TakebackAgreed(seat=seat, step=step)
    table_id = new_secret()
    entry = entries.TakebackAgreed(seat=seat, step=step, moved_to=table_id)
    return Succession(entry, table_id, _continuation(table, takeback))


def decline(table: Table, seat: int) -> Entry | None:
    _require_a_say(table, seat)
    return entries.TakebackDeclined(seat=seat) if table.takeback else None


def _require_a_say(table: Table, seat: int) -> None:
    table.require_status(PLAYING)
    if seat in table.resigned:
        raise Refusal("resigned")


def _continuation(table: Table, takeback: Takeback) -> Entry:
    step, settings = takeback.step, table.settings
    told = [{**notice, "step": min(notice["step"], step)} for notice in table.notices]
    told.append({"code": "taken-back", "step": step, "seat": takeback.agreed[0]})
    past = entries.Past(
        first_step=min(step, table.first_step),
        decisions=[one for one in table.decisions if one < step],
        resigned=[Resignation(seat, min(when, step)) for seat, when in table.resigned.items()],
        stand_ins=[
            one._replace(stop=min(one.stop, step)) for one in table.stand_ins if one.start < step
        ],
        # Below any id that the new table will give.
        notices=[{**notice, "id": at - len(told)} for at, notice in enumerate(told)],
    )
    return seating.created(
        table.game,
        table.seats,
        table.host_hash,
        **seating.lasting_settings(table),
        round=settings.round,
        script=settings.script,
        position=settings.position,
        continued=step,
        actions=table.texts(table.actions[:step]),
        past=past,
    )
