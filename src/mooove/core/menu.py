"""A player's choices as a menu in a terminal. A game overrides what it can say better."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from mooove.core.errors import IllegalAction, quote

if TYPE_CHECKING:
    from mooove.core.state import State


@dataclass(frozen=True)
class Choice:
    label: str
    steps: Sequence[str]
    explanation: str = ""


def after_steps(state: "State", steps: Iterable[str]) -> "State":
    """A copy after one player's steps, none of which may be chance's or another player's."""
    after = state.copy()
    for step in steps:
        if after.to_act != state.to_act:
            raise IllegalAction(f"Leave {quote(step)} until you have seen what happens first.")
        after.apply(step)
    return after


def gestures(state: "State", first: int) -> Iterator[list[str]]:
    """Every way to carry on from one action until the player has finished a gesture."""
    after = state.copy()
    after.apply(first)
    text = state.game.action_text(first)
    if not after.view(None).mid_gesture:
        yield [text]
        return
    for action in after.legal_actions():
        yield from ([text, *rest] for rest in gestures(after, action))


class Menu:
    colours: ClassVar[Mapping[str, str]] = {}
    """Rich styles for the text that matches each pattern."""

    def __init__(self, state: "State", names: Sequence[str]) -> None:
        self.state = state
        self.names = names
        self.view = state.view(state.to_act).to_json()

    def rules_in_brief(self) -> str:
        return ""

    def question(self) -> str:
        return "what do you do?"

    def choices(self) -> list[Choice]:
        return [
            Choice(", ".join(steps), steps)
            for action in self.state.legal_actions()
            for steps in gestures(self.state, action)
        ]

    def other_choices(self) -> str:
        """How to type a legal move that the menu leaves out."""
        return ""

    def readings(self, typed: str) -> list[list[str]]:
        """Lists of steps that some typed text could stand for, besides the notation's own."""
        return []
