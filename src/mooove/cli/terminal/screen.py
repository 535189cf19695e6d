"""Text in and out. Everything is plain ASCII; colour is added where the terminal takes it."""

import sys
import textwrap
from collections.abc import Mapping

from rich.console import Console
from rich.text import Text

from mooove.core.errors import printable

WIDTH = 79
LONGEST_ANSWER = 1000
_ERASE_SCROLLBACK = "\x1b[3J"


class Screen:
    def __init__(self, colours: Mapping[str, str]) -> None:
        self._console = Console(soft_wrap=True)
        self._colours = colours
        self._is_live = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()

    def show(self, lines: str = "", style: str = "") -> None:
        text = Text(lines, style)
        for pattern, colour in self._colours.items():
            text.highlight_regex(pattern, colour)
        self._console.print(text)

    def say(self, paragraph: str, style: str = "", lead: str = "") -> None:
        indent = " " * len(lead)
        self.show(
            textwrap.fill(paragraph, WIDTH, initial_indent=lead, subsequent_indent=indent), style
        )

    def ask(self, prompt: str) -> str:
        """A line that the player types. Raises EOFError at the end of input."""
        print(prompt, end="", flush=True)
        line = sys.stdin.readline(LONGEST_ANSWER) if sys.stdin else ""
        if not line:
            raise EOFError
        answer = line.replace("\ufeff", "").replace("\0", "").strip()
        if not self._is_live:
            self.say(printable(answer)[: WIDTH - len(prompt)])
        return answer

    def wipe(self) -> None:
        """Take a hand off the screen, and out of reach of the scroll bar."""
        console = self._console
        if console.is_terminal and not console.is_dumb_terminal:
            console.clear()
            if not console.legacy_windows:
                print(_ERASE_SCROLLBACK, end="", flush=True)
        else:
            self.show("\n" * (console.height if self._is_live else 2))
