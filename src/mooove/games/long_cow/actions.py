"""The numbering of actions, and their text.

The number of cows to aim at varies with the deck. A trade's actions, if there are any, come last.
"""

from mooove.core.compiled import rule
from mooove.games.long_cow.cards import CARD_NAMES, KINDS
from mooove.games.long_cow.table import A_CALF, MOST_PLAYERS, THE_PLAYER, Table

CARD = 0  # + the card, as for TAKE, LAY, PLAY, REMOVE and DISCARD
DRAW = CARD + KINDS
TAKE = DRAW + 1
LAY = TAKE + KINDS
PLAY = LAY + KINDS
REMOVE = PLAY + KINDS
DISCARD = REMOVE + KINDS
ALLOW = DISCARD + KINDS
FROM_DECK = ALLOW + 1
FROM_PLAYERS = FROM_DECK + 1
END = FROM_PLAYERS + 1
TARGET = END + 1  # see target_action


@rule
def is_a(action: int, verb: int) -> bool:
    """Whether an action is of one of the verbs that name a card."""
    return verb <= action < verb + KINDS


@rule
def target_action(seat: int, cow: int) -> int:
    return TARGET + (cow - A_CALF) * MOST_PLAYERS + seat


@rule
def target_of(action: int) -> tuple[int, int]:
    row, seat = divmod(action - TARGET, MOST_PLAYERS)
    return seat, row + A_CALF


@rule
def trade_action(table: Table) -> int:
    return target_action(0, table.most_cows)


@rule
def give_verb(table: Table) -> int:
    return trade_action(table) + 1


def write_target(seat: int, cow: int) -> str:
    what = {THE_PLAYER: "", A_CALF: " calf"}.get(cow, f" c{cow + 1}")
    return f"target p{seat + 1}{what}"


def action_texts(most_cows: int, cattle_trade: bool) -> list[str]:
    trading = ["trade", *(f"give {name}" for name in CARD_NAMES)]
    return [
        *(f"card {name}" for name in CARD_NAMES),
        "draw",
        *(
            f"{verb} {name}"
            for verb in ("take", "lay", "play", "remove", "discard")
            for name in CARD_NAMES
        ),
        "allow",
        "from deck",
        "from players",
        "end",
        *(
            write_target(seat, cow)
            for cow in range(A_CALF, most_cows)
            for seat in range(MOST_PLAYERS)
        ),
        *(trading if cattle_trade else []),
    ]
