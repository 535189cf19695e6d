"""The board as text. Beams run across, with p1's saucer on the right."""

from collections.abc import Sequence
from typing import Any

from mooove.games.cosmic_cows.pulls import BEAM_NAMES, SUPER_BEAM

_LABEL_WIDTH = 9
_BEAM_WIDTH = 56
_TOP_TO_BOTTOM = (0, 1, 2, 6, SUPER_BEAM, 7, 3, 4, 5)


def draw(view: dict[str, Any], names: Sequence[str]) -> str:
    beams = [_beam(view, beam) for beam in _TOP_TO_BOTTOM]
    right, left = (
        f"{name} ({score} of {view['cows_to_win']})"
        for name, score in zip(names, view["scores"], strict=True)
    )
    width = max(_cell_width(view) * (2 * _drawn_reach(view) + 1), len(left + right) + 10)
    ends = f"<= {left}".ljust(width - len(right) - 3) + f"{right} =>"
    key = f"@ is a cow. Get {view['cows_to_win']} into the Win Zone (#) at your end."
    keys = [key, "A cow on the last space (X) is locked in."] if "locked" in view else [key]
    margin = " " * _LABEL_WIDTH
    return "\n".join([margin + ends, *beams, *(margin + k for k in keys), _status(view, names)])


def _drawn_reach(view: dict[str, Any]) -> int:
    """A beam too long for the screen is drawn to scale."""
    return int(min(view["reach"], (_BEAM_WIDTH - 1) // 2))


def _cell_width(view: dict[str, Any]) -> int:
    return min(3, _BEAM_WIDTH // (2 * _drawn_reach(view) + 1))


def _beam(view: dict[str, Any], beam: int) -> str:
    reach, drawn, place = view["reach"], _drawn_reach(view), view["cows"][beam]
    edge = reach - view["zone"] + 1
    if beam == SUPER_BEAM:
        place, edge = place * reach, reach
    cells = []
    for cell in range(-drawn, drawn + 1):
        if cell == round(place * drawn / reach):
            mark = "(@)" if _cell_width(view) == 3 else "@"
        elif cell == 0:
            mark = "+"
        elif abs(cell) == drawn and "locked" in view and beam != SUPER_BEAM:
            mark = "X"
        elif abs(cell) * reach >= edge * drawn:
            mark = "#"
        else:
            mark = " " if beam == SUPER_BEAM else "."
        cells.append(mark.center(_cell_width(view)))
    note = ""
    if beam in view.get("locked", ()):
        note = "locked in"
    elif abs(place) >= edge:
        note = "in the zone"
    elif place:
        note = f"{edge - abs(place)} to go"
    return f"{BEAM_NAMES[beam]:>{_LABEL_WIDTH - 1}} {''.join(cells)} {note}".rstrip()


def _status(view: dict[str, Any], names: Sequence[str]) -> str:
    if view["phase"] == "start":
        return "Nobody has rolled yet."
    who = names[view["turn"]]
    dice = " ".join(f"[{face}]" for face in view["dice"])
    if view["phase"] == "over":
        return f"{who} has won."
    if view["phase"] == "roll":
        return f"{who} is about to roll" + (f", keeping {dice}" if dice else ".")
    left = ("no rerolls", "1 reroll", "2 rerolls")[view["rerolls"]]
    return f"{who} has  {dice}  with {left} left."
