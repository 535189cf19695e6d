"""Rate limits, for each address or seat."""

import time

from cachetools import LRUCache

from mooove.server.settings import Limits
from mooove.tables.protocols import Quota
from mooove.tables.refusals import Refusal

MOST_KEYS = 50_000
BURST_SECONDS = 10


class Rate:
    """A token bucket for each key: `count` at once, and `count` more in every `seconds`."""

    def __init__(self, count: int, seconds: float, code: str = "too-fast") -> None:
        self._count = count
        self._refill = count / seconds
        self._code = code
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(MOST_KEYS)

    def spend(self, key: str | None, cost: int = 1) -> None:
        """Refuses when the key has too little left. A key of None is exempt."""
        if key is None:
            return
        now, cost = time.monotonic(), min(cost, self._count)
        left, then = self._buckets.get(key, (self._count, now))
        left = min(self._count, left + (now - then) * self._refill)
        if left < cost:
            raise Refusal(self._code)
        self._buckets[key] = (left - cost, now)

    def fine(self, key: str | None, cost: int) -> None:
        """Charge for work that is already done."""
        if key is not None and key in self._buckets:
            left, then = self._buckets[key]
            self._buckets[key] = (left - cost, then)


class RateLimits:
    def __init__(self, limits: Limits) -> None:
        self.rates: dict[Quota, Rate] = {
            "tables": Rate(limits.tables_an_hour, 3600, "too-many"),
            "seats": Rate(limits.seats_an_hour, 3600, "too-many"),
            "players": Rate(limits.players_an_hour, 3600, "too-many"),
            "guesses": Rate(limits.guesses_a_minute, 60),
            "requests": Rate(limits.requests_a_second * BURST_SECONDS, BURST_SECONDS),
            "actions": Rate(limits.actions_a_second * BURST_SECONDS, BURST_SECONDS),
            "reactions": Rate(3, 6),
        }

    def spend(self, quota: Quota, key: str | None, cost: int = 1) -> None:
        self.rates[quota].spend(key, cost)

    def refund(self, quota: Quota, key: str | None) -> None:
        self.rates[quota].fine(key, -1)
