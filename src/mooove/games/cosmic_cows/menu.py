"""Cosmic Cows in a terminal: every pull, and the keeps that are most often wanted."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from mooove.core.menu import Choice, Menu
from mooove.games.cosmic_cows.board import towards
from mooove.games.cosmic_cows.dice import DICE
from mooove.games.cosmic_cows.pulls import SUPER_BEAM
from mooove.games.cosmic_cows.words import PULL_NEEDS, PULL_TITLES, spell_dice, spell_move

_WORTH_CHASING = 3


class CosmicCowsMenu(Menu):
    colours: ClassVar[Mapping[str, str]] = {
        r"#|\bX\b|in the zone|locked in": "yellow",
        r"\(?@\)?": "bold green",
        r"\[\d\]": "bold reverse",
    }

    def rules_in_brief(self) -> str:
        return (
            f"Pull {self.view['cows_to_win']} cows into the Win Zone (#) at your end to win. Roll "
            "five dice, reroll any of them up to twice, then pull once. Matching dice pull that "
            "number's cow 2, 3 or 4 spaces. Four or five in a row pull the Straight cow, a total "
            "under 13 or over 22 the Chance cow, and five of a kind the Super cow. A cow can be "
            "pulled back, even out of a Win Zone"
            + (", until she is locked in on a last space." if "locked" in self.view else ".")
        )

    def question(self) -> str:
        if not self.view["rerolls"]:
            return "which pull?" if self.view["pulls"] else "these dice pull nothing."
        return "pull now, or roll again?" if self.view["pulls"] else "which dice do you keep?"

    def choices(self) -> list[Choice]:
        pulls = [self._pull(pull) for pull in self.view["pulls"]]
        if not self.view["rerolls"]:
            return pulls or [Choice("Pass", ["pass"], "No pull fits, and no reroll is left.")]
        keeps: dict[tuple[int, ...], str] = {}
        for kept, hope in _promising_keeps(self.view["dice"]):
            keeps.setdefault(tuple(kept), hope)
        return pulls + [_keep(kept, hope) for kept, hope in keeps.items()]

    def other_choices(self) -> str:
        dice = self.view["dice"]
        example = f"keep {dice[0]} {dice[-1]}"
        return f"or keep any other dice, as in: {example}" if self.view["rerolls"] else ""

    def readings(self, typed: str) -> list[list[str]]:
        if found := re.fullmatch(r"(?:k|hold|keep)?\s*([1-6][1-6, ]*)", typed):
            return [[f"keep {found[1]}"]]
        if typed in ("r", "roll", "reroll", "none", "keep"):
            return [["keep none"]]
        return [[f"pull {typed}"]]

    def _pull(self, pull: dict[str, Any]) -> Choice:
        moves = " and ".join(map(self._move, pull["moves"]))
        needs = PULL_NEEDS[pull["action"].removeprefix("pull ")]
        label = f"Pull {moves} ({PULL_TITLES[pull['name']]})"
        return Choice(label, [pull["action"]], f"{needs} Pulling ends your turn.")

    def _move(self, move: dict[str, int]) -> str:
        before, after = (move[end] * towards(self.view["turn"]) for end in ("from", "to"))
        edge = 1 if move["beam"] == SUPER_BEAM else self.view["reach"] - self.view["zone"] + 1
        text = spell_move(move["beam"], after - before)
        if move["beam"] in self.view.get("locked", ()):
            return f"{text} (she is locked in)"
        if "locked" in self.view and move["beam"] != SUPER_BEAM and after == self.view["reach"]:
            return f"{text} to lock her in"
        if before < edge <= after:
            return f"{text} into your zone"
        return f"{text} out of their zone" if before <= -edge < after else text


def _promising_keeps(dice: list[int]) -> Iterator[tuple[list[int], str]]:
    sets = {face: count for face, count in Counter(dice).items() if count >= 2}
    for face, count in sets.items():
        yield [face] * min(count, DICE - 1), f"more {face}s"
    if len(sets) == 2:
        yield sorted([*sets] * 2), "a full house"
    run = max((sorted(set(dice) & set(range(low, low + 4))) for low in (2, 3, 1)), key=len)
    for kept, hope in (
        (run, "a Straight"),
        ([face for face in dice if face <= 2], "a low Chance"),
        ([face for face in dice if face >= 5], "a high Chance"),
    ):
        if _WORTH_CHASING <= len(kept) < DICE:
            yield kept, hope
    yield [], "better dice"


def _keep(kept: tuple[int, ...], hope: str) -> Choice:
    label = f"Keep {spell_dice(kept)} and roll for {hope}" if kept else "Roll all five again"
    step = f"keep {''.join(map(str, kept)) or 'none'}"
    return Choice(label, [step], "Uses a reroll. Dice that you keep may be rolled again later.")
