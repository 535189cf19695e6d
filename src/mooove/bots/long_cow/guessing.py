"""Which unseen cards an opponent is likely to hold."""

from mooove.games.long_cow.cards import KINDS
from mooove.games.long_cow.table import Table


def likelihoods(table: Table, seat: int) -> list[int]:
    return [100] * KINDS
