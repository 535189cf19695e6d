"""A finished game, as the standings count it."""

from pydantic import BaseModel

from mooove.core.game import Game
from mooove.core.state import Outcome
from mooove.tables.catalogue import describe_rules
from mooove.tables.table import Table, begins_turn

BOT_PREFIX = "bot:"
QUICKEST_WIN = "quickest-win"
"""In the winner's own turns. It is the one feat where less is better."""


class Contestant(BaseModel):
    key: str | None
    """A player's id, or a bot's level after BOT_PREFIX. A guest with no name has none."""
    has_won: bool
    rank: int
    feats: dict[str, int]


class Result(BaseModel):
    game: str
    rules: str | None
    """ "standard" or a preset. House rules set no records."""
    contestants: list[Contestant]
    uncounted: list[str]
    """The players for whom it is news. One who adopts a seat later gets a result of their own."""


def counts(table: Table) -> bool:
    settings = table.settings
    was_set_up = settings.continued or settings.position or settings.script or settings.past
    had_hint = any(notice["code"] == "hint-used" for notice in table.notices)
    has_winner = bool(table.outcome and table.outcome.winners)
    return has_winner and not (was_set_up or had_hint or table.had_stand_in)


def new_result(before: Table | None, after: Table) -> Result | None:
    if after.outcome is None or not counts(after):
        return None
    counted = before.players_named if before and before.outcome else set()
    uncounted = [seat.player_id for seat in after.seats if seat.player_id not in {None, *counted}]
    if not uncounted:
        return None
    keys = [BOT_PREFIX + seat.bot if seat.bot else seat.player_id for seat in after.seats]
    feats = after.game.ruleset.feats(after.state.struct)
    if after.state.outcome() is not None:
        feats[QUICKEST_WIN] = _turns_taken(after)
    ranked = contestants(keys, after.outcome, list(after.resigned), feats)
    return result_of(after.game, ranked, list(filter(None, uncounted)))


def result_of(game: Game, contestants: list[Contestant], uncounted: list[str]) -> Result:
    rules = describe_rules(game)
    name = rules["preset"] if rules["changes"] else "standard"
    return Result(game=game.name, rules=name, contestants=contestants, uncounted=uncounted)


def contestants(
    keys: list[str | None], outcome: Outcome, resigned: list[int], feats: dict[str, list[int]]
) -> list[Contestant]:
    """Winners first, then by score, and those who resigned last."""
    seats = range(len(keys))
    merits = [(at in outcome.winners, at not in resigned, outcome.scores[at]) for at in seats]
    return [
        Contestant(
            key=keys[seat],
            has_won=seat in outcome.winners,
            rank=sum(merit > merits[seat] for merit in merits),
            feats={
                name: figures[seat]
                for name, figures in feats.items()
                if seat in outcome.winners or (name != QUICKEST_WIN and seat not in resigned)
            },
        )
        for seat in seats
    ]


def _turns_taken(table: Table) -> list[int]:
    owners = [event["seat"] for event in table.events_since(0, None) if begins_turn(event["code"])]
    return [owners.count(seat) for seat in range(len(table.seats))]
