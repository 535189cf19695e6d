"""The player count, the deck and the other house rules."""

import re
import tomllib
from collections.abc import Mapping
from importlib.resources import files
from itertools import zip_longest
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, field_validator, model_validator

from mooove.core.engine import NOBODY
from mooove.core.errors import BadChoice, quote
from mooove.core.options import NOT_A_SWITCH, Options, Switch, with_right_names
from mooove.games.long_cow.cards import CARD_NAMES, MOST_CARDS
from mooove.games.long_cow.table import MOST_PLAYERS, State, Table, resume_play

STANDARD_DECK: Mapping[str, int] = tomllib.loads(
    files("mooove.games.long_cow").joinpath("deck.toml").read_text(encoding="utf-8")
)["deck"]

MOST_POINTS = 100
_FLIPPED_AND_DRAWN = 2
_SEATS = tuple(f"p{seat + 1}" for seat in range(MOST_PLAYERS))

FAIR: Mapping[int, Mapping[str, Any]] = {
    2: {"first_cow_points": 0, "bonus_points": (0, 1)},
    3: {},
    4: {"starting_hand": 5},
    5: {},
}
"""By the number of players. benchmarks/fair_presets.py measures them."""

Cards = Annotated[int, Field(ge=0, le=MOST_CARDS), NOT_A_SWITCH]
Points = Annotated[int, Field(ge=0, le=MOST_POINTS), NOT_A_SWITCH]


class LongCowOptions(Options):
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "standard": {},
        "german": {
            "hand_limit": 8,
            "purebred_points": 2,
            "cattle_trade": True,
            "free_wilds": True,
            "deck": {"alien-abduction": 1, "rustler": 1},
        },
        "fair": FAIR[2],
    }

    players: Annotated[int, Field(ge=2, le=MOST_PLAYERS), NOT_A_SWITCH] = 2
    starting_hand: Cards = 6
    hand_limit: Cards = 10
    purebred_points: Points = 1
    first_cow_points: Points = 1
    biggest_herd_points: Points = 2
    longest_cow_points: Points = 3
    cattle_trade: Switch = False
    free_wilds: Switch = False
    bonus_points: tuple[Points, ...] = ()
    head_start: tuple[Points, ...] = ()
    """The part of `bonus_points` that is a person's, and goes with them when the seats turn."""
    deck: dict[str, Cards] = Field(default=dict(STANDARD_DECK))

    @classmethod
    def preset_for(cls, name: str, players: int) -> Mapping[str, Any]:
        return FAIR[players] if name == "fair" else cls.presets[name]

    @field_validator("deck", mode="before")
    @classmethod
    def _over_the_standard_deck(cls, counts: Any) -> Any:
        if not isinstance(counts, Mapping):
            raise ValueError(f"must give a count for each card to change, not {quote(counts)}")
        return {**STANDARD_DECK, **with_right_names(counts, CARD_NAMES, "card")}

    @field_validator("bonus_points", "head_start", mode="before")
    @classmethod
    def _one_a_seat(cls, points: Any) -> Any:
        if isinstance(points, str):
            return re.findall(r"[^\s,;()\[\]]+", points)
        if isinstance(points, Mapping):
            named = with_right_names(points, _SEATS, "seat")
            last = max(map(_SEATS.index, named), default=-1)
            return tuple(named.get(seat, 0) for seat in _SEATS[: last + 1])
        if not hasattr(points, "__len__"):
            raise ValueError(f"must list each seat's points, as in [0, 2], not {quote(points)}")
        return tuple(points)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if any(self.bonus_points[self.players :]):
            message = f"bonus_points: lists {len(self.bonus_points)} seats, but {self.players} play"
            raise BadChoice(message, "bonus-seats", players=self.players)
        if any(
            own > bonus
            for own, bonus in zip_longest(self.head_start, self.bonus_points, fillvalue=0)
        ):
            message = "head_start: is a part of bonus_points, so no seat's can be more than those"
            raise BadChoice(message, "head-start")
        cards = sum(self.deck.values())
        needed = self.players * self.starting_hand + _FLIPPED_AND_DRAWN
        if cards > MOST_CARDS:
            message = f"deck: has {cards} cards, and the limit is {MOST_CARDS}"
            raise BadChoice(message, "many", cards=cards, most=MOST_CARDS)
        if cards < needed:
            message = (
                f"deck: has {cards} cards, but {self.players} players with a starting_hand of "
                f"{self.starting_hand} need at least {needed}"
            )
            raise BadChoice(message, "few", cards=cards, needed=needed)
        return self

    def with_seats_turned(self, first: int) -> Self:
        if not any(self.head_start):
            return self
        bonus, before = self._by_seat(self.bonus_points), self._by_seat(self.head_start)
        after = before[first:] + before[:first]
        moved = zip(bonus, before, after, strict=True)
        bonus = tuple(min(points - old + new, MOST_POINTS) for points, old, new in moved)
        return self.model_copy(update={"bonus_points": bonus, "head_start": after})

    def _by_seat(self, points: tuple[int, ...]) -> tuple[int, ...]:
        return (points + (0,) * self.players)[: self.players]

    def most_cows(self) -> int:
        heads, tails = (
            sum(count for name, count in self.deck.items() if name.endswith(part))
            for part in ("-head", "-tail")
        )
        return max(min(heads, tails), 1)

    def empty_state(self) -> State:
        """A state under these options, with no card anywhere yet."""
        state = State()
        table: Table = state.table
        table.players, table.starting_hand = self.players, self.starting_hand
        table.hand_limit, table.purebred_points = self.hand_limit, self.purebred_points
        table.cattle_trade, table.free_wilds = self.cattle_trade, self.free_wilds
        table.most_cows, table.last_seat = self.most_cows(), NOBODY
        for owner, bonus in zip(table.seats, self.bonus_points, strict=False):
            owner.bonus_points = bonus
        points = (self.first_cow_points, self.biggest_herd_points, self.longest_cow_points)
        for ribbon, worth in zip(table.ribbons, points, strict=True):
            ribbon.holder, ribbon.points = NOBODY, worth
            for seat in range(self.players):
                ribbon.seniority[seat] = seat
        resume_play(table)
        return state
