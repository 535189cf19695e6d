"""Findings as one HTML page that needs no other file."""

import base64
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from pathlib import Path

from mooove.lab.simulation import plots, search_words, words
from mooove.lab.simulation.figures import HEADLINES, SHAPE, Section
from mooove.lab.simulation.findings import Findings
from mooove.lab.simulation.rule_sets import MOST_SIDE_BY_SIDE, RuleSet
from mooove.lab.simulation.search import Search
from mooove.lab.simulation.sheets import sheet_for

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_KICKER = '<p class="kicker">Balance report</p>'
_MOST_FOLDED_OUT = 8
_NOTED = ("Who started", "Who won", "Scores", "Minutes", "Play it again?")
_GAMES_NOTED = 6


def is_report(path: Path) -> bool:
    with path.open("rb") as file:
        return _KICKER.encode() in file.read(20_000)


def report_page(findings: Findings, command: str, search: Search | None = None) -> str:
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
{_search(search) if search else ""}
{"".join(_at_a_glance(findings, column) for column in range(len(findings.labels)))}
{_verdicts(findings)}
{"".join(sections)}
{"".join(_sheet(*numbered) for numbered in enumerate(findings.study.rule_sets))}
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
<p class="not-printed"><a href="#sheet-{column}">The page to print for the playtest table</a></p>
</section>"""


def _search(search: Search) -> str:
    targets = [target.text for target in search.targets]
    parts = [f"<h2>{escape(search_words.verdict(search))}</h2>"]
    for title, explanation, rows in reversed(search_words.rankings(search)):
        table = _table(targets, title, rows, "Rules")
        if len(rows) > MOST_SIDE_BY_SIDE:
            table = f"<details><summary>All {len(rows):,}</summary>{table}</details>"
        parts.append(f'<h3>{title}</h3><p class="note">{escape(explanation)}</p>{table}')
    return f'<section class="ranking">{"".join(parts)}</section>'


def _sheet(column: int, rule_set: RuleSet) -> str:
    game, sheet = rule_set.game, sheet_for(rule_set)
    changes = "".join(
        f"<h3>{heading}</h3><ul>{''.join(f'<li>{escape(line)}' for line in lines)}</ul>"
        for heading, lines in sheet.items()
    )
    heads = "".join(f'<th scope="col">{noted}' for noted in _NOTED)
    blanks = f"<tr>{'<td>' * len(_NOTED)}" * _GAMES_NOTED
    return f"""<section class="sheet" id="sheet-{column}">
<p class="kicker">For the playtest table</p>
<h2>{escape(game.ruleset.title)} for {game.players} players</h2>
<p class="note">{escape(rule_set.label)}</p>
<p>Play by the rules in the box{", with these changes" if sheet else ""}.</p>{changes}
<h3>Your games</h3><table><thead><tr>{heads}<tbody>{blanks}</table>
<p class="note not-printed"><a href="#sheet-{column}">Choose this page</a>, and your browser's
Print gives it alone.</p></section>"""


def _verdicts(findings: Findings) -> str:
    if len(findings.labels) == 1:
        return ""
    return f"""<section><h2>What differs</h2>
{_paragraphs(words.verdicts(findings), "verdict")}
<p class="note">A figure <mark>marked*</mark> differs from {escape(findings.labels[0])} beyond
noise. If the rules were alike, at most one report in 20 would have any mark.</p></section>"""


def _section(findings: Findings, section: Section, rows: words.Rows) -> str:
    table = _table(findings.labels, section.title, rows)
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


def _table(labels: Sequence[str], title: str, rows: words.Rows, corner: str = "Figure") -> str:
    head = "".join(f'<th scope="col">{escape(label)}' for label in (corner, *labels))
    body = "".join(
        f'<tr><th scope="row">{escape(label)}' + "".join(f"<td>{_entry(e)}" for e in entries)
        for label, entries in rows.items()
    )
    return (
        f'<div class="scrolls" tabindex="0" role="group" aria-label="{escape(title)}">'
        f"<table><thead><tr>{head}<tbody>{body}</table></div>"
    )


def _entry(entry: words.Entry) -> str:
    value = f"<mark>{entry.value}*</mark>" if entry.is_beyond_noise else f"<b>{entry.value}</b>"
    return f"{value} <small>{entry.interval}</small>"
