"""What the bots and the reviews ask to have computed."""

import functools

from pydantic_core import to_json

from mooove.bots import load_bot
from mooove.coach.advising import adviser_for
from mooove.coach.review import Review
from mooove.coach.timeline import Timeline
from mooove.core.view import View
from mooove.match import Bot, Record
from mooove.tables.protocols import LongJob

REMEMBERED_TABLES = 2000


def choose(table_id: str, source: str, view: View, seed: int) -> str:
    bots = _bots_at(table_id)
    if (view.seat, source) not in bots:
        bots[view.seat, source] = load_bot(source, seed)
    action = bots[view.seat, source].choose(view)
    number = view.game.parse_action(action) if isinstance(action, str) else action
    if number not in view.legal_actions():
        raise ValueError("The bot chose an illegal action.")
    return view.game.action_text(number)


@functools.lru_cache(REMEMBERED_TABLES)
def _bots_at(_table_id: str) -> dict[tuple[int | None, str], Bot]:
    """A bot remembers its gesture and its opponent. One that has forgotten thinks again."""
    return {}


def review(record: Record) -> LongJob[bytes]:
    """The review's story, as JSON."""
    timeline = Timeline(record, adviser_for(record.game, seed=0))
    yield from timeline.work
    return to_json(Review(record, timeline=timeline).story())
