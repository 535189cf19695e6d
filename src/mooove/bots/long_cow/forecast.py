"""A forecast of the final scores, which lets a rollout stop after a few rounds.

The rest of a long rollout is mostly luck. The forecast is a weighted sum of facts about each
seat, fitted to the rule of thumb's games; each fact has one weight that is constant and one that
grows with the cards left to draw.
"""

import functools
import tomllib
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.aiming import best_rival_figure
from mooove.bots.long_cow.casual import count_in
from mooove.bots.long_cow.taking import draws_left
from mooove.bots.long_cow.worth import HEAD, MIDDLE, TAIL, WILD, held, wreckers_in
from mooove.core.compiled import rule
from mooove.core.structs import Small, struct
from mooove.games.long_cow.cards import (
    AUCTIONEER,
    BREEDS,
    CALF,
    COW_TIPPER,
    CROSS_BREEDS,
    DEFENCES,
    DEJA_MOO,
    FOODS,
    GUARDS,
    HEADS,
    LASSO,
    NO_CARD,
    TAILS,
    TORNADO,
    only,
)
from mooove.games.long_cow.piles import Pile, holds_any
from mooove.games.long_cow.scoring import score
from mooove.games.long_cow.table import BIGGEST_HERD, LONGEST_COW, State, Table

MOST_LEAD = 3
SPECIALS = only(LASSO) | only(AUCTIONEER) | only(DEJA_MOO)
LONGEST_DECK = 64


@struct
class Facts:
    score: Small
    deck: Small
    is_to_play: Small
    turns_to_wait: Small
    draws: Small  # if nobody takes
    plays_last: Small
    extra_turns: Small
    has_laid: Small
    calves: Small
    # Times the ribbon's points.
    holds_herd: Small
    herd_lead: Small
    holds_longest: Small
    holds_longest_safely: Small
    longest_lead: Small
    longest_hopes: Small
    # Unguarded cows, and what may hit them.
    exposed: Small
    next_exposed: Small
    exposed_to_hands: Small
    exposed_to_deck: Small
    exposed_undefended: Small
    # The hand.
    ends: Small
    pairs: Small
    wild_ends: Small
    middles: Small
    housed_middles: Small
    wild_middles: Small
    # With the cards still to be drawn, in hundredths.
    likely_pairs: Small
    likely_crossed_pairs: Small
    likely_middles: Small
    likely_crossed_middles: Small
    # Action cards.
    foods: Small
    cross_breeds: Small
    crossable_middles: Small
    tippers: Small
    other_wreckers: Small
    tornadoes: Small
    defences: Small
    needed_defences: Small
    guards: Small
    specials: Small
    held_calves: Small


FACT_NAMES = tuple(Facts.__annotations__)
SCORE, DECK = FACT_NAMES.index("score"), FACT_NAMES.index("deck")


@rule
def note_facts(state: State, seat: int, facts: Facts) -> None:
    table, hand = state.table, state.hands[seat].cards
    facts.score, facts.deck = score(table, seat), min(table.deck_size, LONGEST_DECK)
    facts.is_to_play = seat == table.turn
    facts.turns_to_wait = (seat - table.turn) % table.players
    rounds, odd_draws = divmod(draws_left(table), table.players)
    facts.draws = rounds + (facts.turns_to_wait < odd_draws)
    facts.plays_last = (facts.turns_to_wait + 2) % table.players == odd_draws
    facts.extra_turns = table.extra_turns * facts.is_to_play
    facts.has_laid, facts.calves = table.seats[seat].has_laid, table.seats[seat].calves
    note_parts(hand, facts)
    note_action_cards(hand, facts)
    note_prospects(hand, state.deck, 1 / table.players, facts)
    note_dangers(state, seat, facts)
    note_ribbons(table, seat, facts)


@rule
def note_parts(hand: Pile, facts: Facts) -> None:
    ends = pairs = middles = housed = 0
    for suit in range(BREEDS):
        heads, tails = held(hand, suit, HEAD), held(hand, suit, TAIL)
        ends += heads + tails
        pairs += min(heads, tails)
        middles += held(hand, suit, MIDDLE)
        housed += held(hand, suit, MIDDLE) * ((heads > 0) + (tails > 0))
    facts.ends, facts.pairs, facts.middles, facts.housed_middles = ends, pairs, middles, housed
    facts.wild_ends = held(hand, WILD, HEAD) + held(hand, WILD, TAIL)
    facts.wild_middles = held(hand, WILD, MIDDLE)


@rule
def note_action_cards(hand: Pile, facts: Facts) -> None:
    facts.foods, facts.guards = count_in(hand, FOODS), count_in(hand, GUARDS)
    facts.cross_breeds = count_in(hand, CROSS_BREEDS)
    facts.crossable_middles = (facts.middles + facts.wild_middles) * (facts.cross_breeds > 0)
    facts.tippers, facts.tornadoes = hand.counts[COW_TIPPER], hand.counts[TORNADO]
    facts.other_wreckers = wreckers_in(hand) - facts.tippers
    facts.defences, facts.specials = count_in(hand, DEFENCES), count_in(hand, SPECIALS)
    facts.held_calves = hand.counts[CALF]


