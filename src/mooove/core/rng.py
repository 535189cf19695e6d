"""A random generator (xoshiro128**) that gives the same numbers compiled and uncompiled."""

import secrets
from numbers import Integral
from typing import TYPE_CHECKING

from mooove.core.compiled import rule
from mooove.core.errors import InputError, quote
from mooove.core.seeding import words_from
from mooove.core.structs import struct

if TYPE_CHECKING:
    from numpy.random import Generator

_WORD = 0xFFFFFFFF


@struct
class Rng:
    a: int
    b: int
    c: int
    d: int


def checked_seed(seed: object) -> int | None:
    if seed is not None and not isinstance(seed, Integral):
        raise InputError(f"seed: must be a whole number, not {quote(seed)}.")
    return None if seed is None else int(seed)


def new_rng(seed: "int | Generator | None" = None) -> Rng:
    """A generator from any whole number, from a NumPy generator, or from the system's entropy."""
    seed = secrets.randbits(128) if seed is None else seed
    rng = Rng()
    if isinstance(seed, int | Integral):
        rng.a, rng.b, rng.c, rng.d = words_from(int(seed) % 2**128 if seed < 0 else int(seed))
    else:
        from numpy.random import default_rng

        rng.a, rng.b, rng.c, rng.d = default_rng(seed).integers(1, _WORD, 4).tolist()
    return rng


@rule
def _rotate(word: int, bits: int) -> int:
    return ((word << bits) | (word >> (32 - bits))) & _WORD


@rule
def next_word(rng: Rng) -> int:
    """32 random bits."""
    a, b, c, d = rng.a, rng.b, rng.c ^ rng.a, rng.d ^ rng.b
    rng.a = a ^ d
    rng.b = b ^ c
    rng.c = c ^ ((b << 9) & _WORD)
    rng.d = _rotate(d, 11)
    return (_rotate((b * 5) & _WORD, 7) * 9) & _WORD


@rule
def below(rng: Rng, limit: int) -> int:
    """A whole number from 0 to limit - 1."""
    return (next_word(rng) * limit) >> 32


@rule
def fraction(rng: Rng) -> float:
    """A number from 0 up to 1."""
    return next_word(rng) / (_WORD + 1)
