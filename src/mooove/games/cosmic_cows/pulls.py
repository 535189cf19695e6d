"""Which cows five dice can pull, and how far."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import product

from mooove.core.compiled import rule
from mooove.core.lookup import Lookup
from mooove.games.cosmic_cows.dice import DICE, FIRST_FULL_ROLL, HANDFULS

BEAMS = 9
STRAIGHT_BEAM, CHANCE_BEAM, SUPER_BEAM = 6, 7, 8
BEAM_NAMES = ("1", "2", "3", "4", "5", "6", "Straight", "Chance", "Super")

PULL_NAMES = ("sets", "straight", "chance", "super")
PULLS = len(PULL_NAMES)
MOST_COWS_A_PULL = 2
SMALL, LARGE = 3, 4

Faces = tuple[int, ...]
Moves = dict[int, int]
"""Spaces to pull, by beam."""


def _sets(faces: Faces) -> Moves:
    return {face - 1: min(count, LARGE) for face, count in Counter(faces).items() if count >= 2}


def _straight(faces: Faces) -> Moves:
    for in_a_row, spaces in ((5, LARGE), (4, SMALL)):
        if any(set(range(low, low + in_a_row)) <= set(faces) for low in faces):
            return {STRAIGHT_BEAM: spaces}
    return {}


def _chance(faces: Faces) -> Moves:
    total = sum(faces)
    if total <= 9 or total >= 26:
        return {CHANCE_BEAM: LARGE}
    if total <= 12 or total >= 23:
        return {CHANCE_BEAM: SMALL}
    return {}


def _super(faces: Faces) -> Moves:
    return {SUPER_BEAM: 1} if faces.count(faces[0]) == DICE else {}


@cache
def moves_of(roll: int, pull: int) -> Mapping[int, int]:
    """What a pull moves with five dice; empty if they do not allow it."""
    return (_sets, _straight, _chance, _super)[pull](HANDFULS[roll])


@cache
def box_name(roll: int, pull: int) -> str:
    """A pull's name as the box has it, which tells small from large."""
    if PULL_NAMES[pull] in ("sets", "super"):
        return PULL_NAMES[pull]
    size = "large" if LARGE in moves_of(roll, pull).values() else "small"
    return f"{size}-{PULL_NAMES[pull]}"


_MOVES = Lookup(
    {
        (roll, pull, index, half): number
        for roll, pull in product(range(FIRST_FULL_ROLL, len(HANDFULS)), range(PULLS))
        for index, move in enumerate(moves_of(roll, pull).items())
        for half, number in enumerate(move)
    },
    "int8",
)


@rule
def nth_move(roll: int, pull: int, index: int) -> tuple[int, int]:
    """A beam and the spaces to pull its cow, which are 0 past the pull's last cow."""
    return int(_MOVES[roll, pull, index, 0]), int(_MOVES[roll, pull, index, 1])


@rule
def can_pull(roll: int, pull: int) -> bool:
    return nth_move(roll, pull, 0)[1] > 0
