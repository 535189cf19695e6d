"""A state as text: clauses between semicolons. Whatever is empty or usual is left out."""

from collections.abc import Iterable, Iterator

from mooove.core.engine import NOBODY
from mooove.core.events import code_of
from mooove.games.long_cow.actions import write_target
from mooove.games.long_cow.cards import CARD_NAMES, NO_CARD
from mooove.games.long_cow.herds import parts_of
from mooove.games.long_cow.ribbons import possible_holders
from mooove.games.long_cow.table import (
    BIGGEST_HERD,
    FIRST_COW,
    LONGEST_COW,
    RIBBON_NAMES,
    Pending,
    Phase,
    State,
    Table,
    known_to,
)

CLOCKS = {"herd-clock": BIGGEST_HERD, "length-clock": LONGEST_COW}


def write_position(state: State) -> str:
    table = state.table
    clauses = [f"turn p{table.turn + 1} {code_of(Phase(table.phase))}"]
    clauses += _pending(table.pending)
    clauses += _counters(table)
    for seat in range(table.players):
        clauses += (f"p{seat + 1} {clause}" for clause in _seat(state, seat))
    clauses += _ribbons(table)
    clauses += [f"discard {_counted(table.discard.counts)}", f"deck {_counted(state.deck.counts)}"]
    return "; ".join(clause.strip() for clause in clauses)


def _pending(pending: Pending) -> Iterator[str]:
    if pending.card != NO_CARD:
        yield f"playing {CARD_NAMES[pending.card]}"
    if pending.target != NOBODY:
        yield write_target(pending.target, pending.cow)
    if pending.middle != NO_CARD:
        yield f"remove {CARD_NAMES[pending.middle]}"
    if pending.length:
        yield f"laying {_in_order(pending.parts[: pending.length])}"


def _counters(table: Table) -> Iterator[str]:
    counters = {"owed": table.owed, "extra-turns": table.extra_turns, "dry-turns": table.dry_turns}
    yield from (f"{name} {number}" for name, number in counters.items() if number)
    if table.drew:
        yield "drew yes"
    if table.last_seat != NOBODY:
        yield f"last-seat p{table.last_seat + 1}"


def _seat(state: State, seat: int) -> Iterator[str]:
    owner, hand = state.table.seats[seat], state.hands[seat]
    if owner.hand_size:
        yield f"hand {_counted(hand.cards.counts)}"
    if owner.giving:
        yield f"giving {_counted(hand.giving.counts)}"
    shown = known_to(hand, NOBODY).counts
    if any(shown):
        yield f"shown {_counted(shown)}"
    for watcher in range(state.table.players):
        more = [
            known - all_know
            for known, all_know in zip(known_to(hand, watcher).counts, shown, strict=True)
        ]
        if watcher != seat and any(more):
            yield f"shown-to p{watcher + 1} {_counted(more)}"
    for number, cow in enumerate(owner.herd[: owner.cows]):
        guard = [] if cow.guard == NO_CARD else [cow.guard]
        yield f"cow {_in_order(parts_of(owner, number) + guard)}"
    if owner.calves:
        yield f"calves {owner.calves}"
    if owner.has_laid != bool(owner.cows or owner.calves):
        yield f"laid {'yes' if owner.has_laid else 'no'}"


def _ribbons(table: Table) -> Iterator[str]:
    for which in (FIRST_COW, BIGGEST_HERD):
        if table.ribbons[which].holder != NOBODY:
            yield f"{RIBBON_NAMES[which]} p{table.ribbons[which].holder + 1}"
    for name, which in CLOCKS.items():
        order = table.ribbons[which].seniority[: table.players]
        settles_a_tie = which == LONGEST_COW and len(possible_holders(table, which)) > 1
        if settles_a_tie or order != sorted(order):
            yield f"{name} {' '.join(f'p{seat + 1}' for seat in order)}"


def _counted(counts: Iterable[int]) -> str:
    pairs = zip(CARD_NAMES, counts, strict=True)
    return " ".join(name if count == 1 else f"{count}*{name}" for name, count in pairs if count)


def _in_order(cards: Iterable[int]) -> str:
    return " ".join(CARD_NAMES[card] for card in cards)
