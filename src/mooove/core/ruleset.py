"""What a game's folder provides. `Game`, `State` and `View` are the checked face of it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from mooove.core.engine import Engine
from mooove.core.errors import IllegalAction
from mooove.core.events import Event
from mooove.core.menu import Menu
from mooove.core.options import Options
from mooove.core.structs import size_of

OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


class Ruleset(ABC, Generic[OptionsT, StateT, ViewT]):
    name: ClassVar[str]
    title: ClassVar[str]
    credit: ClassVar[str]
    revision: ClassVar[int]
    """Goes up when a ruling is corrected; records name the one they were played under."""
    has_secrets: ClassVar[bool]
    """Whether a record shows anything that a player may not see while the game goes on."""
    engine: ClassVar[Engine]
    options_class: ClassVar[type[Options]]
    view_class: ClassVar[type]
    observation_class: ClassVar[type]
    menu_class: ClassVar[type[Menu]] = Menu

    def __init__(self, options: OptionsT) -> None:
        self.options = options

    @abstractmethod
    def action_texts(self) -> Sequence[str]:
        """Every action's text, in the order of their numbers."""

    def tidy_action(self, text: str) -> str:
        """Put right whatever the notation lets a writer vary."""
        return text

    @abstractmethod
    def new_state(self) -> StateT: ...

    @abstractmethod
    def read_position(self, text: str) -> StateT: ...

    def read_seen_position(self, text: str) -> StateT:
        """A position whose writer may not see all of it. What is left to guess is refused."""
        return self.read_position(text)

    def deal_position(self, text: str, generator: Random) -> StateT:
        """Such a position to play on from, with what its writer cannot see dealt at random."""
        return self.read_position(text)

    def read_scored_position(self, text: str) -> StateT:
        """As much of a position as its scores need. It may not be fit to play on from."""
        return self.read_position(text)

    @abstractmethod
    def write_position(self, state: StateT) -> str: ...

    @abstractmethod
    def chance_outcomes(self, state: StateT) -> list[tuple[int, float]]:
        """A new list, ascending."""

    def chance_actions(self, state: StateT) -> list[int]:
        return [action for action, _ in self.chance_outcomes(state)]

    def scores(self, state: StateT) -> list[int]:
        return [self.engine.rules.score(state, seat) for seat in range(self.options.players)]

    @abstractmethod
    def refusal(self, state: StateT, action: int) -> IllegalAction: ...

    @abstractmethod
    def events(self, state: StateT, seat: int | None) -> list[Event]:
        """The last action's events, with only what this seat saw. Chance causes at least one."""

    @abstractmethod
    def mid_gesture(self, seen: ViewT) -> bool:
        """Whether the player to act has begun something that takes several steps."""

    @abstractmethod
    def describe(self, seen: ViewT, /) -> dict[str, Any]:
        """A view as plain dicts and lists, with at least `turn` (a seat or None) and `scores`."""

    def has_shown_hidden_cards(self, state: StateT) -> bool:
        """Whether a player's last action showed them something that a preview must not."""
        return False

    def mooer(self, state: StateT) -> int | None:
        """The seat that may squeeze the game's noisemaker, if it has one."""
        return None

    def score_parts(self, state: StateT, seat: int) -> list[tuple[str, int]]:
        """What a seat's points are for, in English, where they are of more than one kind."""
        return []

    def feats(self, state: StateT) -> dict[str, list[int]]:
        """What a family keeps records of, by name, each with a figure a seat. More is better."""
        return {}

    def observation_bytes(self) -> int:
        """How much of the observation struct, from its start, these options use."""
        return size_of(self.observation_class)

    @abstractmethod
    def draw(self, view: dict[str, Any], names: Sequence[str]) -> str:
        """A described view as ASCII text, 80 columns wide."""

    @abstractmethod
    def narrate(self, event: Event, names: Sequence[str]) -> str:
        """An event as an English sentence, or "" if it goes without saying."""
