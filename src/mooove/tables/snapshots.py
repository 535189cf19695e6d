"""All that leaves the server about a table. A game's cards come only from `state.view(seat)`."""

from dataclasses import asdict
from typing import Any

from mooove.core.state import Outcome, State
from mooove.match import Record, Resignation, outcome_of
from mooove.tables.table import OVER, PLAYING, WAITING, Table


def snapshot(
    table: Table, token_hash: str | None, ahead: State | None = None, steps: int = 0
) -> dict[str, Any]:
    """Of the table as it is, or of a state that is some steps ahead of it."""
    message = summary(table, token_hash, ahead, steps)
    view = (ahead or table.state).view(message["seat"])
    may_act = message["status"] == PLAYING and view.seat not in table.resigned
    message["legal"] = table.texts(view.legal_actions()) if may_act else []
    message["view"] = view.to_json()
    return message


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
        "to_act": to_act if status == PLAYING and to_act >= 0 else None,
        "seat": table.seat_of(token_hash),
        "host": token_hash == table.host_hash,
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
        "scripted": bool(table.settings.script),
        "round": table.settings.round,
        "rematch": table.rematch,
        "outcome": asdict(outcome) if outcome else None,
        "stopped": table.is_stopped,
        "seats": [
            {
                "kind": seat.kind,
                "name": seat.name,
                "bot": seat.bot,
                "stand_in": seat.stand_in,
                "colour": seat.colour,
                "host": seat.token_hash == table.host_hash,
                "resigned": number in table.resigned,
                "wins": seat.wins + (number in winners),
            }
            for number, seat in enumerate(table.seats)
        ],
    }


def record_of(table: Table) -> Record:
    """A record names every card, so a game with secrets has none until it is over."""
    if table.game.ruleset.has_secrets:
        table.require_status(OVER)
    players = [seat.bot or "human" for seat in table.seats]
    resigned = [Resignation(seat, step) for seat, step in table.resigned.items()]
    return Record(table.game, players, table.texts(table.actions), resigned, list(table.stand_ins))
