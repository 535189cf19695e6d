"""Rate limits, for each address or seat."""

import time
from collections import OrderedDict

from mooove.server.errors import Refusal
from mooove.server.settings import Limits

MOST_KEYS = 50_000
BURST_SECONDS = 10
REPLAYED_STEPS_A_REQUEST = 50
# What takes some milliseconds counts as this many requests.
HEAVY_REQUEST = 20


class Rate:
    """A token bucket for each key: `count` at once, and `count` more in every `seconds`."""

    def __init__(self, count: int, seconds: float, code: str = "too-fast") -> None:
        self._count = count
        self._refill = count / seconds
        self._code = code
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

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
        self._buckets.move_to_end(key)
        if len(self._buckets) > MOST_KEYS:
            self._buckets.popitem(last=False)

    def fine(self, key: str | None, cost: int) -> None:
        """Charge for work that is already done."""
        if key is not None and key in self._buckets:
            left, then = self._buckets[key]
            self._buckets[key] = (left - cost, then)

    def refund(self, key: str | None) -> None:
        self.fine(key, -1)


class Rates:
    def __init__(self, limits: Limits) -> None:
        self.tables = Rate(limits.tables_an_hour, 3600, "too-many")
        self.seats = Rate(limits.seats_an_hour, 3600, "too-many")
        self.guesses = Rate(limits.guesses_a_minute, 60)
        self.requests = Rate(limits.requests_a_second * BURST_SECONDS, BURST_SECONDS)
        self.actions = Rate(limits.actions_a_second * BURST_SECONDS, BURST_SECONDS)
        self.reactions = Rate(3, 6)

    def spend_on_replay(self, address: str | None, steps: int) -> None:
        self.requests.spend(address, steps // REPLAYED_STEPS_A_REQUEST)
