"""A search as text, for the terminal and the report alike."""

from typing import NamedTuple

from mooove.core.errors import printable
from mooove.lab.simulation import words
from mooove.lab.simulation.findings import Cell
from mooove.lab.simulation.search import Placing, Search, ranking
from mooove.lab.simulation.targets import Shot, Target


class Ranked(NamedTuple):
    title: str
    explanation: str
    rows: words.Rows
    """By rank and label, an entry for each target."""


def rankings(search: Search) -> list[Ranked]:
    grid, replay = search.grid, search.replay
    found = [
        Ranked(
            "The grid, ranked",
            f"{len(grid.rule_sets):,} sets of rules, each played {grid.played:,} times by the "
            f"{printable(grid.bot)} bot from seed {grid.seed}. The nearest to the targets come "
            "first, some of them by luck.",
            _rows(search, ranking(grid, search.targets)),
        )
    ]
    if replay.played:
        explanation = (
            f"{replay.played:,} new games each, from seed {replay.seed}. These games had no part "
            "in choosing them, so trust these figures."
        )
        rows = _rows(search, ranking(replay, search.targets))
        found.append(Ranked("The best, played again", explanation, rows))
    return found


def verdict(search: Search) -> str:
    if not search.replay.played:
        return "The best were not played again, so their ranks may be luck."
    best = ranking(search.replay, search.targets)[0]
    missed = [t.text for t, shot in zip(search.targets, best.shots, strict=True) if not shot.is_met]
    outcome = f"misses {' and '.join(missed)}" if missed else "meets every target"
    return f"Best on fresh seeds: {best.rule_set.label}. It {outcome}."


def _rows(search: Search, placings: list[Placing]) -> words.Rows:
    return {
        f"{rank}. {placing.rule_set.label}": list(map(_entry, search.targets, placing.shots))
        for rank, placing in enumerate(placings, 1)
    }


def _entry(target: Target, shot: Shot) -> words.Entry:
    if shot.figure is None:
        return words.Entry()
    value, interval, _ = words.entry(shot.figure, Cell(shot.estimate))
    which = shot.figure.key.removeprefix(target.key).removeprefix(".")
    return words.Entry(f"{which} {value} {'met' if shot.is_met else 'missed'}".strip(), interval)
