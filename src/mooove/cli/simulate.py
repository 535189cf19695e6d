"""`mooove simulate`: how a set of rules plays, and how several differ."""

import functools
import shlex
import shutil
import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

import typer

from mooove.cli.flags import AsJson, GameName, Seed, Settings, print_json
from mooove.cli.lab_flags import MOST_GAMES, Scheduler, Workers
from mooove.cli.outputs import check_output
from mooove.core.errors import printable
from mooove.core.files import naming, replacing, write_text

if TYPE_CHECKING:
    from mooove.lab.simulation.findings import Findings
    from mooove.lab.simulation.search import Search


def simulate(
    game: GameName,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MOST_GAMES,
            metavar="N",
            help="For each set of rules: by default 10,000, or 200 with a bot that thinks.",
        ),
    ] = None,
    bot: Annotated[
        str, typer.Option(metavar="NAME", help="Plays every seat: a level, or FILE.py:CLASS.")
    ] = "casual",
    presets: Annotated[
        list[str] | None,
        typer.Option("--preset", metavar="NAME", help="Such as quick. Repeat it to compare."),
    ] = None,
    rules: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE.toml", help="House rules, or the word standard. Repeat it to compare."
        ),
    ] = None,
    settings: Settings = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(metavar="OPTION=A,B,C", help="Compare values. Repeat it for a grid."),
    ] = None,
    target: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIGURE=WANTED",
            help="Rank the rules by it, as in first_player_wins=50% or mean_turns=..30. "
            "May be repeated.",
        ),
    ] = None,
    finalists: Annotated[
        int,
        typer.Option(min=1, max=12, metavar="N", help="How many of the best are played again."),
    ] = 3,
    seed: Seed = None,
    workers: Workers = 1,
    scheduler: Scheduler = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Write a row for each game.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a page with plots.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play many games, and report how a set of rules plays or how several differ."""
    from mooove.bots.loading import file_of
    from mooove.cli.progress import progress_bar
    from mooove.core.optional import import_extra
    from mooove.lab.runner import chosen_seed, open_executor
    from mooove.lab.simulation.findings import Findings
    from mooove.lab.simulation.rule_sets import MOST_SIDE_BY_SIDE, rule_sets
    from mooove.lab.simulation.search import Search, targets_for
    from mooove.lab.simulation.spreadsheet import is_spreadsheet
    from mooove.lab.simulation.study import Study
    from mooove.lab.simulation.summary import print_search, print_summary
    from mooove.lab.simulation.targets import USUAL_TARGETS

    left_out: list[str] = []
    chosen = rule_sets(
        game, rules or (), presets or (), settings or (), sweep or (), left_out.append
    )
    study = Study.plan(chosen, bot, chosen_seed(seed), games)
    study.notices += left_out
    wanted = target or (USUAL_TARGETS if len(chosen) > MOST_SIDE_BY_SIDE else ())
    targets, search = targets_for(wanted, chosen), None
    inputs = [*(rules or ()), file_of(bot)]
    if csv:
        check_output(csv, "a CSV from `mooove simulate`", is_spreadsheet, [*inputs, report])
    if report:
        import_extra("matplotlib", "lab", "--report")
        from mooove.lab.simulation.report import is_report

        check_output(report, "a report from `mooove simulate`", is_report, inputs)

    with _draft_beside(csv) if csv else nullcontext() as rows:
        with open_executor(workers, scheduler) as executor, progress_bar() as show:
            study.run(executor, lambda share: show("Playing", share), rows)
            if targets:
                again = functools.partial(show, "Playing the best again")
                search = Search.after(study, targets, finalists, executor, again)
        findings = Findings(search.in_detail if search else study)
        # A closed pipe must not cost the files, nor a full disk the summary.
        try:
            if csv and rows and study.played:
                _write_csv(csv, rows)
            if report and study.played:
                _write_report(report, findings, search, study.seed if seed is None else None)
        finally:
            if as_json:
                print_json(Findings(study).to_json() | (search.to_json() if search else {}))
            else:
                print_summary(findings)
                if search and study.played:
                    print_search(search)
    last = search.replay if search else study
    if last.played < last.wanted:
        raise KeyboardInterrupt


def _draft_beside(path: Path) -> IO[bytes]:
    """In a folder that is known to be writable: in any other, this would hang on Windows."""
    with naming(path):
        return tempfile.TemporaryFile(dir=path.expanduser().resolve().parent)


def _write_csv(path: Path, rows: IO[bytes]) -> None:
    rows.seek(0)
    with replacing(path) as file:
        shutil.copyfileobj(rows, file)
    _announce(path)


def _write_report(
    path: Path, findings: "Findings", search: "Search | None", drawn_seed: int | None
) -> None:
    from mooove.lab.simulation.report import report_page

    seeding = [] if drawn_seed is None else ["--seed", str(drawn_seed)]
    command = printable(shlex.join(["mooove", *sys.argv[1:], *seeding]))
    write_text(path, report_page(findings, command, search))
    _announce(path)


def _announce(path: Path) -> None:
    print(f"Wrote {printable(path)}.", file=sys.stderr)
