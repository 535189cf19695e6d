"""All that leaves the server about a table. A game's cards come only from `state.view(seat)`."""

from dataclasses import asdict
from typing import Any

from mooove.core.engine import CHANCE
from mooove.core.state import Outcome, State
from mooove.match import Record, Resignation, outcome_of
from mooove.tables.table import OVER, PLAYING, WAITING, Table


def snapshot(
    table: Table, token_hash: str | None, ahead: State | None = None, steps: int = 0
) -> dict[str, Any]:
    """Of the table as it is, or of a state that is some steps ahead of it."""
    state = ahead or table.state
    message = summary(table, token_hash, ahead, steps)
    message["legal"] = _legal(table, state, message)
    message["view"] = state.view(message["seat"]).to_json()
    return message


def for_another(made: dict[str, Any], table: Table, token_hash: str | None) -> dict[str, Any]:
    """The snapshot of the same moment as one just `made`, sharing what all may see."""
    seat, has_secrets = table.seat_of(token_hash), table.game.ruleset.has_secrets
    message = made | {"seat": seat, "host": table.is_host(token_hash)}
    message["legal"] = _legal(table, table.state, message)
    message["view"] = (
        table.state.view(seat).to_json() if has_secrets else made["view"] | {"seat": seat}
    )
    return message


def _legal(table: Table, state: State, message: dict[str, Any]) -> list[str]:
    seat = message["seat"]
    may_act = seat is not None and seat == message["to_act"] and seat not in table.resigned
    may_act = may_act and not (table.clock and table.clock.has_run_out)
    return table.texts(state.legal_actions()) if may_act else []


def summary(
    table: Table, token_hash: str | None, ahead: State | None = None, steps: int = 0
) -> dict[str, Any]:
    to_act = (ahead or table.state).to_act
    outcome = outcome_of(ahead, table.resigned) if ahead else table.outcome
    status = PLAYING if outcome is None else OVER
    if not table.started:
        status, outcome = WAITING, None
    return {
        "step": table.step + steps,
        "status": status,
        "to_act": to_act if status == PLAYING and to_act >= 0 and not table.moved_to else None,
        "seat": table.seat_of(token_hash),
        "host": table.is_host(token_hash),
        "table": _about(table, outcome),
    }


def _about(table: Table, outcome: Outcome | None) -> dict[str, Any]:
    winners = outcome.winners if outcome else ()
    return {
        "id": table.id,
        "game": table.game.name,
        "code": None if table.started else table.settings.code,
        "hold": table.settings.hold,
        "hints": table.hints,
        "standard": table.standard,
        "continued": table.settings.continued,
        "first_step": table.first_step,
        "set_up": table.settings.position is not None,
        "scripted": bool(table.settings.script),
        "round": table.settings.round,
        "rematch": table.rematch,
        "takeback": _takeback(table),
        "last_chance": table.last_chance(),
        "moved_to": table.moved_to,
        "turn_seconds": table.settings.turn_seconds,
        "seconds_left": table.clock and table.clock.seconds_left(table.uptime()),
        "paused": table.is_in_play and table.clock is not None and table.clock.is_paused,
        "outcome": asdict(outcome) if outcome else None,
        "stopped": table.is_stopped,
        "seats": [
            {
                "kind": seat.kind,
                "name": seat.name,
                "bot": seat.bot,
                "stand_in": seat.stand_in,
                "number": seat.number,
                "colour": seat.colour,
                "cow": seat.player.cow if seat.player and seat.player_id else None,
                "host": seat.token_hash == table.host_hash,
                "last_decision": None if seat.bot else table.last_decision(number),
                "resigned": number in table.resigned,
                "wins": seat.wins + (number in winners),
            }
            for number, seat in enumerate(table.seats)
        ],
    }


def _takeback(table: Table) -> dict[str, Any] | None:
    if table.takeback is None or table.moved_to:
        return None
    step, agreed = table.takeback
    return {"seat": agreed[0], "step": step, "agreed": agreed}


def before_absence(table: Table, seat: int | None) -> dict[str, Any] | None:
    """The table as a seat last left it: just after its last move, and the chance that followed."""
    step = None if seat is None else table.last_decision(seat)
    if step is None or not table.is_in_play:
        return None
    while step < table.step and table.actors[step] in (seat, CHANCE):
        step += 1
    if step == table.step:
        return None
    return {
        "step": step,
        "to_act": table.actors[step],
        "view": table.state_at(step).view(seat).to_json(),
    }


def record_of(table: Table, last: Table) -> Record:
    """A record names every card, so a game with secrets has none until it is over at `last`."""
    if table.game.ruleset.has_secrets:
        last.require_status(OVER)
    players = [seat.bot or "human" for seat in table.seats]
    resigned = [Resignation(seat, step) for seat, step in table.resigned.items()]
    actions, position = table.texts(table.actions), table.settings.position
    return Record(table.game, players, actions, resigned, list(table.stand_ins), position=position)
