"""The numbering of actions, and their text. The players' come first."""

import re

from mooove.core.errors import IllegalAction
from mooove.core.names import squash
from mooove.games.cosmic_cows.dice import DICE, FACES, FIRST_FULL_ROLL, HANDFULS
from mooove.games.cosmic_cows.pulls import PULL_NAMES, PULLS

OPENINGS = tuple((first, second) for first in FACES for second in FACES if first != second)

KEEP = 0  # + the handful kept
PULL = KEEP + FIRST_FULL_ROLL  # + the pull
PASS = PULL + PULLS
START = PASS + 1  # + the place in OPENINGS
ROLL = START + len(OPENINGS) - 1  # + the handful thrown, which is never NO_DICE


def write_dice(handful: int) -> str:
    return "".join(map(str, HANDFULS[handful])) or "none"


ACTION_TEXTS = (
    *(f"keep {write_dice(handful)}" for handful in range(FIRST_FULL_ROLL)),
    *(f"pull {name}" for name in PULL_NAMES),
    "pass",
    *(f"start {first} {second}" for first, second in OPENINGS),
    *(f"roll {write_dice(handful)}" for handful in range(1, len(HANDFULS))),
)


def with_dice_in_order(text: str) -> str:
    found = re.fullmatch(r"(keep|roll)([1-6]+)", squash(text).replace(",", ""))
    if not found:
        return text
    verb, faces = found.groups()
    if verb == "keep" and len(faces) >= DICE:
        raise IllegalAction("Keep at most four dice. To stop rolling, pull.", "keep-too-many")
    return f"{verb} {''.join(sorted(faces))}"
