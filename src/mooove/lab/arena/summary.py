"""A tournament's standings in a terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from mooove.core.engine import STEP_LIMIT
from mooove.core.errors import printable
from mooove.core.view import seat_names
from mooove.lab.arena.standings import Standings, Tally
from mooove.lab.arena.tournament import Tournament
from mooove.lab.intervals import Estimate

PLACES = ("first", "second", "third", "fourth", "fifth")


def print_standings(tournament: Tournament, standings: Standings) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    game, bots = tournament.game, standings.bots
    deals = standings.games // game.players
    console.print(
        f"{game.ruleset.title}: {standings.games:,} games ({deals:,} deals, each from every seat), "
        f"seed {tournament.seed}.",
        style="bold",
    )
    console.print("Brackets hold 95% intervals. A tied win is shared. Times are processor time.\n")
    names = [printable(bot.name) for bot in bots]
    if len(bots) > game.players:
        console.print(_ratings(standings), "")
    overall = [
        [
            _percent(bot.win_rate, 1),
            f"{bot.mean_score:.1f}",
            _duration(bot.thinking.mean),
            _duration(bot.thinking.slowest),
        ]
        for bot in bots
    ]
    console.print(_table("Bot", ["Wins", "Score", "A decision", "Slowest"], names, overall))
    by_seat, by_place = [bot.by_seat for bot in bots], [bot.by_place for bot in bots]
    console.print("", _table("In seat", seat_names(game.players), names, _cells(by_seat)))
    if by_place != by_seat:
        console.print("", _table("Going", PLACES[: game.players], names, _cells(by_place)))
    if standings.unfinished:
        console.print(
            f"\n{standings.unfinished:,} games were stopped unfinished at {STEP_LIMIT:,} steps, "
            "and nobody won them."
        )


def _ratings(standings: Standings) -> Table:
    rated = zip(standings.ratings(), standings.bots, strict=True)
    ranked = sorted(rated, key=lambda pair: -pair[0].value)
    rows = [["{:+d} ({:+d} to {:+d})".format(*map(round, rating))] for rating, _ in ranked]
    return _table("League", ["Elo rating"], [printable(bot.name) for _, bot in ranked], rows)


def _table(corner: str, columns: Sequence[str], names: list[str], rows: list[list[str]]) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(corner, overflow="fold")
    for column in columns:
        table.add_column(column, justify="right", overflow="fold")
    for name, row in zip(names, rows, strict=True):
        table.add_row(Text(name), *row)
    return table


def _cells(tallies: list[list[Tally]]) -> list[list[str]]:
    return [
        [_percent(tally.estimate, 0) if tally.games else "-" for tally in row] for row in tallies
    ]


def _percent(estimate: Estimate, digits: int) -> str:
    value, low, high = (f"{100 * share:.{digits}f}" for share in estimate)
    return f"{value}% ({low}-{high})"


def _duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.2f} ms"
