"""Long Cow in a terminal: a whole cow, or a fully aimed card, is one choice."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations, product
from typing import ClassVar

from mooove.core.errors import IllegalAction
from mooove.core.menu import Choice, Menu, after_steps, gestures
from mooove.core.names import squash
from mooove.games.long_cow.actions import LAY, PLAY, is_a
from mooove.games.long_cow.cards import (
    BREED_NAMES,
    BREEDS,
    CARD_NAMES,
    CROSS_BREEDS,
    HEADS,
    MIDDLES,
    PARTS,
    TAILS,
    is_one_of,
)
from mooove.games.long_cow.drawing import counted, draw_cow
from mooove.games.long_cow.words import effect_of, title, with_article

_MOST_CROSSED_COWS = 3
_CARD = re.compile("|".join(map(squash, CARD_NAMES)))
_BY_SQUASHED = {squash(name): name for name in CARD_NAMES}

_QUESTIONS = {
    "draw": "draw, or take a part?",
    "play": "what do you play?",
    "build": "how does the cow go on?",
    "feed": "which middle?",
    "remove": "which middle?",
    "defend": "you are attacked!",
    "discard": "you hold too many cards. Which goes?",
}
_PLAIN_STEPS = {
    "draw": ("Draw from the deck", "You get two cards, or the last one."),
    "trade": (
        "Turn the mooer over for a cattle trade",
        "Instead of drawing. Everyone passes two cards to the next player, in secret.",
    ),
    "allow": ("Let it happen", "Only a Cattle Dog or a Veterinarian stops an attack."),
    "end": ('End your turn: "Your Mooove!"', "You keep your other cards, up to the hand limit."),
    "from deck": ("take three from the deck", ""),
    "from players": ("take one from each opponent", ""),
}
_VERB_OF_PHASE = {"draw": "take", "discard": "discard", "remove": "remove", "give": "give"}
_VERBS = {
    "take": ("Take {} from the discard pile", "Instead of drawing. Everyone sees what you take."),
    "discard": ("Discard {}", "Anyone may later take a discarded head, middle or tail."),
    "give": ("Give {}", "Only the player who gets it sees it, once everyone has chosen."),
    "lay": ("adding {}", ""),
    "remove": ("removing {}", ""),
}


class LongCowMenu(Menu):
    colours: ClassVar[Mapping[str, str]] = {
        "Longhorn": "red",
        "Holstein": "cyan",
        "Highland": "yellow",
        "Wild": "magenta",
        r"LAST ROUND|(First Cow|Biggest Herd|Longest Cow) ribbon": "bold green",
    }

    def rules_in_brief(self) -> str:
        rules = (
            "Each turn, draw two cards or take one cow part from the discard pile, then play as "
            "many cards as you like. A cow is a head, any middles and a tail of one breed; wilds "
            "fit any. When the deck runs out, every part and calf on the table scores 1. Ribbons "
            "add points for the first cow, the biggest herd (3 or more) and the longest cow (5 or "
            "more cards)."
        )
        if self.view["cattle_trade"]:
            rules += " Instead of drawing you may trade: everyone passes two cards on."
        if self.view["free_wilds"]:
            rules += " A wild middle may join one of your cows with no food."
        return rules

    def question(self) -> str:
        if self.view["phase"] == "give":
            receiver = self.names[(self.view["seat"] + 1) % len(self.names)]
            return f"which {'other ' if self.view['giving'] else ''}card do you pass to {receiver}?"
        if self.view["phase"] == "draw" and self.view["may_trade"]:
            return "draw, take a part, or trade?"
        return _QUESTIONS.get(self.view["phase"], "where?")

    def choices(self) -> list[Choice]:
        if self.view["phase"] == "give":
            texts = map(self.state.game.action_text, self.state.legal_actions())
            return [self._choice([text]) for text in texts]
        cows = self._longest_cows()
        others = [
            self._choice(steps)
            for action in self.state.legal_actions()
            if not self._belongs_to_a_cow(action)
            for steps in gestures(self.state, action)
        ]
        return [self._cow(steps) for steps in cows] + others

    def other_choices(self) -> str:
        longer = [choice.steps for choice in self.choices() if len(_parts(choice.steps)) > 2]
        if self.view["phase"] != "play" or not longer:
            return ""
        *cross, head = longer[0][: 1 - len(_parts(longer[0]))]
        cards = (step.split()[1].replace("-", " ") for step in (*cross, head, longer[0][-1]))
        return f"or name the cards of any other cow, as in: {', '.join(cards)}"

    def readings(self, typed: str) -> list[list[str]]:
        if squash(typed).rstrip("!") in ("pass", "done", "yourmooove", "endturn"):
            return [["end"], ["allow"]]
        listed = re.sub(r"^(lay|play|give)|,", "", squash(typed))
        cards = [_BY_SQUASHED[name] for name in _CARD.findall(listed)]
        if not cards or _CARD.sub("", listed):
            return []
        cards.sort(key=_laying_order)
        steps = [f"{'lay' if _is(card, PARTS) else 'play'} {card}" for card in cards]
        if verb := _VERB_OF_PHASE.get(self.view["phase"]):
            return [[f"{verb} {card}" for card in cards]]
        if cards == ["wild-middle"] and self.view["free_wilds"] and self.view["phase"] == "play":
            return [["play wild-middle"]]
        # In "tornado calf" the second card is a target, which the menu's own words will find.
        may_name_a_target = len(cards) > 1 and not all(_is(c, PARTS | CROSS_BREEDS) for c in cards)
        return [] if may_name_a_target and not self._is_legal(steps) else [steps]

    def _belongs_to_a_cow(self, action: int) -> bool:
        if is_a(action, LAY):
            return bool(self.view["phase"] != "feed")
        return is_a(action, PLAY) and is_one_of(action - PLAY, CROSS_BREEDS)

    def _longest_cows(self) -> list[list[str]]:
        """For each head and tail the longest cow, and the best few that need a cross-breed card."""
        if self.view["phase"] not in ("play", "build"):
            return []
        cows = self._longest_after([])
        for card in dict.fromkeys(self.view["hand"]):
            if _is(card, CROSS_BREEDS):
                crossed = filter(_mixes_breeds, self._longest_after([f"play {card}"]))
                cows += list(crossed)[:_MOST_CROSSED_COWS]
        return sorted(cows, key=lambda steps: -len(_parts(steps)))

    def _longest_after(self, opening: list[str]) -> list[list[str]]:
        hand = self.view["hand"]
        heads, tails = (
            [[card] for card in sorted(set(hand)) if _is(card, k)] for k in (HEADS, TAILS)
        )
        middles = [card for card in hand if _is(card, MIDDLES)]
        cows = []
        for head, tail in product([[]] if self.view["pending"]["parts"] else heads, tails):
            tries = (
                [*opening, *(f"lay {part}" for part in head + _of_breeds(middles, breeds) + tail)]
                for size in range(BREEDS + 1)
                for breeds in combinations(BREED_NAMES, size)
            )
            cows.append(max(filter(self._is_legal, tries), key=len, default=[]))
        return sorted(filter(None, cows), key=len, reverse=True)

    def _is_legal(self, steps: list[str]) -> bool:
        try:
            after_steps(self.state, steps)
        except IllegalAction:
            return False
        return True

    def _cow(self, steps: Sequence[str]) -> Choice:
        parts = self.view["pending"]["parts"] + _parts(steps)
        cross = f" with {title(steps[0].split()[1])}" if steps[0].startswith("play") else ""
        label = f"Lay a cow of {counted(len(parts), 'card')}{cross}: {draw_cow(parts)}"
        return Choice(label, steps, "Each part scores 1 if it is still on the table at the end.")

    def _choice(self, steps: Sequence[str]) -> Choice:
        phrases, explanations = zip(*map(self._phrase, steps), strict=True)
        label = ", ".join(phrases).replace(", on ", " on ")
        return Choice(label[0].upper() + label[1:], steps, explanations[0])

    def _phrase(self, step: str) -> tuple[str, str]:
        if step in _PLAIN_STEPS:
            return _PLAIN_STEPS[step]
        verb, card, *what = step.split()
        if verb == "target":
            return f"on {self._target(int(card[1:]) - 1, ''.join(what))}", ""
        if verb == "play":
            return f"Play {title(card)}", f"{title(card)} {effect_of(card)}."
        phrase, explanation = _VERBS[verb]
        return phrase.format(with_article(card)), explanation

    def _target(self, seat: int, what: str) -> str:
        whose = "your" if seat == self.view["seat"] else f"{self.names[seat]}'s"
        if what in ("", "calf"):
            return f"{whose} {what or 'hand'}"
        cow = self.view["players"][seat]["herd"][int(what[1:]) - 1]
        return f"{whose} cow {what[1:]} ({len(cow['parts'])} long)"


def _is(card: str, kinds: int) -> bool:
    return is_one_of(CARD_NAMES.index(card), kinds)


def _laying_order(card: str) -> tuple[bool, bool, bool]:
    return _is(card, TAILS), _is(card, MIDDLES), _is(card, PARTS)


def _parts(steps: Sequence[str]) -> list[str]:
    return [step.removeprefix("lay ") for step in steps if step.startswith("lay ")]


def _of_breeds(parts: list[str], breeds: tuple[str, ...]) -> list[str]:
    return [part for part in parts if part.startswith((*breeds, "wild"))]


def _mixes_breeds(steps: Sequence[str]) -> bool:
    return len({part.split("-")[0] for part in _parts(steps)} - {"wild"}) > 1
