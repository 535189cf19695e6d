"""Where `mooove` starts. It imports nothing slow until Ctrl-C is taken care of."""

import sys

INTERRUPTED = 130


def main() -> None:
    sys.unraisablehook = _report_unraisable
    try:
        from mooove import cli

        cli.main()
    except BaseException as error:
        if _is_from_ctrl_c(error):
            sys.exit(INTERRUPTED)
        raise


def _is_from_ctrl_c(error: BaseException | None) -> bool:
    """A library that is interrupted while it loads may raise an error of its own."""
    while isinstance(error, Exception):
        error = error.__cause__ or error.__context__
    return isinstance(error, KeyboardInterrupt)


def _report_unraisable(unraisable: "sys.UnraisableHookArgs") -> None:
    """Ctrl-C that lands in a finaliser is lost, which is no reason for a traceback."""
    if not isinstance(unraisable.exc_value, KeyboardInterrupt):
        sys.__unraisablehook__(unraisable)


if __name__ == "__main__":
    main()
