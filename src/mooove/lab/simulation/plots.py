"""The report's plots, as SVG."""

import io
import math
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter

from mooove.lab.simulation.figures import SPREADS, WINNERS, Figure, Kind
from mooove.lab.simulation.findings import Findings

COLOURS = (
    *("#1f6fb2", "#d9631e", "#1b8a6b", "#a8479b", "#b58900", "#4aa3c7"),
    *("#c23b4b", "#6b5bd2", "#6e8b1e", "#8a5a3b", "#444c55", "#e07fa8"),
)
_INK, _FAINT = "#2b2a33", "#e4e0d8"
_WIDTH = 7.6
_MOST_BARS = 60
_LONGEST_LABEL = 28


def plot_figures(findings: Findings, figures: Sequence[Figure]) -> bytes:
    """A row a figure, with a bar for each set of rules, and its interval."""
    columns = len(findings.labels)
    with rc_context(_style()):
        canvas = Canvas(
            (_WIDTH, 0.8 + len(figures) * (0.13 + 0.13 * columns)), layout="constrained"
        )
        axes = canvas.subplots()
        for column, colour in enumerate(COLOURS[:columns]):
            for row, figure in enumerate(figures):
                if estimate := findings.cells[figure][column].estimate:
                    value, low, high = estimate
                    place = row + (column - (columns - 1) / 2) * 0.72 / columns
                    axes.barh(place, value, 0.66 / columns, color=colour)
                    if math.isfinite(low):
                        axes.plot([low, high], [place, place], color=_INK, linewidth=1.3)
        axes.set_yticks(range(len(figures)), [figure.label for figure in figures])
        axes.set_ylim(len(figures) - 0.4, -0.6)
        axes.grid(axis="x")
        _label_scale(axes, figures[0].kind)
        seats = {game.players for _, game in findings.study.rule_sets}
        if figures[0].section == WINNERS and len(seats) == 1:
            axes.axvline(1 / seats.pop(), color=_INK, linestyle=":", linewidth=1)
            axes.set_xlabel("The dotted line is an even share")
        return _svg(canvas, findings)


def _label_scale(axes: Axes, kind: Kind) -> None:
    if kind is Kind.SHARE:
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    elif kind is Kind.EFFECT:
        axes.xaxis.set_major_formatter(FuncFormatter(lambda x, _: f"{round(100 * x, 6):zg}"))
        axes.axvline(0, color=_INK, linewidth=0.8)
        axes.set_xlabel("Points of win chance")


def plot_spreads(findings: Findings) -> bytes:
    """A histogram for each of SPREADS, with the sets of rules laid over one another."""
    with rc_context(_style()):
        canvas = Canvas((_WIDTH, 4.8), layout="constrained")
        first, *rest = SPREADS
        mosaic: Any = [[first] * len(rest), rest]
        panels = canvas.subplot_mosaic(mosaic)
        for name, title in SPREADS.items():
            _histograms(panels[name], findings, name)
            panels[name].set_xlabel(title)
        return _svg(canvas, findings)


def _histograms(axes: Axes, findings: Findings, name: str) -> None:
    spreads = {
        colour: (totals.spreads[name], totals.games)
        for colour, totals in zip(COLOURS, findings.study.totals, strict=False)
        if totals.games
    }
    low = min(min(spread.counts) for spread, _ in spreads.values())
    high = max(spread.percentile(99.8, games).value for spread, games in spreads.values())
    width = math.ceil((high - low + 1) / _MOST_BARS)
    # The first player's wins end on odd turns, so bars of an odd width would make a comb.
    width += width % 2 if width > 1 else 0
    edges = np.arange(low, high + width + 1, width) - 0.5
    for colour, (spread, _) in spreads.items():
        heights, _ = np.histogram(list(spread.counts), edges, weights=list(spread.counts.values()))
        shares = heights / spread.counts.total()
        axes.stairs(shares, edges, color=colour, fill=True, alpha=0.55 / len(spreads))
        axes.stairs(shares, edges, color=colour, linewidth=1.5)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda y, _: f"{round(100 * y, 6):g}%"))
    axes.grid(axis="y")


def _style() -> Any:
    return {
        **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), _INK),
        **{f"axes.spines.{side}": False for side in ("top", "right", "left")},
        "axes.axisbelow": True,
        "axes.edgecolor": _FAINT,
        "font.size": 9,
        "grid.color": _FAINT,
        "svg.fonttype": "none",
        "svg.hashsalt": "mooove",
        "text.parse_math": False,
        "xtick.major.size": 0,
        "ytick.major.size": 0,
    }


def _svg(canvas: Canvas, findings: Findings) -> bytes:
    if len(findings.labels) > 1:
        patches = [Patch(color=colour) for colour in COLOURS[: len(findings.labels)]]
        labels = [label[:_LONGEST_LABEL] for label in findings.labels]
        canvas.legend(patches, labels, loc="outside upper center", ncols=4, frameon=False)
    file = io.BytesIO()
    with warnings.catch_warnings():
        # The browser draws the text, and has the letters that Matplotlib's own font lacks.
        warnings.filterwarnings("ignore", "Glyph")
        canvas.savefig(file, format="svg", transparent=True, metadata={"Date": None})
    return file.getvalue()
