"""How often each beam is pulled, and how often it decides the game."""

from collections.abc import Iterator
from typing import Annotated

from mooove.core.compiled import rule
from mooove.core.structs import Row, Small, struct
from mooove.games.cosmic_cows.board import (
    PLAYERS,
    Board,
    Phase,
    State,
    cows_in_zone,
    towards,
    zone_edge,
)
from mooove.games.cosmic_cows.pulls import BEAM_NAMES, BEAMS
from mooove.games.cosmic_cows.turn import Told
from mooove.lab.simulation.figures import Array, Figure, Kind, Played, Reading, Section
from mooove.lab.simulation.probes import Probe
from mooove.lab.simulation.trace import Trace, begin_turn

PULLED = Section("Pulls of each beam", "In a game, by both players together.")
DECIDED = Section(
    "The beam that decides the game",
    "The winning pull brought this cow into the Win Zone. One pull can bring in two.",
)
HELD = Section("Cows in the winner's zone", "Where the cow stands when the game ends.")


@struct
class Notes:
    pulls: Annotated[Row[int], BEAMS]
    decides: Annotated[Row[Small], BEAMS]
    in_winning_zone: Annotated[Row[Small], BEAMS]


@rule
def is_home(board: Board, beam: int, place: int) -> bool:
    return place * towards(board.turn) >= zone_edge(board, beam)


@rule
def note_scores(board: Board, trace: Trace) -> None:
    for seat in range(PLAYERS):
        trace.result.scores[seat] = cows_in_zone(board, seat)


@rule
def watch(state: State, trace: Trace, notes: Notes) -> None:
    board = state.board
    for index in range(state.log.count):
        event = state.log.entries[index]
        if event.kind == Told.PULLED:
            beam, before = event.c, event.d
            notes.pulls[beam] += 1
            if board.phase == Phase.OVER and not is_home(board, beam, before):
                notes.decides[beam] = is_home(board, beam, board.cows[beam])
        elif event.kind == Told.TURN:
            note_scores(board, trace)
            begin_turn(trace, event.seat)
        elif event.kind == Told.WON:
            note_scores(board, trace)
            for beam in range(BEAMS):
                notes.in_winning_zone[beam] = is_home(board, beam, board.cows[beam])


def readings(played: Played) -> Iterator[Reading]:
    for field, section, kind in (
        ("pulls", PULLED, Kind.MEAN),
        ("decides", DECIDED, Kind.SHARE),
        ("in_winning_zone", HELD, Kind.SHARE),
    ):
        for beam, name in enumerate(BEAM_NAMES):
            label = f"Beam {name}" if name.isdigit() else name
            figure = Figure(f"{field}.{name.lower()}", label, section, kind)
            yield figure, played.notes[field][:, beam], 1


def columns(played: Played) -> dict[str, Array]:
    return {figure.key.replace(".", "_"): values for figure, values, _ in readings(played)}


PROBE = Probe(watch, Notes, readings, columns)
