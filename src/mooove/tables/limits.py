"""How much the tables take on, and how long they wait."""

from dataclasses import dataclass

# What takes some milliseconds counts as this many requests.
HEAVY_REQUEST = 20
REPLAYED_STEPS_A_REQUEST = 50


@dataclass(frozen=True)
class TableLimits:
    nesting: int = 16
    queued_reviews: int = 200
    reviews_an_address: int = 50
    thinking_seconds: int = 15
    absence_seconds: int = 60
    idle_seconds: int = 300
    idle_tables: int = 2_000
