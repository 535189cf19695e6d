"""The `mooove` command: a module for each subcommand, none of which imports anything slow early."""

import io
import sys
from collections import Counter
from typing import Any

import typer
from typer.core import TyperCommand

from mooove.cli.arena import arena
from mooove.cli.database import database
from mooove.cli.hint import hint
from mooove.cli.play import play
from mooove.cli.pocket import pocket
from mooove.cli.replay import replay
from mooove.cli.review import review
from mooove.cli.score import score
from mooove.cli.serve import serve
from mooove.cli.simulate import simulate
from mooove.cli.solve import solve
from mooove.cli.train import train
from mooove.core.errors import InputError, printable

USERS_MISTAKE = 2
INTERRUPTED = 130


class _Command(TyperCommand):
    """Refuses a repeated flag, of which Typer would keep the last and drop the others."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        *_, given = self.make_parser(ctx).parse_args(list(args))
        for flag, times in Counter(given).items():
            if times > 1 and not flag.multiple and not getattr(flag, "is_flag", False):
                raise InputError(f"{flag.opts[0]} is given more than once, and takes one value.")
        return super().parse_args(ctx, args)


app = typer.Typer(
    help="Play Cosmic Cows and Long Cow. An unofficial edition.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(play)
app.command()(replay)
app.command(context_settings={"ignore_unknown_options": True})(hint)
app.command(context_settings={"ignore_unknown_options": True})(score)
app.command()(review)
app.command()(arena)
app.command()(simulate)
app.command()(solve)
app.command()(train)
app.command()(pocket)
app.add_typer(database, name="database")
for _command in (*app.registered_commands, *database.registered_commands):
    _command.cls = _Command


def _with_a_command(arguments: list[str]) -> list[str]:
    """`mooove` alone, or with flags such as --lan, is `mooove serve`."""
    only_flags = not arguments or arguments[0].startswith("-")
    wants_help = arguments[:1] in (["-h"], ["--help"])
    return ["serve", *arguments] if only_flags and not wants_help else arguments


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = app(_with_a_command(sys.argv[1:]), prog_name="mooove", standalone_mode=False)
    except InputError as mistake:
        status = _complain(str(mistake))
    except typer.TyperException as mistake:
        status = _complain(mistake.format_message())
    except (typer.Abort, KeyboardInterrupt):
        status = INTERRUPTED
    sys.exit(status)


def _complain(message: str) -> int:
    print(f"mooove: {printable(message)}", file=sys.stderr)
    return USERS_MISTAKE
