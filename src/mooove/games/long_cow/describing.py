"""Views and events as plain data. An event has only the fields that are listed for it here."""

from typing import Any

from mooove.core.engine import NOBODY
from mooove.core.events import Event, Log, code_of, told
from mooove.games.long_cow import scoring
from mooove.games.long_cow.cards import CARD_NAMES, NO_CARD, breed_names
from mooove.games.long_cow.codes import Told
from mooove.games.long_cow.herds import part_count, parts_of
from mooove.games.long_cow.piles import names_in
from mooove.games.long_cow.table import BIGGEST_HERD, LONGEST_COW, RIBBON_NAMES, Pending, Phase
from mooove.games.long_cow.turns import may_take
from mooove.games.long_cow.view import View

_SECRET_CARD = "secret card"
"""Named `card` for the event's seat and target, and left out for everyone else."""
_SECRET_CARDS = ("first secret card", "second secret card")
"""Likewise listed as `cards`."""

_FIELDS: dict[Told, tuple[str, ...]] = {
    Told.DEALT: (_SECRET_CARD,),
    Told.DREW: (_SECRET_CARD,),
    Told.STOLE: ("target", _SECRET_CARD),
    Told.FLIPPED: ("card",),
    Told.TOOK: ("card",),
    Told.PLAYED: ("card",),
    Told.LAID_PART: ("card",),
    Told.LAID_COW: ("cow", "length"),
    Told.FED: ("cow", "card"),
    Told.GUARDED: ("cow", "card"),
    Told.UNGUARDED: ("target", "cow", "card"),
    Told.ATTACKED: ("target", "card", "cow", "middle"),
    Told.DEFENDED: ("card",),
    Told.TIPPED: ("target", "cow", "count"),
    Told.ABDUCTED: ("target", "cow", "length"),
    Told.BLEW_MIDDLE: ("target", "cow", "card"),
    Told.BLEW_CALF: ("target",),
    Told.RUSTLED: ("target", "cow", "length"),
    Told.RIBBON: ("ribbon", "previous"),
    Told.DISCARDED: ("card",),
    Told.GAVE: (_SECRET_CARD,),
    Told.PASSED: ("target", "count", *_SECRET_CARDS),
}


def events(log: Log, viewer: int | None) -> list[Event]:
    return [_event(Told(kind), seat, values, viewer) for kind, seat, values in told(log)]


def _event(kind: Told, seat: int, values: list[int], viewer: int | None) -> Event:
    numbers = dict(zip(_FIELDS.get(kind, ()), values, strict=False))
    secret = numbers.pop(_SECRET_CARD, None)
    secrets = [numbers.pop(name) for name in _SECRET_CARDS if name in numbers]
    is_party = viewer in (seat, numbers.get("target", seat))
    if secret is not None and is_party:
        numbers["card"] = secret
    if seat != NOBODY or kind == Told.RIBBON:
        numbers = {"seat": seat, **numbers}
    fields: dict[str, Any] = {name: _spell(name, number) for name, number in numbers.items()}
    if secrets and is_party:
        fields["cards"] = [CARD_NAMES[card] for card in secrets if card != NO_CARD]
    return Event(code_of(kind), fields)


def _spell(field: str, number: int) -> str | int | None:
    if field in ("card", "middle"):
        return _card_name(number)
    return RIBBON_NAMES[number] if field == "ribbon" else _or_none(number)


def _card_name(card: int) -> str | None:
    return None if card == NO_CARD else CARD_NAMES[card]


def _or_none(number: int) -> int | None:
    return None if number < 0 else number


def describe(view: View) -> dict[str, Any]:
    table = view.table
    seats = range(table.players)
    is_over = table.phase == Phase.OVER
    return {
        "turn": table.turn,
        "phase": code_of(Phase(table.phase)),
        "deck": table.deck_size,
        "discard": names_in(table.discard.counts),
        "hand": names_in(view.hand.counts),
        "giving": names_in(view.giving.counts),
        "hand_limit": table.hand_limit,
        "players": [_describe_seat(view, seat) for seat in seats],
        "ribbons": {
            name: {"holder": _or_none(ribbon.holder), "points": ribbon.points}
            for name, ribbon in zip(RIBBON_NAMES, table.ribbons, strict=True)
        },
        "seniority": {
            RIBBON_NAMES[which]: table.ribbons[which].seniority[: table.players]
            for which in (BIGGEST_HERD, LONGEST_COW)
        },
        "pending": _describe_pending(table.pending),
        "owed": table.owed,
        "extra_turns": table.extra_turns,
        "drew": table.drew,
        "dry_turns": table.dry_turns,
        "may_take": may_take(table),
        "may_trade": table.cattle_trade and table.deck_size > 0 and may_take(table),
        "cattle_trade": table.cattle_trade,
        "free_wilds": table.free_wilds,
        "last_round": table.deck_size == 0,
        "last_seat": _or_none(table.last_seat),
        "scores": [scoring.score(table, seat) for seat in seats],
        "winners": [seat for seat in seats if is_over and scoring.is_leading(table, seat)],
    }


def _describe_seat(view: View, seat: int) -> dict[str, Any]:
    table = view.table
    owner = table.seats[seat]
    return {
        "hand_size": owner.hand_size,
        "giving": owner.giving,
        "known": names_in(view.known[seat].counts),
        "herd": [
            {
                "parts": [CARD_NAMES[part] for part in parts_of(owner, number)],
                "guard": _card_name(cow.guard),
                "breeds": breed_names(cow.breeds),
            }
            for number, cow in enumerate(owner.herd[: owner.cows])
        ],
        "calves": owner.calves,
        "has_laid": owner.has_laid,
        "score": {
            "parts": part_count(owner),
            "purebred": scoring.purebred_bonus(table, seat),
            "calves": owner.calves,
            "ribbons": scoring.ribbon_points(table, seat),
            "bonus": owner.bonus_points,
            "total": scoring.score(table, seat),
        },
    }


def _describe_pending(pending: Pending) -> dict[str, Any]:
    return {
        "card": _card_name(pending.card),
        "target": _or_none(pending.target),
        "cow": _or_none(pending.cow),
        "middle": _card_name(pending.middle),
        "parts": [CARD_NAMES[part] for part in pending.parts[: pending.length]],
    }
