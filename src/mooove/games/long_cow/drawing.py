"""The table and a hand as text."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from mooove.games.long_cow.cards import PART_NAMES
from mooove.games.long_cow.words import EFFECTS, title

_WIDTH = 79
_SHAPES = {"head": "(oo) {}", "middle": "{}", "tail": "{} ~*"}
_UNBROKEN = "\0"


def draw(view: dict[str, Any], names: Sequence[str]) -> str:
    last_round = view["last_round"] and view["phase"] != "over"
    deck = "empty: LAST ROUND" if last_round else counted(view["deck"], "card")
    lines = [_wrap(f"Deck: {deck}.  Discard pile: ", _discard_pile(view["discard"]))]
    for seat, name in enumerate(names):
        lines += _seat(view, seat, name)
    if view["seat"] is not None:
        lines += [f"Your hand ({len(view['hand'])}, limit {view['hand_limit']}):", *_hand(view)]
    if view["giving"]:
        lines.append(_wrap("Set aside to pass on: ", _listed(view["giving"])))
    is_plainly_my_turn = view["seat"] == view["turn"] and not view["extra_turns"]
    return "\n".join(lines if is_plainly_my_turn else [*lines, _status(view, names)])


def _discard_pile(cards: list[str]) -> str:
    """Only parts can be taken, so only they are named."""
    parts = [card for card in cards if card not in EFFECTS]
    others = [counted(len(cards) - len(parts), "spent card")] if len(parts) < len(cards) else []
    return ", ".join([_listed(parts), *others] if parts else others) or "empty"


def draw_cow(parts: Iterable[str]) -> str:
    pieces = (part.split("-") for part in parts)
    return " = ".join(_SHAPES[piece].format(breed.title()) for breed, piece in pieces)


def counted(number: int, thing: str, things: str = "") -> str:
    return f"{number} {thing if number == 1 else things or thing + 's'}"


def _seat(view: dict[str, Any], seat: int, name: str) -> list[str]:
    player = view["players"][seat]
    facts = [counted(view["scores"][seat], "point"), f"{player['hand_size']} in hand"]
    facts += [
        f"{title(ribbon)} ribbon (+{about['points']})"
        for ribbon, about in view["ribbons"].items()
        if about["holder"] == seat
    ]
    if player["score"]["bonus"]:
        facts.append(f"bonus (+{player['score']['bonus']})")
    if player["giving"]:
        facts.append(f"{player['giving']} set aside")
    lines = [_wrap(f"{name}: ", _joined(facts))]
    for number, cow in enumerate(player["herd"], 1):
        guard = f"  [{title(cow['guard'])}]" if cow["guard"] else ""
        lines.append(_wrap(f"  cow {number}  ", draw_cow(cow["parts"]) + guard))
    if seat == view["turn"] and view["pending"]["parts"]:
        lines.append(_wrap("  laying ", draw_cow(view["pending"]["parts"])))
    if player["calves"]:
        lines.append(f"  {counted(player['calves'], 'calf', 'calves')}")
    if player["known"] and seat != view["seat"]:
        lines.append(_wrap("  known to hold: ", _listed(player["known"])))
    return lines


def _hand(view: dict[str, Any]) -> list[str]:
    lines = []
    for part in PART_NAMES:
        breeds = [card.split("-")[0] for card in view["hand"] if card.endswith(f"-{part}")]
        if breeds:
            lines.append(_wrap(f"  {part + 's':<8}", _listed(breeds)))
    for card, count in Counter(view["hand"]).items():
        if card in EFFECTS:
            lines.append(_wrap(f"  {_listed([card] * count)}: ", EFFECTS[card]))
    return lines


def _status(view: dict[str, Any], names: Sequence[str]) -> str:
    pending, who = view["pending"], names[view["turn"]]
    if view["phase"] == "over":
        return "The game is over."
    if view["phase"] in ("deal", "flip"):
        return "The cards are being dealt."
    if view["phase"] == "give":
        return _wrap("", f"{who} has begun a cattle trade.")
    if view["phase"] == "defend":
        victim = "calf" if pending["cow"] is None else f"cow {pending['cow'] + 1}"
        middle = f" (its {title(pending['middle'])})" if pending["middle"] else ""
        target = f"{names[pending['target']]}'s {victim}{middle}"
        return _wrap("", f"{who} aims the {title(pending['card'])} at {target}.")
    playing = f", and is playing the {title(pending['card'])}" if pending["card"] else ""
    extra = f", with {view['extra_turns']} more to come" if view["extra_turns"] else ""
    return _wrap("", f"{who} has the turn{extra}{playing}.")


def _listed(cards: Iterable[str]) -> str:
    counts = Counter(cards).items()
    return _joined(title(card) + (f" x{n}" if n > 1 else "") for card, n in counts)


def _joined(items: Iterable[str]) -> str:
    return ", ".join(item.replace(" ", _UNBROKEN) for item in items)


def _wrap(label: str, text: str) -> str:
    indent = " " * min(len(label), 10)
    wrapped = textwrap.fill(text, _WIDTH, initial_indent=label, subsequent_indent=indent)
    return wrapped.replace(_UNBROKEN, " ")
