"""Findings as text, for the terminal and the report alike."""

import json
import math
from typing import NamedTuple

from mooove.core.engine import STEP_LIMIT
from mooove.core.errors import printable
from mooove.lab.intervals import Estimate
from mooove.lab.simulation.figures import HEADLINES, SPREADS, Figure, Kind, Section
from mooove.lab.simulation.findings import FEWEST_GAMES_TO_COMPARE, Cell, Findings
from mooove.lab.simulation.rule_sets import RuleSet

SPREAD = Section(
    "Spread",
    "One game or score in 20 is at or below the low figure, and one in 20 at or above the high.",
)
_SPREAD_PLACES = {"low": 0, "median": 2, "high": -1}


class Entry(NamedTuple):
    value: str = "-"
    interval: str = ""
    is_beyond_noise: bool = False


Rows = dict[str, list[Entry]]
"""By the figure's label, an entry for each set of rules."""


def heading(findings: Findings) -> str:
    study = findings.study
    games = f"{study.played:,} game{'s' * (study.played != 1)}"
    each = " of each set of rules" if len(study.rule_sets) > 1 else ""
    return f"{games}{each}, played by the {printable(study.bot)} bot from seed {study.seed}."


def warnings(findings: Findings) -> list[str]:
    study = findings.study
    found = [
        f"{label}: {totals.unfinished:,} left out, unfinished after {STEP_LIMIT:,} steps."
        for label, totals in zip(findings.labels, study.totals, strict=True)
        if totals.unfinished
    ]
    if study.played < study.wanted:
        found.append(f"Interrupted after {study.played:,} of {study.wanted:,} games.")
    return found + study.notices


def changes(rule_set: RuleSet) -> str:
    listed = ", ".join(
        f"{name} = {json.dumps(value)}" for name, value in rule_set.changes().items()
    )
    return listed or "the standard rules"


def verdicts(findings: Findings) -> list[str]:
    """For each set of rules after the first, how it differs from the first."""
    if len(findings.labels) > 1 and not findings.comparisons:
        return [f"A comparison needs {FEWEST_GAMES_TO_COMPARE} finished games on each side."]
    sentences = []
    for column, label in list(enumerate(findings.labels))[1:]:
        differing = {f: c[column] for f, c in findings.cells.items() if c[column].is_beyond_noise}
        parts = [_change(f, differing.pop(f)) for f in HEADLINES if f in differing]
        if differing:
            count = len(differing)
            parts.append(f"{count} {'other ' * bool(parts)}figure{'s' * (count != 1)}")
        base = findings.labels[0]
        if parts:
            sentences.append(f"{label} differs from {base} beyond noise in: {', '.join(parts)}.")
        else:
            sentences.append(f"{label} does not differ from {base} beyond noise.")
    return sentences


def _change(figure: Figure, cell: Cell) -> str:
    assert cell.difference
    if figure.kind is Kind.MEAN:
        return f"{figure.label.lower()} ({cell.difference.value:+.2f})"
    return f"{figure.label.lower()} ({100 * cell.difference.value:+.1f} points)"


def tables(findings: Findings) -> dict[Section, Rows]:
    found = {
        section: {f.label: [entry(f, cell) for cell in findings.cells[f]] for f in figures}
        for section, figures in findings.sections().items()
    }
    if not found:
        return {}
    who_wins, shape, *own = found.items()
    return dict([who_wins, shape, (SPREAD, _spread_rows(findings)), *own])


def _spread_rows(findings: Findings) -> Rows:
    return {
        f"{title}, {word}": [
            Entry(f"{e[place].value:,}", f"{e[place].low:,} to {e[place].high:,}") if e else Entry()
            for e in findings.percentiles(name)
        ]
        for name, title in SPREADS.items()
        for word, place in _SPREAD_PLACES.items()
    }


def entry(figure: Figure, cell: Cell) -> Entry:
    if cell.estimate is None:
        return Entry()
    value, low, high = _numbers(figure.kind, cell.estimate)
    interval = f"{low} to {high}" if math.isfinite(cell.estimate.low) else ""
    return Entry(value + "%" * (figure.kind is Kind.SHARE), interval, cell.is_beyond_noise)


def _numbers(kind: Kind, estimate: Estimate) -> list[str]:
    if kind is Kind.MEAN:
        return [f"{number:z,.{2 if estimate.value < 10 else 1}f}" for number in estimate]
    return [f"{100 * number:{'+' if kind is Kind.EFFECT else ''}z.1f}" for number in estimate]
