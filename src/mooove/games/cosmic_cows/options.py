"""The board's size and the other house rules."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, field_validator, model_validator

from mooove.core.errors import BadChoice, quote
from mooove.core.options import NOT_A_SWITCH, Options, Switch
from mooove.games.cosmic_cows.board import (
    PLAYERS,
    REROLLS,
    Board,
    beam_reach,
    has_enough_cows,
    landing_of_lead,
    towards,
)
from mooove.games.cosmic_cows.pulls import BEAM_NAMES, BEAMS, CHANCE_BEAM

LONGEST_REACH = 50
MOST_TO_WIN_WHEN_LOCKED = 5
"""With more, the long beams' cows could all be locked where nobody can win."""


class CosmicCowsOptions(Options):
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "standard": {},
        "quick": {"reach": 5, "zone": 2, "opening_rerolls": 0},
        "fair": {"reach": 5, "zone": 2, "opening_rerolls": 1, "second_player_lead": 2},
    }

    players: Annotated[int, Field(ge=PLAYERS, le=PLAYERS, exclude=True), NOT_A_SWITCH] = PLAYERS
    reach: Annotated[int, Field(ge=1, le=LONGEST_REACH), NOT_A_SWITCH] = 8
    zone: Annotated[int, Field(ge=1, le=LONGEST_REACH), NOT_A_SWITCH] = 3
    cows_to_win: Annotated[int, Field(ge=1, le=BEAMS), NOT_A_SWITCH] = 3
    opening_rerolls: Annotated[int, Field(ge=0, le=REROLLS), NOT_A_SWITCH] = REROLLS
    cows: tuple[Annotated[int, NOT_A_SWITCH], ...] = (0,) * BEAMS
    lock_in: Switch = False
    second_player_lead: Annotated[int, Field(ge=0, le=LONGEST_REACH), NOT_A_SWITCH] = 0

    @field_validator("cows", mode="before")
    @classmethod
    def _nine_places(cls, cows: Any) -> Any:
        places = split_cows(cows) if isinstance(cows, str) else cows
        if isinstance(places, Mapping) or not hasattr(places, "__len__") or len(places) != BEAMS:
            raise ValueError(f"must be nine whole numbers, not {quote(cows)}")
        return tuple(places)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if self.zone > self.reach:
            message = f"zone: must be at most reach ({self.reach}), not {self.zone}"
            raise BadChoice(message, "zone", reach=self.reach)
        if self.lock_in and self.cows_to_win > MOST_TO_WIN_WHEN_LOCKED:
            message = (
                f"lock_in: needs a cows_to_win of at most {MOST_TO_WIN_WHEN_LOCKED}, not "
                f"{self.cows_to_win}, or a game could become impossible to win"
            )
            raise BadChoice(message, "locked", most=MOST_TO_WIN_WHEN_LOCKED)
        if self.second_player_lead > self.reach:
            lead = self.second_player_lead
            message = f"second_player_lead: must be at most reach ({self.reach}), not {lead}"
            raise BadChoice(message, "too-high", option="second_player_lead", most=self.reach)
        board = self.board_with(self.cows)
        if any(has_enough_cows(board, seat) for seat in range(PLAYERS)):
            raise BadChoice("cows: a player would have won before the game starts", "won")
        refuse_a_winning_lead(board)
        return self

    def with_seats_turned(self, first: int) -> Self:
        return self.model_copy(update={"cows": tuple(c * towards(first) for c in self.cows)})

    def board_with(self, cows: Sequence[int]) -> Board:
        board = Board()
        board.reach, board.zone, board.cows_to_win = self.reach, self.zone, self.cows_to_win
        board.lock_in, board.second_player_lead = self.lock_in, self.second_player_lead
        board.rerolls = self.opening_rerolls
        for beam, place in enumerate(cows):
            reach = beam_reach(board, beam)
            if abs(place) > reach:
                message = (
                    f"cows: the {BEAM_NAMES[beam]} cow must stand from -{reach} to {reach}, "
                    f"not at {quote(place)}."
                )
                raise BadChoice(message, "off-beam", beam=beam, end=reach)
            board.cows[beam] = place
        return board


def refuse_a_winning_lead(board: Board) -> None:
    place = board.cows[CHANCE_BEAM]
    for second in range(PLAYERS):
        board.cows[CHANCE_BEAM] = landing_of_lead(board, second)
        wins = has_enough_cows(board, second)
        board.cows[CHANCE_BEAM] = place
        if wins:
            message = "second_player_lead: a player would have won before the game starts."
            raise BadChoice(message, "won")


def split_cows(text: str) -> list[str]:
    return re.split(r"\s*,\s*|\s+", re.sub("[\u2010-\u2015\u2212]", "-", text).strip("[](),; \t\n"))
