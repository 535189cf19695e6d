"""The state of a game, and the beams that the cows stand on. Nothing in this game is hidden."""

from enum import IntEnum
from typing import Annotated

from mooove.core.compiled import rule
from mooove.core.events import Log
from mooove.core.structs import Row, struct
from mooove.games.cosmic_cows.pulls import BEAMS, SUPER_BEAM

PLAYERS = 2
REROLLS = 2


class Phase(IntEnum):
    START = 0
    ROLL = 1
    DECIDE = 2
    OVER = 3


@struct
class Board:
    reach: int
    zone: int
    cows_to_win: int
    cows: Annotated[Row[int], BEAMS]  # positive towards seat 0
    phase: int
    turn: int  # once the game is over, the winner
    dice: int  # the handful showing; before a roll, the one kept
    rerolls: int  # before a roll, those left after it


@struct
class State:
    board: Board
    log: Log


@rule
def towards(seat: int) -> int:
    return 1 - 2 * seat


@rule
def beam_reach(board: Board, beam: int) -> int:
    return 1 if beam == SUPER_BEAM else board.reach


@rule
def zone_edge(board: Board, beam: int) -> int:
    """How far from the centre a beam's Win Zone begins."""
    return 1 if beam == SUPER_BEAM else board.reach - board.zone + 1


@rule
def landing(board: Board, beam: int, spaces: int) -> int:
    """Where a cow stands once the player whose turn it is has pulled it."""
    direction = towards(board.turn)
    return min(board.cows[beam] * direction + spaces, beam_reach(board, beam)) * direction


@rule
def cows_in_zone(board: Board, seat: int) -> int:
    count = 0
    for beam in range(BEAMS):
        count += board.cows[beam] * towards(seat) >= zone_edge(board, beam)
    return count


@rule
def has_enough_cows(board: Board, seat: int) -> bool:
    return cows_in_zone(board, seat) >= board.cows_to_win
