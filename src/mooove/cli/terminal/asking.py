"""Asking a person for a move, by number or by forgiving text."""

import re
from collections.abc import Callable, Sequence

from mooove.cli.terminal.screen import Screen
from mooove.core.errors import IllegalAction, quote
from mooove.core.menu import Choice, Menu, after_steps
from mooove.core.names import squash
from mooove.core.state import State

_KEYS = "Type a number, or a few words of a choice. ? explains, and quit saves the game."


class Quit(Exception):
    """The player wants to stop for now."""


class Question:
    """One move. Steps that leave a gesture unfinished are held back, so that `back` is free."""

    def __init__(
        self, screen: Screen, state: State, names: Sequence[str], hint: Callable[[State], None]
    ) -> None:
        self._screen = screen
        self._hint = hint
        self._state = state
        self._names = names
        self._begin_with([])

    def ask(self) -> list[str]:
        while True:
            steps = self._hear(self._screen.ask("> ").lower())
            if steps is None:
                continue
            steps = [*self._begun, *steps]
            if not after_steps(self._state, steps).view(None).mid_gesture:
                return steps
            self._begin_with(steps)

    def _begin_with(self, steps: list[str]) -> None:
        self._begun = steps
        state = after_steps(self._state, steps)
        self._menu: Menu = state.game.ruleset.menu_class(state, self._names)
        self._choices = self._menu.choices()
        self._list_choices()

    def _list_choices(self, explained: bool = False) -> None:
        self._screen.say(f"{self._names[self._state.to_act]}, {self._menu.question()}", "bold")
        explanations = {""}
        for number, choice in enumerate(self._choices, 1):
            self._screen.say(choice.label, lead=f"{number:>3}. ")
            if explained and choice.explanation not in explanations:
                explanations.add(choice.explanation)
                self._screen.say(choice.explanation, "dim", lead=" " * 7)
        if more := ("or type back" if self._begun else self._menu.other_choices()):
            self._screen.say(more, "dim", lead=" " * 5)

    def _hear(self, typed: str) -> Sequence[str] | None:
        """The steps that the player chose, or None after answering them some other way."""
        by_number = {str(number): choice for number, choice in enumerate(self._choices, 1)}
        if typed.rstrip(".") in by_number:
            return by_number[typed.rstrip(".")].steps
        if not typed and len(self._choices) == 1:
            return self._choices[0].steps
        if typed in ("q", "quit", "exit", "save"):
            raise Quit
        if typed in ("?", "h", "help", "rules"):
            self._screen.say(self._menu.rules_in_brief())
            self._screen.show()
            self._list_choices(explained=True)
            self._screen.say(_KEYS, "dim")
        elif typed in ("hint", "hints"):
            self._hint(self._menu.state)
        elif typed in ("back", "cancel"):
            self._begin_with([])
        elif not typed:
            self._screen.say(_KEYS)
        else:
            return self._understand(typed)
        return None

    def _understand(self, typed: str) -> Sequence[str] | None:
        refusals = []
        for steps in ([typed], re.split(r"\s*[,;]\s*", typed), *self._menu.readings(typed)):
            try:
                after_steps(self._menu.state, steps)
            except IllegalAction as refusal:
                if refusal.code != "unknown-action":
                    refusals.append(refusal)
            else:
                return steps
        matches = [] if refusals else _matching(typed, self._choices)
        if len(matches) == 1:
            return matches[0].steps
        if matches:
            numbers = " or ".join(str(self._choices.index(match) + 1) for match in matches)
            self._screen.say(f"That could be {numbers}.", "yellow")
        elif refusals:
            self._screen.say(str(refusals[0]), "yellow")
        else:
            self._screen.say(f"{quote(typed)} is not one of the choices. {_KEYS}", "yellow")
        return None


def _matching(typed: str, choices: list[Choice]) -> list[Choice]:
    """The choices in which each typed word begins some word, preferring their first word."""
    words = _words(typed)
    if not words or typed.isdigit():
        return []
    matches = [
        choice
        for choice in choices
        if all(
            any(known.startswith(word) for known in _words(" ".join([choice.label, *choice.steps])))
            for word in words
        )
    ]
    return [match for match in matches if squash(match.label).startswith(words[0])] or matches


def _words(text: str) -> list[str]:
    return [squash(word) for word in re.findall(r"[^\W_]+", text)]
