"""The `mooove` command: a module for each subcommand, none of which imports anything slow early."""

import io
import sys

import typer

from mooove.core.errors import InputError, printable

USERS_MISTAKE = 2
INTERRUPTED = 130

app = typer.Typer(
    help="Play Cosmic Cows and Long Cow. An unofficial edition.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback()
def _without_a_command() -> None:
    pass


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = app(prog_name="mooove", standalone_mode=False)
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
