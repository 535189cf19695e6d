"""Roughly what a hand would add to a herd if it were all laid now."""

from typing import Annotated, NamedTuple

from mooove.bots.long_cow.heuristic.card_values import HEAD, MIDDLE, TAIL, WILD, part_of
from mooove.bots.long_cow.heuristic.cows import BREED_SETS
from mooove.core.compiled import rule
from mooove.core.structs import Row, struct
from mooove.games.long_cow.attacks import HEAD_AND_TAIL
from mooove.games.long_cow.cards import (
    BREEDS,
    CALF,
    COW_LOVE,
    CROSS_BREEDS,
    FOODS,
    breed_count,
)
from mooove.games.long_cow.piles import Pile, count_in
from mooove.games.long_cow.table import LONGEST_COW, Table

MOST_PURITY = 2


@struct
class Stock:
    """The cards of a hand that can score, and what of its owner's herd bears on them."""

    parts: Annotated[Row[int], CALF]
    calves: int
    foods: int
    crosses: int
    most_breeds: int
    has_laid: bool
    purity: int
    free_wilds: bool
    longest: int
    longest_to_feed: Annotated[Row[int], BREEDS]  # with each breed; 0 if no cow takes it


class Layout(NamedTuple):
    points: int
    animals: int
    new_cow: int
    """The length of the longest."""
    growth: int
    """By feeding, of the herd's greatest length."""
    stranded: int
    """Middles that find no cow."""


@rule
def purity(table: Table) -> int:
    """The bonus for each purebred card, within what the network has met."""
    return min(table.purebred_points - 1, MOST_PURITY)


@rule
def take_stock(table: Table, seat: int, hand: Pile, stock: Stock) -> None:
    owner = table.seats[seat]
    for part in range(CALF):
        stock.parts[part] = hand.counts[part]
    stock.calves, stock.foods = hand.counts[CALF], count_in(hand, FOODS)
    stock.crosses = count_in(hand, CROSS_BREEDS)
    stock.most_breeds = 1 + (stock.crosses > 0) + (stock.crosses > hand.counts[COW_LOVE])
    stock.has_laid, stock.purity, stock.free_wilds = owner.has_laid, purity(table), table.free_wilds
    stock.longest = table.ribbons[LONGEST_COW].figures[seat]
    for suit in range(BREEDS):
        longest = 0
        for number in range(owner.cows):
            cow = owner.herd[number]
            longest = max(longest, cow.length * ((cow.breeds >> suit & 1) | (cow.breeds == 0)))
        stock.longest_to_feed[suit] = longest


@rule(forceinline=True)
def best_breeds(stock: Stock, with_head: int, with_tail: int) -> tuple[int, int]:
    """For the longest cow, and its middles but for the wild ones. No breeds means no cow."""
    best = 0
    for breeds in range(1, BREED_SETS):
        middles = 0
        for suit in range(BREEDS):
            middles += stock.parts[part_of(suit, MIDDLE)] * (breeds >> suit & 1)
        has_ends = (breeds & with_head != 0) & (breeds & with_tail != 0)
        fits = has_ends & (breed_count(breeds) <= stock.most_breeds)
        best = max(best, (middles * BREED_SETS + breeds) * fits)
    return best % BREED_SETS, best // BREED_SETS


@rule
def lay_out(stock: Stock) -> Layout:
    """It multiplies by conditions instead of branching on them, as the heuristic does."""
    wild_heads, wild_tails = stock.parts[part_of(WILD, HEAD)], stock.parts[part_of(WILD, TAIL)]
    wilds = stock.parts[part_of(WILD, MIDDLE)]
    pairs = lone_heads = lone_tails = with_head = with_tail = pure = 0
    for suit in range(BREEDS):
        heads, tails = stock.parts[part_of(suit, HEAD)], stock.parts[part_of(suit, TAIL)]
        pairs += min(heads, tails)
        lone_heads += max(heads - tails, 0)
        lone_tails += max(tails - heads, 0)
        with_head |= (heads + wild_heads > 0) << suit
        with_tail |= (tails + wild_tails > 0) << suit
        pure += stock.parts[part_of(suit, MIDDLE)] * (min(heads, tails) > 0)
    ends = min(lone_heads + wild_heads, lone_tails + wild_tails)
    cows = pairs + min(ends, wild_heads + wild_tails + stock.crosses)
    breeds, in_longest = best_breeds(stock, with_head, with_tail)
    housed = breeds | (with_head & with_tail) * (cows > 1) | -((cows > 1) & (stock.crosses > 1))
    free = wilds * stock.free_wilds
    placed = meals = middles = fed = 0
    for suit in range(BREEDS):
        own, longest = stock.parts[part_of(suit, MIDDLE)], stock.longest_to_feed[suit]
        middles += own
        placed += own * (housed >> suit & 1)
        meals += own * (~housed >> suit & 1) * (longest > 0)
        fed = max(fed, (longest + min(own + wilds, stock.foods + free)) * (longest > 0))
    wilds_placed = max(wilds * (cows > 0), free * (fed > 0))
    placed += wilds_placed + min(meals + (wilds - wilds_placed) * (fed > 0), stock.foods)
    calves = stock.calves * ((cows > 0) | stock.has_laid)
    points = HEAD_AND_TAIL * cows + placed + calves + (HEAD_AND_TAIL * pairs + pure) * stock.purity
    new_cow = (HEAD_AND_TAIL + in_longest + wilds) * (cows > 0)
    growth = max(fed - stock.longest, 0)
    return Layout(points, cows + calves, new_cow, growth, middles + wilds - placed)