@rule
def supply(hand: Pile, deck: Pile, share: float, suit: int, place: int) -> float:
    return held(hand, suit, place) + share * held(deck, suit, place)


@rule
def chance_of(ends: float, is_held: bool) -> float:
    """Of having an end, given how many are expected."""
    return 1.0 if is_held else ends / (ends + 0.6)


@rule
def note_prospects(hand: Pile, deck: Pile, share: float, facts: Facts) -> None:
    """A part is worth little if the ends that it needs have all gone."""
    wild_heads = supply(hand, deck, share, WILD, HEAD)
    wild_tails = supply(hand, deck, share, WILD, TAIL)
    all_heads, all_tails, pairs, middles = wild_heads, wild_tails, 0.0, 0.0
    for suit in range(BREEDS):
        heads, tails = supply(hand, deck, share, suit, HEAD), supply(hand, deck, share, suit, TAIL)
        all_heads, all_tails, pairs = (
            all_heads + heads,
            all_tails + tails,
            pairs + min(heads, tails),
        )
        has_head = held(hand, suit, HEAD) + held(hand, WILD, HEAD) > 0
        has_tail = held(hand, suit, TAIL) + held(hand, WILD, TAIL) > 0
        housed = chance_of(heads + wild_heads, has_head) * chance_of(tails + wild_tails, has_tail)
        middles += held(hand, suit, MIDDLE) * housed
    facts.likely_pairs = int(100 * min(pairs + wild_heads + wild_tails, all_heads, all_tails))
    facts.likely_crossed_pairs = int(100 * min(all_heads, all_tails))
    facts.likely_middles = int(100 * middles)
    housed = chance_of(all_heads, holds_any(hand, HEADS))
    housed *= chance_of(all_tails, holds_any(hand, TAILS))
    facts.likely_crossed_middles = int(100 * housed * facts.crossable_middles)


@rule
def note_dangers(state: State, seat: int, facts: Facts) -> None:
    owner = state.table.seats[seat]
    longest = next_longest = 0
    for number in range(owner.cows):
        length = owner.herd[number].length * (owner.herd[number].guard == NO_CARD)
        longest, next_longest = max(longest, length), max(next_longest, min(longest, length))
    in_hands, in_deck = 0, min(wreckers_in(state.deck), MOST_LEAD)
    for other in range(state.table.players):
        in_hands += wreckers_in(state.hands[other].cards) * (other != seat)
    in_hands = min(in_hands, MOST_LEAD)
    facts.exposed, facts.next_exposed = longest, next_longest
    facts.exposed_to_hands, facts.exposed_to_deck = longest * in_hands, longest * in_deck
    facts.exposed_undefended = longest * (in_hands + in_deck > facts.defences)
    facts.needed_defences = min(facts.defences, in_hands + in_deck)


@rule
def lead_of(table: Table, which: int, seat: int, figure: int) -> int:
    ribbon = table.ribbons[which]
    lead = figure - best_rival_figure(ribbon, table.players, seat)
    return ribbon.points * max(-MOST_LEAD, min(lead, MOST_LEAD))


@rule
def note_ribbons(table: Table, seat: int, facts: Facts) -> None:
    herd, longest = table.ribbons[BIGGEST_HERD], table.ribbons[LONGEST_COW]
    length = longest.figures[seat]
    facts.holds_herd = herd.points * (herd.holder == seat)
    facts.herd_lead = lead_of(table, BIGGEST_HERD, seat, herd.figures[seat])
    facts.holds_longest = longest.points * (longest.holder == seat)
    is_safe = facts.exposed < length or facts.exposed_undefended == 0
    facts.holds_longest_safely = facts.holds_longest * is_safe
    facts.longest_lead = lead_of(table, LONGEST_COW, seat, length)
    hoped = max(length + (facts.foods > 0), 2 + facts.crossable_middles)
    facts.longest_hopes = lead_of(table, LONGEST_COW, seat, hoped)


def forecast(facts: NDArray[np.int16]) -> NDArray[np.float64]:
    """From facts by [..., seat, fact]: each seat's final score, give or take one sum for all."""
    constant, growing = _weights(facts.shape[-2])
    deck = facts[..., DECK]
    to_come = np.einsum("...f,f", facts, constant) + deck * np.einsum("...f,f", facts, growing)
    scores: NDArray[np.float64] = facts[..., SCORE] + to_come * (deck > 0)
    return scores


@functools.cache
def _weights(players: int) -> NDArray[np.float64]:
    text = files(__package__).joinpath("forecast.toml").read_text(encoding="utf-8")
    weights = tomllib.loads(text)["duel" if players == 2 else "crowd"]
    return np.array([weights[name] for name in FACT_NAMES]).T.copy()
