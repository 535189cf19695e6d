"""What a seat sees: the whole board, as data for screens and as numbers for learning."""

from typing import Annotated, Any

from mooove.core.compiled import rule
from mooove.core.events import Event, code_of, told
from mooove.core.rng import Rng
from mooove.core.structs import Row, overwrite, struct
from mooove.games.cosmic_cows.actions import ACTION_TEXTS, PULL
from mooove.games.cosmic_cows.board import (
    PLAYERS,
    REROLLS,
    Board,
    Phase,
    State,
    beam_reach,
    cows_in_zone,
    is_locked,
    landing,
    locks_at,
    towards,
    zone_edge,
)
from mooove.games.cosmic_cows.dice import DICE, HANDFULS, SIDES, count_of
from mooove.games.cosmic_cows.pulls import BEAMS, PULLS, box_name, can_pull, moves_of
from mooove.games.cosmic_cows.turn import Told


@struct
class View:
    seat: int
    board: Board


@struct
class Observation:
    cows: Annotated[Row[float], BEAMS, "each cow's place, from -1 at their end to 1 at mine"]
    in_my_zone: Annotated[Row[float], BEAMS, "1 for each cow in my Win Zone"]
    in_their_zone: Annotated[Row[float], BEAMS, "1 for each cow in their Win Zone"]
    dice: Annotated[Row[float], SIDES, "the share of the five dice that show, or are kept on, 1-6"]
    rerolls: Annotated[Row[float], REROLLS + 1, "one-hot: 0, 1 or 2 rerolls left"]
    phase: Annotated[Row[float], len(Phase), "one-hot: start, roll, decide, over"]
    my_turn: Annotated[float, "1 if it is my turn, or I have won"]


@rule
def look(state: State, seat: int, view: View) -> None:
    view.seat = seat
    overwrite(view.board, state.board)


@rule
def sample(view: View, state: State, rng: Rng) -> None:
    overwrite(state.board, view.board)
    state.log.count = 0


@rule
def encode(view: View, out: Observation) -> None:
    board = view.board
    me = max(view.seat, 0)
    for beam in range(BEAMS):
        place = board.cows[beam] * towards(me)
        out.cows[beam] = place / beam_reach(board, beam)
        out.in_my_zone[beam] = place >= zone_edge(board, beam)
        out.in_their_zone[beam] = -place >= zone_edge(board, beam)
    for side in range(SIDES):
        out.dice[side] = count_of(board.dice, side + 1) / DICE
    out.rerolls[board.rerolls] = 1
    out.phase[board.phase] = 1
    out.my_turn = board.phase != Phase.START and board.turn == me


def describe(board: Board) -> dict[str, Any]:
    return {
        "turn": None if board.phase == Phase.START else board.turn,
        "phase": code_of(Phase(board.phase)),
        "reach": board.reach,
        "zone": board.zone,
        "cows_to_win": board.cows_to_win,
        "cows": board.cows[:],
        "dice": list(HANDFULS[board.dice]),
        "rerolls": board.rerolls,
        "pulls": [_describe_pull(board, p) for p in range(PULLS) if can_pull(board.dice, p)],
        "scores": [cows_in_zone(board, seat) for seat in range(PLAYERS)],
        "winners": [board.turn] if board.phase == Phase.OVER else [],
        **({"locked": [b for b in range(BEAMS) if is_locked(board, b)]} if board.lock_in else {}),
    }


def _describe_pull(board: Board, pull: int) -> dict[str, Any]:
    return {
        "action": ACTION_TEXTS[PULL + pull],
        "name": box_name(board.dice, pull),
        "moves": [
            {"beam": beam, "from": board.cows[beam], "to": landing(board, beam, spaces)}
            for beam, spaces in moves_of(board.dice, pull).items()
        ],
    }


def events(state: State) -> list[Event]:
    return [
        Event(code_of(Told(kind)), {"seat": seat, **_details(state.board, Told(kind), values)})
        for kind, seat, values in told(state.log)
    ]


def _details(board: Board, kind: Told, values: list[int]) -> dict[str, Any]:
    match kind:
        case Told.STARTED:
            return {"dice": values[:2]}
        case Told.ROLLED:
            return {"dice": list(HANDFULS[values[0]]), "showing": list(HANDFULS[values[1]])}
        case Told.KEPT:
            return {"dice": list(HANDFULS[values[0]])}
        case Told.PULLED:
            roll, pull, beam, place = values
            move = {"beam": beam, "from": place, "to": board.cows[beam]}
            was_locked = {"locked": True} if locks_at(board, beam, place) else {}
            return {"name": box_name(roll, pull), **move, **was_locked}
        case Told.GOT_LEAD:
            beam, place = values[:2]
            return {"beam": beam, "from": place, "to": board.cows[beam]}
        case Told.LOCKED:
            return {"beam": values[0]}
        case _:
            return {}
