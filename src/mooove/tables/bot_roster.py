"""The bots on offer: the built-in levels, and the operator's own."""

from collections.abc import Mapping

from mooove.bots import LEVELS, load_bot, weakness, why_not_play
from mooove.bots.suitability import EXPERT
from mooove.core.game import Game
from mooove.core.names import find_name
from mooove.tables.catalogue import refusing
from mooove.tables.protocols import Compute, Queue
from mooove.tables.refusals import Refusal


class BotRoster:
    def __init__(self, files: Mapping[str, str], compute: Compute) -> None:
        self._compute = compute
        self.files = files
        self.names = [*LEVELS, *files]
        self._bots = {name: load_bot(source, seed=0) for name, source in files.items()}

    def named(self, name: str) -> str:
        """A request chooses among the operator's bots by name, and can never name a file."""
        with refusing("unknown-bot"):
            return find_name(name, self.names, "bot")

    async def named_for(self, game: Game, name: str) -> str:
        name = self.named(name)
        if refusal := await self._why_not_play(name, game):
            raise Refusal("bot-refuses", refusal, fields={"bot": name})
        return name

    async def playing(self, *games: Game) -> list[str]:
        """Those that play at least one of these."""
        return [
            name
            for name in self.names
            if None in [await self._why_not_play(name, game) for game in games]
        ]

    async def describe(self, game: Game) -> dict[str, object]:
        weaker = await self._compute.submit(Queue.CHORES, weakness, EXPERT, game)
        return {"bots": await self.playing(game), "weaker": {EXPERT: weaker} if weaker else {}}

    async def _why_not_play(self, name: str, game: Game) -> str | None:
        if name not in self._bots:
            return None
        return await self._compute.submit(Queue.CHORES, why_not_play, self._bots[name], game)
