"""What `numpy.random.default_rng(seed).integers(1, 2**32 - 1, 4)` gives, without NumPy.

So a seed plays the same game whether or not NumPy is there. The constants are those of its
SeedSequence and of PCG64.
"""

from collections.abc import Callable
from itertools import permutations, product

_WORD = 2**32
_POOL = range(4)
_PCG_MULTIPLIER = 0x2360ED051FC65DA44385DF649FCCF645


def words_from(seed: int) -> list[int]:
    start, stream = _spread(seed)
    step = 2 * stream + 1
    state = (step + start) * _PCG_MULTIPLIER + step
    words: list[int] = []
    for _ in range(2):
        state = (state * _PCG_MULTIPLIER + step) % 2**128
        folded = (state >> 64 ^ state) % 2**64
        rotated = (folded << 64 | folded) >> (state >> 122)
        words += rotated % _WORD, (rotated >> 32) % _WORD
    return [1 + word * (_WORD - 2) // _WORD for word in words]


def _spread(seed: int) -> tuple[int, int]:
    """Two numbers of 128 bits, each of which depends on every bit of the seed."""
    words = [(seed >> shift) % _WORD for shift in range(0, max(seed.bit_length(), 128), 32)]
    hashed = _hasher(0x43B0D7E5, 0x931E8875)
    words[:4] = map(hashed, words[:4])
    for source, target in (*permutations(_POOL, 2), *product(range(4, len(words)), _POOL)):
        mixed = (0xCA01F9DD * words[target] - 0x4973F715 * hashed(words[source])) % _WORD
        words[target] = mixed ^ mixed >> 16
    a, b, c, d, e, f, g, h = map(_hasher(0x8B51F9DD, 0x58F38DED), words[:4] * 2)
    return b << 96 | a << 64 | d << 32 | c, f << 96 | e << 64 | h << 32 | g


def _hasher(key: int, multiplier: int) -> Callable[[int], int]:
    def hashed(word: int) -> int:
        nonlocal key
        word, key = word ^ key, key * multiplier % _WORD
        word = word * key % _WORD
        return word ^ word >> 16

    return hashed
