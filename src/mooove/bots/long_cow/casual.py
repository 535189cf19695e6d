"""Casual Long Cow: draws, lays each cow as soon as it can, and hits whatever is biggest."""

from mooove.bots.policy import PolicyBot
from mooove.core.compiled import rule
from mooove.core.engine import Actions
from mooove.core.rng import Rng, fraction
from mooove.games.long_cow.actions import (
    DISCARD,
    DRAW,
    END,
    FROM_DECK,
    LAY,
    PLAY,
    TAKE,
    TARGET,
    give_verb,
    is_a,
    target_of,
    trade_action,
)
from mooove.games.long_cow.cards import (
    ATTACKS,
    CROSS_BREEDS,
    GUARDS,
    HEADS,
    MIDDLES,
    NO_BREEDS,
    PARTS,
    TAILS,
    WILD_MIDDLE,
    WILDS,
    breed_of,
    is_one_of,
    parts_within,
    split_first,
)
from mooove.games.long_cow.piles import Pile, count_in, holds_any
from mooove.games.long_cow.scoring import points_for_wild, score
from mooove.games.long_cow.table import Phase, Table
from mooove.games.long_cow.view import View

NEVER, PASSABLE, GOOD, BETTER, URGENT = -1.0, 0.0, 10.0, 20.0, 100.0


@rule
def longest_plain_cow(hand: Pile) -> int:
    """The length of the best cow that needs no cross-breed card, or 0."""
    longest, heads = 0, HEADS
    while heads:
        head, heads = split_first(heads)
        fitting = parts_within(breed_of(head), 1)
        is_whole = holds_any(hand, fitting & HEADS) and holds_any(hand, fitting & TAILS)
        if breed_of(head) != NO_BREEDS and is_whole:
            longest = max(longest, 2 + count_in(hand, fitting & MIDDLES))
    return longest


@rule
def rate_lay(hand: Pile, part: int) -> float:
    """Middles go before the tail, the best-stocked breed first, and wilds are saved if possible."""
    stock = 0 if is_one_of(part, WILDS) else count_in(hand, parts_within(breed_of(part), 1))
    return (URGENT if is_one_of(part, MIDDLES) else GOOD) + min(stock, 9)


@rule
def rate_play(table: Table, hand: Pile, card: int) -> float:
    if card == WILD_MIDDLE:
        cows = table.seats[table.turn].cows
        for number in range(cows):
            if points_for_wild(table, table.turn, number) > 0:
                return GOOD / 2
        return NEVER
    if is_one_of(card, CROSS_BREEDS):
        crossed = 2 + count_in(hand, MIDDLES)
        return BETTER if crossed > longest_plain_cow(hand) else NEVER
    if is_one_of(card, GUARDS | ATTACKS):
        return GOOD / 2
    return URGENT


@rule
def rate_target(table: Table, seat: int, number: int) -> float:
    """The longest cow, and then the player with the best score."""
    if table.pending.card == WILD_MIDDLE and points_for_wild(table, seat, number) <= 0:
        return PASSABLE
    length = table.seats[seat].herd[number].length if number >= 0 else 1
    return GOOD * length + score(table, seat) / GOOD


@rule
def rate_discard(hand: Pile, card: int) -> float:
    if not is_one_of(card, PARTS):
        return GOOD / 2 + hand.counts[card]
    if is_one_of(card, WILDS):
        return PASSABLE
    return GOOD + hand.counts[card] - count_in(hand, parts_within(breed_of(card), 1)) / GOOD


@rule
def rate_take(hand: Pile, part: int) -> float:
    """Worth more than two unknown cards only if it finishes a long cow."""
    fitting = parts_within(breed_of(part), 1)
    this_end, other_end = (HEADS, TAILS) if is_one_of(part, HEADS) else (TAILS, HEADS)
    finishes = (
        not is_one_of(part, MIDDLES | WILDS)
        and holds_any(hand, fitting & other_end)
        and not holds_any(hand, fitting & this_end)
    )
    return BETTER if finishes and count_in(hand, fitting & MIDDLES) >= 2 else NEVER


@rule
def rate(table: Table, hand: Pile, action: int) -> float:
    if is_a(action, TAKE):
        return rate_take(hand, action - TAKE)
    if is_a(action, LAY):
        return rate_lay(hand, action - LAY)
    if is_a(action, PLAY):
        return GOOD if table.phase == Phase.DEFEND else rate_play(table, hand, action - PLAY)
    if is_a(action, DISCARD):
        return rate_discard(hand, action - DISCARD)
    if table.phase == Phase.GIVE:
        return rate_discard(hand, action - give_verb(table))
    if action == trade_action(table):
        is_stuck = hand.size >= table.hand_limit and longest_plain_cow(hand) == 0
        return GOOD + 1 if is_stuck and table.dry_turns == 0 else NEVER
    if action >= TARGET:
        seat, number = target_of(action)
        return rate_target(table, seat, number)
    return GOOD if action == DRAW or action == FROM_DECK else PASSABLE


@rule
def casual(view: View, legal: Actions, rng: Rng) -> int:
    best, highest = END, NEVER - 1
    for index in range(legal.count):
        action = legal.items[index]
        rating = rate(view.table, view.hand, action) + fraction(rng) / URGENT
        if rating > highest:
            best, highest = action, rating
    return best


class Casual(PolicyBot):
    policy = casual
