"""Wins, ratings, head to head and records. Each result is added to running totals, once."""

import asyncio
import itertools
from collections.abc import Mapping
from statistics import mean
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from mooove.tables import keys
from mooove.tables.players import Players
from mooove.tables.protocols import KeyValues
from mooove.tables.results import BOT_PREFIX, QUICKEST_WIN, Contestant, Result

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

MOST_RIVALS = 200
RESULTS_AT_ONCE = 100
NEWCOMERS_RATING, POINTS_A_SKILL = 1000, 20


class Standing(BaseModel):
    played: int = 0
    won: int = 0
    skill: tuple[float, float] | None = None
    """Its mean and deviation."""
    records: dict[str, dict[str, int]] = {}
    """The best of each feat, under each set of rules."""


class HeadToHead(BaseModel):
    played: int = 0
    won: int = 0
    lost: int = 0
    """The games that the rival won."""


class Standings:
    def __init__(self, store: KeyValues, players: Players) -> None:
        self._store, self._players = store, players
        self._counting = asyncio.Lock()

    async def count_results(self) -> None:
        async with self._counting:
            while results := await self._store.scan(keys.RESULTS, RESULTS_AT_ONCE):
                for key, text in results.items():
                    result = Result.model_validate_json(text)
                    old = await self._store.get(_keys_for(result))
                    # This fails if another process has counted it, or another game of theirs.
                    await self._store.swap({**old, key: text}, {**_with(result, old), key: None})

    async def rows_for(self, player_id: str, game: str) -> list[dict[str, Any]]:
        """The player and their rivals, best first. A bot's games are those with this player."""
        await self.count_results()
        prefix = keys.rivals(player_id, game)
        rivals = {
            key.removeprefix(prefix): HeadToHead.model_validate_json(text)
            for key, text in (await self._store.scan(prefix, MOST_RIVALS)).items()
        }
        everyone = [player_id, *rivals]
        players = await self._players.with_ids(everyone)
        stored = await self._store.get([keys.standing(one, game) for one in everyone])
        rows = []
        for one in everyone:
            standing, against = _standing(stored, one, game), rivals.get(one)
            if one in players:
                figures = standing.model_dump(exclude={"skill"})
                row = {**players[one].looks(), "bot": None, **figures}
            elif against and one.startswith(BOT_PREFIX):
                bot = one.removeprefix(BOT_PREFIX)
                row = {"name": bot, "bot": bot, "played": against.played, "won": against.lost}
            else:
                continue
            row |= {"you": one == player_id, "rating": _rating(standing)}
            rows.append({"records": {}, **row, "head_to_head": against and against.model_dump()})
        return sorted(rows, key=lambda row: -row["rating"])


def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce

    return PlackettLuce()


def _rating(standing: Standing) -> int:
    """Cautious: it rises as the model grows sure."""
    ordinal = _model().rating(*standing.skill or ()).ordinal()
    return round(NEWCOMERS_RATING + POINTS_A_SKILL * ordinal)


def _standing(stored: Mapping[str, str], key: str | None, game: str) -> Standing:
    return Standing.model_validate_json(stored.get(keys.standing(key or "", game), "{}"))


def _pairs(result: Result) -> list[tuple[str, str]]:
    """Each player with each rival, where the game is news to either."""
    known = {one.key for one in result.contestants if one.key}
    return [
        (player, rival)
        for player, rival in itertools.permutations(known, 2)
        if not player.startswith(BOT_PREFIX) and {player, rival} & set(result.uncounted)
    ]


def _keys_for(result: Result) -> list[str]:
    standings = [keys.standing(one.key, result.game) for one in result.contestants if one.key]
    return standings + [keys.rivals(one, result.game) + rival for one, rival in _pairs(result)]


def _with(result: Result, stored: Mapping[str, str]) -> dict[str, str]:
    """The totals that change."""
    game, model, contestants = result.game, _model(), result.contestants
    before = [[model.rating(*_standing(stored, one.key, game).skill or ())] for one in contestants]
    after = model.rate(before, ranks=[one.rank for one in contestants])
    changed = {}
    for one in contestants:
        if one.key and (one.key in result.uncounted or one.key.startswith(BOT_PREFIX)):
            standing = _standing(stored, one.key, game)
            # One level of bot may have had several seats.
            own = [
                team[0] for team, of in zip(after, contestants, strict=True) if of.key == one.key
            ]
            standing.skill = mean(each.mu for each in own), mean(each.sigma for each in own)
            _add_game(standing, one, result.rules)
            changed[keys.standing(one.key, game)] = standing.model_dump_json()
    winners = {one.key for one in contestants if one.has_won}
    for player, rival in _pairs(result):
        key = keys.rivals(player, game) + rival
        tally = HeadToHead.model_validate_json(stored.get(key, "{}"))
        tally.played += 1
        tally.won += player in winners
        tally.lost += rival in winners
        changed[key] = tally.model_dump_json()
    return changed


def _add_game(standing: Standing, contestant: Contestant, rules: str | None) -> None:
    standing.played += 1
    standing.won += contestant.has_won
    for name, figure in contestant.feats.items() if rules else ():
        records, best = standing.records.setdefault(str(rules), {}), max
        if name == QUICKEST_WIN:
            best = min
        records[name] = best(figure, records.get(name, figure))
