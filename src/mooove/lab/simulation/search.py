"""A grid of rules ranked against targets. The best are played again, since the top of a long list
is there partly by luck, and only games that had no part in choosing it can show how much."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from mooove.core.progress import Progress
from mooove.lab.executor import Executor
from mooove.lab.runner import seed_of
from mooove.lab.simulation.findings import estimate_json
from mooove.lab.simulation.rule_sets import RuleSet
from mooove.lab.simulation.study import Study, figures_of
from mooove.lab.simulation.targets import Shot, Target, parse_target
from mooove.lab.simulation.totals import Totals

REPLAY_FACTOR = 4


class Placing(NamedTuple):
    rule_set: RuleSet
    shots: list[Shot]

    @property
    def miss(self) -> float:
        return sum(shot.miss for shot in self.shots)

    @property
    def meets_all(self) -> bool:
        return all(shot.is_met for shot in self.shots)


def targets_for(texts: Sequence[str], rule_sets: Sequence[RuleSet]) -> list[Target]:
    widest = max((game for _, game in rule_sets), key=lambda game: game.players)
    return [parse_target(text, figures_of(widest)) for text in texts]


def ranking(study: Study, targets: Sequence[Target]) -> list[Placing]:
    placings = [
        Placing(rule_set, [target.shot(totals, rule_set.game.players) for target in targets])
        for rule_set, totals in zip(study.rule_sets, study.totals, strict=True)
    ]
    return sorted(placings, key=lambda one: (one.miss, sum(s.off_centre for s in one.shots)))


@dataclass
class Search:
    grid: Study
    targets: Sequence[Target]
    replay: Study
    """Of the finalists, the best first. It has no games if the grid was interrupted."""

    @classmethod
    def after(
        cls,
        grid: Study,
        targets: Sequence[Target],
        finalists: int,
        executor: Executor,
        progress: Progress = lambda share: None,
    ) -> "Search":
        best = [placing.rule_set for placing in ranking(grid, targets)[:finalists]]
        replay = replace(
            grid,
            rule_sets=best,
            seed=seed_of(grid.seed, -1) % 10**9,
            wanted=REPLAY_FACTOR * grid.wanted,
            played=0,
            totals=[Totals() for _ in best],
        )
        if grid.played == grid.wanted:
            replay.run(executor, progress)
        return cls(grid, targets, _best_first(replay, targets))

    @property
    def in_detail(self) -> Study:
        """The finalists: as they were replayed, or failing that as the grid had them."""
        return self.replay if self.replay.played else self.grid.only(self.replay.rule_sets)

    def to_json(self) -> dict[str, Any]:
        replay = self.replay
        finalists = ranking(replay, self.targets) if replay.played else []
        return {
            "targets": [target.text for target in self.targets],
            "ranking": list(map(_placing_json, ranking(self.grid, self.targets))),
            "replay": {
                "seed": replay.seed,
                "games": replay.played,
                "ranking": list(map(_placing_json, finalists)),
            },
            "best": _placing_json(finalists[0]) if finalists else None,
            "interrupted": replay.played < replay.wanted,
        }


def _best_first(study: Study, targets: Sequence[Target]) -> Study:
    return study.only([placing.rule_set for placing in ranking(study, targets)])


def _placing_json(placing: Placing) -> dict[str, Any]:
    return {
        "label": placing.rule_set.label,
        "changes": placing.rule_set.changes(),
        "miss": placing.miss if math.isfinite(placing.miss) else None,
        "meets_all": placing.meets_all,
        "targets": [
            {"figure": shot.figure.key, **estimate_json(shot.estimate), "met": shot.is_met}
            if shot.figure and shot.estimate
            else {"figure": None, "value": None, "interval": None, "met": False}
            for shot in placing.shots
        ],
    }
