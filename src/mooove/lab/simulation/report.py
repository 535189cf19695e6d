"""Findings as one HTML page that needs no other file."""

import base64
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from pathlib import Path

from mooove.lab.simulation import plots, words
from mooove.lab.simulation.figures import HEADLINES, SHAPE, Section
from mooove.lab.simulation.findings import Findings

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_KICKER = '<p class="kicker">Balance report</p>'
_MOST_FOLDED_OUT = 8


def is_report(path: Path) -> bool:
    with path.open("rb") as file:
        return _KICKER.encode() in file.read(20_000)


def report_page(findings: Findings, command: str) -> str:
    ruleset = findings.study.rule_sets[0].game.ruleset
    title = f"How {escape(ruleset.title)} plays"
    style = files("mooove.lab.simulation").joinpath("report.css").read_text(encoding="utf-8")
    colours = "".join(f".rules-{n}{{--colour:{c}}}" for n, c in enumerate(plots.COLOURS))
    sections = (_section(findings, *table) for table in words.tables(findings).items())
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{title}</title>
<style>{style}{colours}</style>
<header>
{_KICKER}
<h1>{title}</h1>
<p>{escape(words.heading(findings))}</p>
{_paragraphs(words.warnings(findings), "warning")}
</header>
<main>
{"".join(_at_a_glance(findings, column) for column in range(len(findings.labels)))}
{_verdicts(findings)}
{"".join(sections)}
</main>
<footer>
<p>Dark lines and small figures are 95% intervals. Every figure describes this bot's play, and
people may play otherwise. To make this page again:</p>
<p><code>{escape(command)}</code></p>
<p>{escape(ruleset.title)} is {escape(ruleset.credit)}. This report is unofficial.</p>
</footer>
</html>
"""


def _paragraphs(texts: Sequence[str], kind: str) -> str:
    return "".join(f'<p class="{kind}">{escape(text)}</p>' for text in texts)


def _at_a_glance(findings: Findings, column: int) -> str:
    rule_set = findings.study.rule_sets[column]
    tiles = "".join(
        f"<div><dt>{figure.label}</dt><dd>{_entry(words.entry(figure, cells[column]))}</div>"
        for figure in HEADLINES
        if (cells := findings.cells.get(figure))
    )
    return f"""<section class="glance rules-{column}">
<h2>{escape(rule_set.label)}</h2><p>{escape(words.changes(rule_set))}</p><dl>{tiles}</dl>
</section>"""


def _verdicts(findings: Findings) -> str:
    if len(findings.labels) == 1:
        return ""
    return f"""<section><h2>What differs</h2>
{_paragraphs(words.verdicts(findings), "verdict")}
<p class="note">A figure <mark>marked*</mark> differs from {escape(findings.labels[0])} beyond
noise. If the rules were alike, at most one report in 20 would have any mark.</p></section>"""


def _section(findings: Findings, section: Section, rows: words.Rows) -> str:
    table = _table(findings.labels, section, rows)
    if section == words.SPREAD:
        plot = _image(plots.plot_spreads(findings), section)
    elif section == SHAPE:
        plot = ""
    else:
        plot = _image(plots.plot_figures(findings, findings.sections()[section]), section)
    if plot and len(rows) > _MOST_FOLDED_OUT:
        table = f"<details><summary>The figures</summary>{table}</details>"
    return f"""<section><h2>{escape(section.title)}</h2>
<p class="note">{escape(section.explanation)}</p>{plot}{table}</section>"""


def _image(svg: bytes, section: Section) -> str:
    source = f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"
    return f'<img alt="Plot: {escape(section.title)}. A table follows." src="{source}">'


def _table(labels: Sequence[str], section: Section, rows: words.Rows) -> str:
    head = "".join(f'<th scope="col">{escape(label)}' for label in ("Figure", *labels))
    body = "".join(
        f'<tr><th scope="row">{escape(label)}' + "".join(f"<td>{_entry(e)}" for e in entries)
        for label, entries in rows.items()
    )
    return (
        f'<div class="scrolls" tabindex="0" role="group" aria-label="{escape(section.title)}">'
        f"<table><thead><tr>{head}<tbody>{body}</table></div>"
    )


def _entry(entry: words.Entry) -> str:
    value = f"<mark>{entry.value}*</mark>" if entry.is_beyond_noise else f"<b>{entry.value}</b>"
    return f"{value} <small>{entry.interval}</small>"
