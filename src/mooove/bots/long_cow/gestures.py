"""The whole gestures that a player may choose between: a cow, an aimed attack, a single step.

A gesture depends on the table and the mover's own hand alone. Ending a turn is listed together
with its first discard.
"""

from typing import Annotated

from mooove.bots.long_cow.heuristic.card_values import HEAD, MIDDLE, SUITS, TAIL, held, part_of
from mooove.bots.long_cow.heuristic.cows import BREED_SETS
from mooove.core.compiled import rule
from mooove.core.engine import Actions
from mooove.core.structs import Row, Small, overwrite, struct
from mooove.games.long_cow import plays, specials
from mooove.games.long_cow.actions import (
    DISCARD,
    END,
    FROM_DECK,
    FROM_PLAYERS,
    LAY,
    PLAY,
    REMOVE,
    give_verb,
    is_a,
    target_action,
    target_of,
)
from mooove.games.long_cow.cards import (
    AUCTIONEER,
    BREEDS,
    CALF,
    CROSS_BREEDS,
    DEJA_MOO,
    FOODS,
    HEADS,
    MIDDLES,
    MOST_CARDS,
    PARTS,
    TAILS,
    TORNADO,
    WILDS,
    breed_count,
    breed_of,
    is_one_of,
    only,
    parts_within,
    split_first,
)
from mooove.games.long_cow.codes import Why
from mooove.games.long_cow.cows import middles_for, most_breeds
from mooove.games.long_cow.herds import kinds_in
from mooove.games.long_cow.legal import actor, offer_legal
from mooove.games.long_cow.piles import Pile, add, remove
from mooove.games.long_cow.table import Phase, State, Table

MOST_GESTURES = 1536
MOST_AN_ACTION = 64
"""Only a huge hand or herd has more gestures that begin alike."""

ALL, NO_WILDS, NONE, STRANDED, ALL_BUT_ONE = range(5)
"""The sets of middles that a cow is tried with."""


@struct
class Gesture:
    length: int
    parts: int  # which cards it lays, in any order, as one number
    steps: Annotated[Row[Small], MOST_CARDS + 1]


@struct
class Gestures:
    is_thorough: bool  # whether to list what is hardly ever best, so that each action has a gesture
    count: int
    first_alike: int  # the first gesture that begins as `begun` does
    begun: Gesture
    hand: Pile  # less the parts that `begun` lays
    legal: Actions
    items: Annotated[Row[Gesture], MOST_GESTURES]


@rule
def push(found: Gestures, action: int) -> None:
    found.begun.steps[found.begun.length] = action
    found.begun.length += 1
    if is_a(action, LAY):
        remove(found.hand, action - LAY)
        found.begun.parts += 1 << 4 * (action - LAY)


@rule
def go_back_to(found: Gestures, length: int) -> None:
    while found.begun.length > length:
        found.begun.length -= 1
        action = found.begun.steps[found.begun.length]
        if is_a(action, LAY):
            add(found.hand, action - LAY)
            found.begun.parts -= 1 << 4 * (action - LAY)


@rule
def keep(found: Gestures) -> None:
    if found.count - found.first_alike < MOST_AN_ACTION:
        overwrite(found.items[found.count], found.begun)
        found.count += 1


@rule
def keep_with(found: Gestures, action: int) -> None:
    push(found, action)
    keep(found)
    go_back_to(found, found.begun.length - 1)


@rule
def keep_with_each(found: Gestures, verb: int, kinds: int) -> None:
    while kinds:
        card, kinds = split_first(kinds)
        keep_with(found, verb + card)


@rule
def keep_if_new(found: Gestures) -> None:
    for index in range(found.first_alike, found.count):
        if found.items[index].parts == found.begun.parts:
            return
    keep(found)


@rule
def middles_to_try(hand: Pile, choice: int) -> int:
    if choice == STRANDED:
        stranded = 0
        for suit in range(BREEDS):
            has_no_cow = min(held(hand, suit, HEAD), held(hand, suit, TAIL)) == 0
            stranded |= only(part_of(suit, MIDDLE)) * has_no_cow
        return stranded
    return 0 if choice == NONE else MIDDLES & ~(WILDS * (choice == NO_WILDS))


