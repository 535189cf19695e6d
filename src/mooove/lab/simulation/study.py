"""A simulation: every set of rules, played the same number of times from the same seed."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import IO

from mooove.bots.factories import BotMaker, bot_maker
from mooove.bots.loading import bot_name
from mooove.bots.suitability import weakness_notices
from mooove.bots.uniform import Uniform
from mooove.core.compiled import require_numba
from mooove.core.files import naming
from mooove.core.game import Game
from mooove.core.progress import Progress
from mooove.lab.executor import Executor
from mooove.lab.runner import run_batches
from mooove.lab.simulation import spreadsheet
from mooove.lab.simulation.figures import Figure, Played, common_readings, spread_values
from mooove.lab.simulation.playing import compiled_policy, play_batch, probe_for
from mooove.lab.simulation.rule_sets import RuleSet
from mooove.lab.simulation.totals import Totals

# A compiled batch has one seed, so changing its size changes what every seed gives.
COMPILED_BATCH, PYTHON_BATCH = 500, 2
COMPILED_GAMES, PYTHON_GAMES = 10_000, 200

_Answer = list[tuple[Totals, bytes]]


@dataclass
class Study:
    rule_sets: Sequence[RuleSet]
    bot: str
    make: BotMaker
    seed: int
    wanted: int
    played: int = 0
    """Of each set of rules. It is less than `wanted` after Ctrl-C."""
    totals: list[Totals] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    @classmethod
    def plan(cls, rule_sets: Sequence[RuleSet], bot: str, seed: int, games: int | None) -> "Study":
        require_numba()
        make = bot_maker(bot, [game for _, game in rule_sets])
        usual = COMPILED_GAMES if compiled_policy(rule_sets[0].game, make) else PYTHON_GAMES
        totals = [Totals() for _ in rule_sets]
        notices = weakness_notices([bot_name(bot)], [game for _, game in rule_sets])
        return cls(rule_sets, bot_name(bot), make, seed, games or usual, 0, totals, notices)

    def only(self, rule_sets: Sequence[RuleSet]) -> "Study":
        totals = [self.totals[self.rule_sets.index(rule_set)] for rule_set in rule_sets]
        return replace(self, rule_sets=rule_sets, totals=totals)

    def run(
        self,
        executor: Executor,
        progress: Progress = lambda share: None,
        csv_file: IO[bytes] | None = None,
    ) -> None:
        header = spreadsheet.header_for(self.rule_sets) if csv_file else []
        if csv_file:
            csv_file.write(spreadsheet.as_csv([header]))

        def take(answer: _Answer) -> None:
            for totals, (more, rows) in zip(self.totals, answer, strict=True):
                totals.add(more)
                if csv_file:
                    with naming("The CSV"):
                        csv_file.write(rows)

        play = functools.partial(_play, self.rule_sets, self.bot, self.make, self.seed, header)
        is_compiled = compiled_policy(self.rule_sets[0].game, self.make)
        size = COMPILED_BATCH if is_compiled else PYTHON_BATCH
        self.played = run_batches(executor, play, take, self.wanted, size, progress)


def _play(
    rule_sets: Sequence[RuleSet],
    bot: str,
    make: BotMaker,
    seed: int,
    header: Sequence[str],
    batch: range,
) -> _Answer:
    answer = []
    for label, game in rule_sets:
        played = play_batch(game, bot, make, seed, batch)
        rows = spreadsheet.rows_of(played, label, batch, header) if header else b""
        answer.append((totals_of(played), rows))
    return answer


def figures_of(game: Game) -> list[Figure]:
    return list(totals_of(play_batch(game, "random", Uniform, 0, range(0))).sums)


def totals_of(played: Played) -> Totals:
    finished = played.only_finished()
    games = len(finished.results)
    readings = [*common_readings(finished), *probe_for(played.game).readings(finished)]
    return Totals.of(games, len(played.results) - games, readings, spread_values(finished))
