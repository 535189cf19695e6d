"""The state of a game: a table that everyone sees, and the hands and deck that they do not.

Whether a move is legal depends on the table and the mover's own hand alone, and the rules that
decide it are given nothing else.
"""

from enum import IntEnum
from typing import Annotated

from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.core.events import Log
from mooove.core.structs import Row, Small, struct
from mooove.games.long_cow.cards import KINDS, MOST_CARDS, NO_BREEDS, NO_CARD
from mooove.games.long_cow.piles import Pile

MOST_PLAYERS = 5
MOST_COWS = MOST_CARDS // 2

# A target is a seat and one of its cows, by number from 0, or one of these.
THE_PLAYER = -1
A_CALF = -2

FIRST_COW, BIGGEST_HERD, LONGEST_COW = 0, 1, 2
RIBBON_NAMES = ("first-cow", "biggest-herd", "longest-cow")
RIBBONS = len(RIBBON_NAMES)


class Phase(IntEnum):
    # The player whose turn it is acts.
    DRAW = 0
    PLAY = 1
    BUILD = 2  # From here to AUCTION, a gesture has been begun.
    TARGET = 3
    FEED = 4
    REMOVE = 5
    AUCTION = 6
    DISCARD = 7
    # The attacked player acts.
    DEFEND = 8
    # Chance acts.
    DEAL = 9
    FLIP = 10
    DRAWING = 11
    STEALING = 12
    OVER = 13
    # Each player acts in turn. It comes last because observations have no place for it.
    GIVE = 14


@struct
class Cow:
    start: Small  # where its head lies in its owner's `parts`
    length: Small
    breeds: Small
    guard: Small


@struct
class Seat:
    hand_size: int
    giving: int  # cards set aside, face down, in a trade
    bonus_points: int
    calves: int
    has_laid: bool
    cows: int
    herd: Annotated[Row[Cow], MOST_COWS]
    parts: Annotated[Row[Small], MOST_CARDS]  # every cow's, nose to tail, oldest cow first


@struct
class Ribbon:
    holder: int
    points: int
    figures: Annotated[Row[int], MOST_PLAYERS]  # each seat's herd size, or greatest length
    seniority: Annotated[Row[int], MOST_PLAYERS]  # seats, by how long their figure has stood


@struct
class Pending:
    """The card or cow that is being played."""

    card: int
    target: int
    cow: int
    middle: int  # the one that a Tornado is aimed at
    length: int  # of the cow being laid
    breeds: int
    parts: Annotated[Row[Small], MOST_CARDS]


@struct
class Table:
    players: int
    starting_hand: int
    hand_limit: int
    purebred_points: int
    cattle_trade: bool
    free_wilds: bool
    most_cows: int  # that the deck can make
    phase: int
    turn: int
    deck_size: int
    owed: int  # cards still to be drawn from the deck just now
    extra_turns: int
    drew: bool  # whether a card has left the deck in this turn
    dry_turns: int  # turns in a row that have ended without that
    last_seat: int  # who has the game's last turn, once the deck is empty
    discard: Pile
    pending: Pending
    ribbons: Annotated[Row[Ribbon], RIBBONS]
    seats: Annotated[Row[Seat], MOST_PLAYERS]


@struct
class Known:
    """The cards that someone is sure a hand holds."""

    counts: Annotated[Row[Small], KINDS]


@struct
class Hand:
    cards: Pile
    giving: Pile  # set aside in a trade; what is known of a hand covers these too
    known: Annotated[Row[Known], MOST_PLAYERS + 1]  # to spectators, then to each seat


@struct
class State:
    table: Table
    deck: Pile
    hands: Annotated[Row[Hand], MOST_PLAYERS]
    log: Log


@rule
def known_to(hand: Hand, watcher: int) -> Known:
    """What a seat knows of a hand. NOBODY stands for a spectator."""
    return hand.known[watcher - NOBODY]


@rule
def seat_after(table: Table, seat: int) -> int:
    return seat + 1 if seat + 1 < table.players else 0


@rule
def seat_before(table: Table, seat: int) -> int:
    return seat - 1 if seat > 0 else table.players - 1


@rule
def resume_play(table: Table) -> None:
    pending = table.pending
    pending.card = pending.middle = NO_CARD
    pending.target = NOBODY
    pending.cow = THE_PLAYER
    pending.length = 0
    pending.breeds = NO_BREEDS
    table.phase = Phase.PLAY
