"""What a designer wants of a figure, and by how much a set of rules misses that."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from mooove.core.errors import InputError, printable, quote
from mooove.core.names import find_name
from mooove.lab.intervals import Estimate
from mooove.lab.simulation.figures import Figure, Kind
from mooove.lab.simulation.totals import Totals

USUAL_TARGETS = ("first_player_wins=even", "seat_wins=even")
EVEN = "even"

_FORMS = "FIGURE=VALUE, FIGURE=VALUE+-MARGIN, FIGURE=LOW..HIGH, FIGURE=..HIGH or FIGURE=LOW.."


class Shot(NamedTuple):
    """How a set of rules did against one target. Distances are fractions of the value wanted."""

    figure: Figure | None
    estimate: Estimate | None
    miss: float
    off_centre: float
    is_met: bool


class Target(NamedTuple):
    text: str
    key: str
    """A figure's key, or the part before the dot for a whole family, as in `seat_wins`."""
    low: float
    high: float
    is_around_even: bool = False

    def shot(self, totals: Totals, players: int) -> Shot:
        """Of a family of figures, the worst."""
        shift = 1 / players if self.is_around_even else 0
        shots = [
            _shot(figure, estimate, self.low + shift, self.high + shift)
            for figure in _named(self.key, totals.sums)
            if (estimate := totals.estimate(figure))
        ]
        unmeasured = Shot(None, None, math.inf, math.inf, False)
        return max(shots, key=lambda s: (not s.is_met, s.miss, s.off_centre), default=unmeasured)


def _shot(figure: Figure, estimate: Estimate, low: float, high: float) -> Shot:
    value, centre = estimate.value, (low + high) / 2
    miss = _distance(value, min(max(value, low), high))
    off_centre = _distance(value, centre) if math.isfinite(centre) else 0
    # No estimate hits one exact value, so that counts as met if its interval holds the value.
    is_met = estimate.low <= low <= estimate.high if low == high else miss == 0
    return Shot(figure, estimate, miss, off_centre, is_met)


def _distance(value: float, wanted: float) -> float:
    return abs(value - wanted) / (abs(wanted) or 1)


def _named(key: str, figures: Iterable[Figure]) -> list[Figure]:
    return [figure for figure in figures if key in (figure.key, figure.key.partition(".")[0])]


def parse_target(text: str, figures: list[Figure]) -> Target:
    found = re.fullmatch(r"([^<>=]+)(<=?|>=?|=)([^<>=]+)", text.strip())
    if not found:
        raise InputError(f"A target looks like {_FORMS}, not {quote(text)}.")
    keys = [key for figure in figures for key in (figure.key, figure.key.partition(".")[0])]
    key = find_name(found[1].strip(), dict.fromkeys(keys), "figure")
    is_share = _named(key, figures)[0].kind is not Kind.MEAN
    wanted = found[3].strip().lower()
    wanted = {"<": f"..{wanted}", ">": f"{wanted}.."}.get(found[2][0], wanted)

    def number(typed: str, missing: float | None = None) -> float:
        return missing if missing is not None and not typed else _number(typed, is_share, text)

    if ".." in wanted:
        least, _, most = (part.strip() for part in wanted.partition(".."))
        low, high, is_even = number(least, -math.inf), number(most, math.inf), False
    else:
        middle, _, around = (part.strip() for part in wanted.replace("±", "+-").partition("+-"))
        is_even = is_share and middle == EVEN
        centre, margin = 0 if is_even else number(middle), number(around, 0)
        low, high = centre - margin, centre + margin
    if low > high or (low, high) == (-math.inf, math.inf):
        raise InputError(f"The target {quote(text)} needs a range that runs from low to high.")
    return Target(printable(text.strip()), key, low, high, is_even)


def _number(typed: str, is_share: bool, target: str) -> float:
    found = re.fullmatch(r"([-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+))\s*(%?)", typed)
    if not found or (found[2] and not is_share):
        raise InputError(f"In the target {quote(target)}, {quote(typed)} is not a number for it.")
    value = float(found[1]) / (100 if found[2] else 1)
    if is_share and abs(value) > 1:
        raise InputError(f"In the target {quote(target)}, write a share as 54% or 0.54.")
    return value
