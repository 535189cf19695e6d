"""The coach's advice in English."""

import math
from collections.abc import Sequence
from typing import Any

from mooove.cli.terminal.screen import Screen
from mooove.coach.adviser import Fact
from mooove.coach.advising import adviser_for
from mooove.core.game import Game

ROUGH = "The coach cannot study this game fully here, so its win chances are rough."


def percent(chance: float, margin: float = 0) -> str:
    return f"{chance:.0%} +/- {math.ceil(100 * margin)}" if margin else f"{chance:.1%}"


class Voice:
    def __init__(self, screen: Screen, game: Game, names: Sequence[str]) -> None:
        self._screen = screen
        self._adviser = adviser_for(game)
        self._names = names

    def words(self, *facts: dict[str, Any]) -> str:
        return " ".join(self._adviser.in_english(Fact(**fact), self._names) for fact in facts)

    def say_advice(self, advice: dict[str, Any], lead: str) -> None:
        chance = percent(advice["win_chance"], advice["margin"])
        self._screen.say(f"{self.words(advice['move'])} (win chance {chance})", lead=lead)
        self._screen.say(self.words(*advice["reasons"]), "dim", lead=" " * len(lead))

    def say_hint(self, hint: dict[str, Any]) -> None:
        for place, advice in enumerate(hint["advice"]):
            self.say_advice(advice, "  Or: " if place else "Best: ")
            self._screen.say(f"Type: {', '.join(advice['steps'])}", "dim", lead=" " * 6)
        if hint["rough"]:
            self._screen.say(ROUGH, "yellow")
