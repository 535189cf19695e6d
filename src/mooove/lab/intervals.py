"""Estimates with 95% intervals, from running totals."""

import math
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def proportion(successes: float, trials: int, confidence: float = CONFIDENCE) -> Estimate:
    """Wilson's interval. Shared wins may count as fractions, which errs on the wide side."""
    if trials == 0:
        return Estimate(0.0, 0.0, 1.0)
    share, spread = successes / trials, critical_value(math.inf, confidence) ** 2 / trials
    centre = (share + spread / 2) / (1 + spread)
    margin = math.sqrt(spread * max(share * (1 - share), 0) + spread**2 / 4) / (1 + spread)
    low, high = max(centre - margin, 0.0), min(centre + margin, 1.0)
    return Estimate(share, min(low, share), max(high, share))


def mean(count: int, total: float, total_of_squares: float) -> Estimate:
    """Student's interval for the mean of independent values; unbounded with fewer than two."""
    value = total / count if count else 0.0
    if count < 2:
        return Estimate(value, -math.inf, math.inf)
    variance = max(total_of_squares - total * total / count, 0) / (count - 1)
    margin = critical_value(count - 1) * math.sqrt(variance / count)
    return Estimate(value, value - margin, value + margin)


def critical_value(freedom: float, confidence: float = CONFIDENCE) -> float:
    """Student's two-sided t: exact for 1 and 2 degrees, then Abramowitz and Stegun's 26.7.5."""
    if freedom <= 1:
        return math.tan(math.pi * confidence / 2)
    if freedom <= 2:
        return confidence * math.sqrt(2 / (1 - confidence**2))
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))
