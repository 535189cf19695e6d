"""Findings in a terminal."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from mooove.lab.simulation import search_words, words
from mooove.lab.simulation.findings import Findings
from mooove.lab.simulation.search import Search

_LABEL_WIDTH = 23
_COLUMN_WIDTH = 26
_MOST_RANKS = 10


def print_summary(findings: Findings) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    rule_sets = findings.study.rule_sets
    console.print(rule_sets[0].game.ruleset.title, style="bold")
    console.print(words.heading(findings), "Brackets hold 95% intervals.")
    for rule_set in rule_sets:
        console.print(f"{rule_set.label}: {words.changes(rule_set)}")

    abreast = max((console.width - _LABEL_WIDTH) // _COLUMN_WIDTH, 1)
    for section, rows in words.tables(findings).items():
        console.print(f"\n{section.title}", style="bold")
        console.print(section.explanation, style="dim")
        for first in range(0, len(rule_sets), abreast):
            console.print(_table(findings.labels, rows, slice(first, first + abreast)))

    closing = words.verdicts(findings) + words.warnings(findings)
    if findings.comparisons:
        closing.insert(0, f"* marks a difference from {findings.labels[0]} that is beyond noise.")
    if closing:
        console.print("", *closing, sep="\n")


def print_search(search: Search) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    for title, explanation, rows in search_words.rankings(search):
        console.print(f"\n{title}", style="bold")
        console.print(explanation, style="dim")
        table = Table(box=None, pad_edge=False)
        for heading in ("", *(target.text for target in search.targets)):
            table.add_column(Text(heading), overflow="fold")
        for label, entries in list(rows.items())[:_MOST_RANKS]:
            table.add_row(Text(label), *(Text(entry.value) for entry in entries))
        console.print(table)
        if len(rows) > _MOST_RANKS:
            console.print(f"--json and --report list all {len(rows):,}.", style="dim")
    console.print(f"\n{search_words.verdict(search)}", style="bold")


def _table(labels: list[str], rows: words.Rows, shown: slice) -> Table:
    table = Table(box=None, pad_edge=False, show_header=len(labels) > 1)
    table.add_column(min_width=_LABEL_WIDTH - 1)
    for label in labels[shown]:
        table.add_column(Text(label), min_width=_COLUMN_WIDTH - 2, overflow="fold")
    for label, entries in rows.items():
        table.add_row(Text(label), *map(_text_of, entries[shown]))
    return table


def _text_of(entry: words.Entry) -> Text:
    value = f"{entry.value:>6}{'*' if entry.is_beyond_noise else ' '}"
    interval = f" ({entry.interval})" if entry.interval else ""
    return Text.assemble((value, "bold" if entry.is_beyond_noise else ""), (interval, "dim"))
