"""The player count, the deck and the other house rules."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from mooove.core.engine import NOBODY
from mooove.core.errors import BadChoice, quote
from mooove.core.options import NOT_A_SWITCH, Options, with_right_names
from mooove.games.long_cow.cards import CARD_NAMES, MOST_CARDS
from mooove.games.long_cow.table import MOST_PLAYERS, State, Table, resume_play

STANDARD_DECK: Mapping[str, int] = tomllib.loads(
    files("mooove.games.long_cow").joinpath("deck.toml").read_text(encoding="utf-8")
)["deck"]

MOST_POINTS = 100
_FLIPPED_AND_DRAWN = 2

Cards = Annotated[int, Field(ge=0, le=MOST_CARDS), NOT_A_SWITCH]
Points = Annotated[int, Field(ge=0, le=MOST_POINTS), NOT_A_SWITCH]


class LongCowOptions(Options):
    players: Annotated[int, Field(ge=2, le=MOST_PLAYERS), NOT_A_SWITCH] = 2
    starting_hand: Cards = 6
    hand_limit: Cards = 10
    purebred_points: Points = 1
    first_cow_points: Points = 1
    biggest_herd_points: Points = 2
    longest_cow_points: Points = 3
    deck: dict[str, Cards] = Field(default=dict(STANDARD_DECK))

    @field_validator("deck", mode="before")
    @classmethod
    def _over_the_standard_deck(cls, counts: Any) -> Any:
        if not isinstance(counts, Mapping):
            raise ValueError(f"must give a count for each card to change, not {quote(counts)}")
        return {**STANDARD_DECK, **with_right_names(counts, CARD_NAMES, "card")}

    @model_validator(mode="after")
    def _playable(self) -> Self:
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
        table.last_seat = NOBODY
        points = (self.first_cow_points, self.biggest_herd_points, self.longest_cow_points)
        for ribbon, worth in zip(table.ribbons, points, strict=True):
            ribbon.holder, ribbon.points = NOBODY, worth
            for seat in range(self.players):
                ribbon.seniority[seat] = seat
        resume_play(table)
        return state
