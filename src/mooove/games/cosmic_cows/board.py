"""The state of a game, and the beams that the cows stand on. Nothing in this game is hidden."""

from enum import IntEnum
from typing import Annotated

from mooove.core.compiled import rule
from mooove.core.events import Log
from mooove.core.structs import Row, struct
from mooove.games.cosmic_cows.pulls import BEAMS, CHANCE_BEAM, SUPER_BEAM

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
    lock_in: int
    second_player_lead: int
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
def locks_at(board: Board, beam: int, place: int) -> bool:
    return board.lock_in != 0 and beam != SUPER_BEAM and abs(place) == board.reach


@rule
def is_locked(board: Board, beam: int) -> bool:
    return locks_at(board, beam, board.cows[beam])


@rule
def landing_for(board: Board, seat: int, beam: int, spaces: int) -> int:
    if is_locked(board, beam):
        return board.cows[beam]
    direction = towards(seat)
    return min(board.cows[beam] * direction + spaces, beam_reach(board, beam)) * direction


@rule
def landing(board: Board, beam: int, spaces: int) -> int:
    """Where a cow stands once the player whose turn it is has pulled it."""
    return landing_for(board, board.turn, beam, spaces)


@rule
def landing_of_lead(board: Board, second: int) -> int:
    """Where the Chance cow stands as play begins, once it is known who goes second."""
    return landing_for(board, second, CHANCE_BEAM, board.second_player_lead)


@rule
def cows_in_zone(board: Board, seat: int) -> int:
    count = 0
    for beam in range(BEAMS):
        count += board.cows[beam] * towards(seat) >= zone_edge(board, beam)
    return count


@rule
def has_enough_cows(board: Board, seat: int) -> bool:
    return cows_in_zone(board, seat) >= board.cows_to_win
