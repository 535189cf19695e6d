"""A pile of cards with no order: a hand, the deck or the discard pile."""

from typing import Annotated

from mooove.core.compiled import rule
from mooove.core.rng import Rng, below
from mooove.core.structs import Row, struct
from mooove.games.long_cow.cards import CARD_NAMES, KINDS, only, split_first


@struct
class Pile:
    size: int
    kinds: int  # the set of kinds whose count is above zero
    counts: Annotated[Row[int], KINDS]


@rule
def add(pile: Pile, card: int) -> None:
    pile.counts[card] += 1
    pile.size += 1
    pile.kinds |= only(card)


@rule
def remove(pile: Pile, card: int) -> None:
    pile.counts[card] -= 1
    pile.size -= 1
    pile.kinds ^= only(card) * (pile.counts[card] == 0)


@rule
def add_all(pile: Pile, more: Pile) -> None:
    pile.size += more.size
    pile.kinds |= more.kinds
    for card in range(KINDS):
        pile.counts[card] += more.counts[card]


@rule
def holds(pile: Pile, card: int) -> bool:
    return pile.counts[card] > 0


@rule
def holds_any(pile: Pile, kinds: int) -> bool:
    return pile.kinds & kinds != 0


@rule
def count_in(pile: Pile, kinds: int) -> int:
    count = 0
    kinds &= pile.kinds
    while kinds:
        card, kinds = split_first(kinds)
        count += pile.counts[card]
    return count


@rule
def random_card(pile: Pile, rng: Rng) -> int:
    return card_at(pile, below(rng, pile.size))


@rule
def card_at(pile: Pile, place: int) -> int:
    """Counting from 0, in the order of the kinds."""
    card = 0
    for kind in range(KINDS):
        place -= pile.counts[kind]
        card += place >= 0
    return card


def names_in(counts: Row[int]) -> list[str]:
    """A name for each card, in the order of the kinds."""
    names: list[str] = []
    for name, count in zip(CARD_NAMES, counts[:], strict=True):
        if count:
            names += [name] * count
    return names
