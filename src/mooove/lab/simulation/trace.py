"""What is noted about every game, whichever game it is."""

from typing import Annotated

from mooove.core.compiled import rule
from mooove.core.engine import NOBODY, STEP_LIMIT
from mooove.core.structs import Row, Small, clear, struct

MOST_SEATS = 12


@struct
class Result:
    finished: bool
    first_seat: int
    turns: int
    decisions: int
    lead_changes: int
    scores: Annotated[Row[int], MOST_SEATS]
    won: Annotated[Row[Small], MOST_SEATS]
    behind_at_halfway: Annotated[Row[Small], MOST_SEATS]
    worst_deficit: Annotated[Row[int], MOST_SEATS]


@struct
class Trace:
    players: int
    result: Result
    mover: int  # whose turn it is
    leader: int  # the last seat to lead alone
    trailing: Annotated[Row[Small], STEP_LIMIT + 1]  # a bit a seat, by the turns completed


@rule
def begin_game(trace: Trace) -> None:
    clear(trace.result)
    trace.mover = trace.leader = NOBODY


@rule
def begin_turn(trace: Trace, seat: int) -> None:
    """The result's scores must be up to date."""
    if trace.result.turns == 0:
        trace.result.first_seat = seat
    note_standings(trace)
    trace.result.turns += 1
    trace.mover = seat


@rule
def end_game(trace: Trace) -> None:
    """The result's scores must be up to date."""
    result = trace.result
    note_standings(trace)
    result.finished = True
    for seat in range(trace.players):
        result.behind_at_halfway[seat] = trace.trailing[result.turns // 2] >> seat & 1


@rule
def note_standings(trace: Trace) -> None:
    result = trace.result
    best = result.scores[0]
    for seat in range(trace.players):
        best = max(best, result.scores[seat])
    trailing, leaders, leader = 0, 0, NOBODY
    for seat in range(trace.players):
        deficit = best - result.scores[seat]
        result.worst_deficit[seat] = max(result.worst_deficit[seat], deficit)
        if deficit > 0:
            trailing |= 1 << seat
        else:
            leaders, leader = leaders + 1, seat
    trace.trailing[result.turns] = trailing
    if leaders == 1:
        result.lead_changes += trace.leader != NOBODY and trace.leader != leader
        trace.leader = leader