@rule
def lay_middles(found: Gestures, kinds: int, all_but_one: bool) -> int:
    """Returns their breeds."""
    breeds, start = 0, found.begun.length
    for suit in range(SUITS):
        middle = part_of(suit, MIDDLE)
        for _ in range(found.hand.counts[middle] * is_one_of(middle, kinds)):
            push(found, LAY + middle)
            breeds |= breed_of(middle)
    go_back_to(found, max(found.begun.length - all_but_one, start))
    return breeds


@rule
def finish_cow(found: Gestures, breeds: int, most: int) -> None:
    """Unless thorough, it spends no cross-breed card on a cow that needs none."""
    start, fewest = found.begun.length, 0 if found.is_thorough or most == 1 else 2
    for allowed in range(BREED_SETS):
        if breed_count(allowed) != most or breeds & ~allowed:
            continue
        parts = parts_within(allowed, most) & found.hand.kinds
        choices = 1 if parts & MIDDLES == 0 else ALL_BUT_ONE + found.is_thorough
        for choice in range(choices * (parts & TAILS != 0)):
            middles = parts & middles_to_try(found.hand, choice)
            mixed = breeds | lay_middles(found, middles, choice == ALL_BUT_ONE)
            tails = parts & TAILS
            while tails:
                tail, tails = split_first(tails)
                if breed_count(mixed | breed_of(tail)) >= fewest:
                    push(found, LAY + tail)
                    keep_if_new(found)
                    go_back_to(found, found.begun.length - 1)
            go_back_to(found, start)


@rule
def finish_target(found: Gestures, table: Table, card: int, seat: int, number: int) -> None:
    if is_one_of(card, FOODS):
        keep_with_each(found, LAY, found.hand.kinds & middles_for(table.seats[seat].herd[number]))
    elif card == TORNADO and number >= 0:
        keep_with_each(found, REMOVE, MIDDLES & kinds_in(table.seats[seat], number))
    else:
        keep(found)


@rule
def finish_play(found: Gestures, table: Table, card: int) -> None:
    if card == CALF or card == DEJA_MOO:
        keep(found)
    elif card == AUCTIONEER:
        if specials.why_not_from_deck(table) == Why.OK:
            keep_with(found, FROM_DECK)
        if specials.why_not_from_players(table) == Why.OK:
            keep_with(found, FROM_PLAYERS)
    elif is_one_of(card, CROSS_BREEDS):
        heads = found.hand.kinds & HEADS
        while heads:
            head, heads = split_first(heads)
            push(found, LAY + head)
            finish_cow(found, breed_of(head), most_breeds(card))
            go_back_to(found, 1)
    else:
        for seat in range(table.players):
            for number in range(plays.first_target(card), table.seats[seat].cows):
                if plays.why_not_target(table, found.hand, card, seat, number) == Why.OK:
                    push(found, target_action(seat, number))
                    finish_target(found, table, card, seat, number)
                    go_back_to(found, 1)


@rule
def finish_giving(found: Gestures, table: Table, card: int) -> None:
    if table.seats[actor(table)].giving > 0 or found.hand.size == 1:
        keep(found)
        return
    others = found.hand.kinds & ~(only(card) * (found.hand.counts[card] == 1))
    later = -only(card)
    keep_with_each(found, give_verb(table), others if found.is_thorough else others & later)


@rule
def finish_gesture(found: Gestures, table: Table, first: int) -> None:
    phase, pending = table.phase, table.pending
    if is_a(first, LAY) and phase != Phase.FEED and is_one_of(first - LAY, PARTS & ~TAILS):
        finish_cow(found, pending.breeds | breed_of(first - LAY), most_breeds(pending.card))
    elif is_a(first, PLAY) and phase == Phase.PLAY:
        finish_play(found, table, first - PLAY)
    elif phase == Phase.TARGET:
        seat, number = target_of(first)
        finish_target(found, table, pending.card, seat, number)
    elif phase == Phase.GIVE:
        finish_giving(found, table, first - give_verb(table))
    elif first == END and found.hand.size > table.hand_limit and table.turn != table.last_seat:
        keep_with_each(found, DISCARD, found.hand.kinds)
    else:
        keep(found)


@rule
def list_gestures(state: State, found: Gestures) -> None:
    overwrite(found.hand, state.hands[actor(state.table)].cards)
    offer_legal(state, found.legal)
    found.count = 0
    for index in range(found.legal.count):
        found.first_alike = found.count
        push(found, found.legal.items[index])
        finish_gesture(found, state.table, found.legal.items[index])
        go_back_to(found, 0)
