"""The board's size and the other house rules."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, field_validator, model_validator

from mooove.core.errors import BadChoice, quote
from mooove.core.options import NOT_A_SWITCH, Options
from mooove.games.cosmic_cows.board import PLAYERS, REROLLS, Board, beam_reach, has_enough_cows
from mooove.games.cosmic_cows.pulls import BEAM_NAMES, BEAMS

LONGEST_REACH = 50


class CosmicCowsOptions(Options):
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "standard": {},
        "quick": {"reach": 5, "zone": 2, "opening_rerolls": 0},
    }

    players: Annotated[int, Field(ge=PLAYERS, le=PLAYERS, exclude=True), NOT_A_SWITCH] = PLAYERS
    reach: Annotated[int, Field(ge=1, le=LONGEST_REACH), NOT_A_SWITCH] = 8
    zone: Annotated[int, Field(ge=1, le=LONGEST_REACH), NOT_A_SWITCH] = 3
    cows_to_win: Annotated[int, Field(ge=1, le=BEAMS), NOT_A_SWITCH] = 3
    opening_rerolls: Annotated[int, Field(ge=0, le=REROLLS), NOT_A_SWITCH] = REROLLS
    cows: tuple[Annotated[int, NOT_A_SWITCH], ...] = (0,) * BEAMS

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
        board = self.board_with(self.cows)
        if any(has_enough_cows(board, seat) for seat in range(PLAYERS)):
            raise BadChoice("cows: a player would have won before the game starts", "won")
        return self

    def board_with(self, cows: Sequence[int]) -> Board:
        board = Board()
        board.reach, board.zone, board.cows_to_win = self.reach, self.zone, self.cows_to_win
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


def split_cows(text: str) -> list[str]:
    return re.split(r"\s*,\s*|\s+", re.sub("[\u2010-\u2015\u2212]", "-", text).strip("[](),; \t\n"))
