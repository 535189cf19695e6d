"""Gentle Long Cow, for children: builds its own herd, and nearly always leaves yours alone."""

from mooove.bots.long_cow.casual import (
    BETTER,
    GOOD,
    NEVER,
    PASSABLE,
    URGENT,
    longest_plain_cow,
    rate,
)
from mooove.bots.policy import PolicyBot
from mooove.core.compiled import rule
from mooove.core.engine import Actions
from mooove.core.rng import Rng, fraction
from mooove.games.long_cow.actions import DISCARD, END, PLAY, is_a, target_of
from mooove.games.long_cow.cards import (
    ATTACKS,
    AUCTIONEER,
    CROSS_BREEDS,
    DEFENCES,
    GUARDS,
    LASSO,
    is_one_of,
    only,
)
from mooove.games.long_cow.piles import Pile
from mooove.games.long_cow.table import Phase, Table
from mooove.games.long_cow.view import View

ATTACK_CHANCE = 0.01
DEFENCE_CHANCE = 0.1


@rule
def rate_gently(table: Table, hand: Pile, action: int, whim: float) -> float:
    """As casual would, but for the cards that hurt someone."""
    unkind = ATTACKS | only(LASSO)
    if is_a(action, DISCARD) and is_one_of(action - DISCARD, unkind | DEFENCES):
        return URGENT
    if table.phase == Phase.TARGET:
        seat, _ = target_of(action)
        return rate(table, hand, action) if seat == table.turn else PASSABLE
    if not is_a(action, PLAY):
        return rate(table, hand, action)
    card = action - PLAY
    if is_one_of(card, DEFENCES):
        return GOOD if whim < DEFENCE_CHANCE else NEVER
    would_steal = card == AUCTIONEER and table.deck_size == 0
    if is_one_of(card, unkind | GUARDS) or would_steal:
        return GOOD if whim < ATTACK_CHANCE else NEVER
    if is_one_of(card, CROSS_BREEDS):
        return BETTER if longest_plain_cow(hand) == 0 else NEVER
    return rate(table, hand, action)


@rule
def gentle(view: View, legal: Actions, rng: Rng) -> int:
    whim = fraction(rng)
    best, highest = END, NEVER - 1
    for index in range(legal.count):
        action = legal.items[index]
        rating = rate_gently(view.table, view.hand, action, whim) + fraction(rng) / URGENT
        if rating > highest:
            best, highest = action, rating
    return best


class Gentle(PolicyBot):
    policy = gentle
