"""Handfuls of dice. Each multiset of up to five dice has a number, smallest handfuls first."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement, product, zip_longest

from mooove.core.compiled import rule
from mooove.core.lookup import Lookup
from mooove.core.rng import Rng, below

DICE = 5
SIDES = 6
FACES = range(1, SIDES + 1)

HANDFULS = [
    faces for size in range(DICE + 1) for faces in combinations_with_replacement(FACES, size)
]
_NUMBERS = {faces: number for number, faces in enumerate(HANDFULS)}

NO_DICE = 0
FIRST_FULL_ROLL = _NUMBERS[(1,) * DICE]
"""The handfuls before this one are those that can be kept."""


def handful_of(faces: Iterable[int]) -> int:
    return _NUMBERS[tuple(sorted(faces))]


def chance_of(handful: int) -> float:
    """The probability of throwing a handful, with that many dice."""
    faces = HANDFULS[handful]
    repeats = math.prod(map(math.factorial, Counter(faces).values()))
    return math.factorial(len(faces)) / repeats / float(SIDES ** len(faces))


def keeps_of(roll: int) -> list[int]:
    """The different handfuls that can be kept from five dice, ascending."""
    faces = HANDFULS[roll]
    return sorted({_NUMBERS[kept] for size in range(DICE) for kept in combinations(faces, size)})


_SIZES = Lookup({handful: len(faces) for faces, handful in _NUMBERS.items()})
_COUNTS = Lookup(
    {(handful, face): faces.count(face) for faces, handful in _NUMBERS.items() for face in FACES}
)

# A handful's code has a base-six digit for each face's count, so joining handfuls is adding codes.
_CODES = Lookup(
    {
        handful: sum((DICE + 1) ** (face - 1) for face in faces)
        for faces, handful in _NUMBERS.items()
    }
)
_BY_CODE = Lookup({code: handful for handful, code in _CODES.items()}, "int16")

_WAYS = Lookup({dice: SIDES**dice for dice in range(DICE + 1)})
_THROWS = Lookup(
    {
        (dice, way): handful_of(faces)
        for dice in _WAYS
        for way, faces in enumerate(product(FACES, repeat=dice))
    },
    "int16",
)
_THROWS_IN_ORDER = Lookup(
    {
        (dice, way): handful
        for dice, ways in _WAYS.items()
        for way, handful in enumerate(sorted(_THROWS[dice, each] for each in range(ways)))
    },
    "int16",
)

_KEPT = {roll: keeps_of(roll) for roll in range(FIRST_FULL_ROLL, len(HANDFULS))}
_KEEP_COUNTS = Lookup({roll: len(keeps) for roll, keeps in _KEPT.items()})
_KEEPS = Lookup(
    {
        (roll, index): kept
        for roll, keeps in _KEPT.items()
        for index, kept in zip_longest(range(2**DICE), keeps, fillvalue=NO_DICE)
    },
    "uint8",
)


@rule
def how_many(handful: int) -> int:
    return int(_SIZES[handful])


@rule
def count_of(handful: int, face: int) -> int:
    return int(_COUNTS[handful, face])


@rule
def joined(kept: int, thrown: int) -> int:
    return int(_BY_CODE[_CODES[kept] + _CODES[thrown]])


@rule
def contains(roll: int, kept: int) -> bool:
    for face in range(1, SIDES + 1):
        if count_of(kept, face) > count_of(roll, face):
            return False
    return True


@rule
def keep_count(roll: int) -> int:
    return int(_KEEP_COUNTS[roll])


@rule
def nth_keep(roll: int, index: int) -> int:
    return int(_KEEPS[roll, index])


@rule
def throw(rng: Rng, dice: int) -> int:
    return int(_THROWS[dice, below(rng, int(_WAYS[dice]))])


@rule
def throw_at(fraction: float, dice: int) -> int:
    return int(_THROWS_IN_ORDER[dice, int(fraction * _WAYS[dice])])
