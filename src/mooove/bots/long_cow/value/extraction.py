"""Working out the features of a position."""

import math
from typing import Annotated

from mooove.bots.long_cow.heuristic.targets import best_rival
from mooove.bots.long_cow.value.ending_features import Ending, extract_ending, take_sides
from mooove.bots.long_cow.value.features import (
    POINTS_A_UNIT,
    Features,
    RuleFeatures,
    StandingFeatures,
    TurnFeatures,
    fill_ladder,
)
from mooove.bots.long_cow.value.hand_features import (
    extract_breed,
    extract_cards,
    extract_ends,
    extract_gift,
    extract_layout,
    extract_mates,
    ribbon_worth,
)
from mooove.bots.long_cow.value.herd_features import attack_points, extract_crowd, extract_herd
from mooove.bots.long_cow.value.layouts import Stock, purity, take_stock
from mooove.bots.long_cow.value.rival_features import (
    extract_discards,
    extract_rival,
    extract_unseen,
)
from mooove.bots.long_cow.value.shapes import ENDING_CARDS
from mooove.bots.long_cow.value.turns import (
    draws_left,
    dry_turns,
    has_finished,
    last_seat,
    takes_left,
)
from mooove.core.compiled import rule
from mooove.core.structs import Row, struct
from mooove.games.long_cow.cards import (
    BREEDS,
)
from mooove.games.long_cow.piles import Pile
from mooove.games.long_cow.scoring import score
from mooove.games.long_cow.table import (
    BIGGEST_HERD,
    LONGEST_COW,
    MOST_PLAYERS,
    RIBBONS,
    Phase,
    State,
    Table,
    known_to,
    seat_before,
)
from mooove.games.long_cow.trades import TRADED_CARDS
from mooove.games.long_cow.turns import DRAWN_CARDS

POINTS_A_CARD = 0.6
RIVALRY = 3.0
"""An opponent counts e times as much for being this many points further ahead."""


@struct
class Room:
    """To work in."""

    rival_weights: Annotated[Row[float], MOST_PLAYERS]
    stock: Stock
    ending: Ending


@rule
def is_ending(table: Table) -> bool:
    return table.deck_size <= ENDING_CARDS * table.players


@rule
def prospect(table: Table, seat: int) -> float:
    """A score with something for the hand, which tells who of several opponents is the danger."""
    will_play = table.phase != Phase.OVER and not has_finished(table, seat)
    return score(table, seat) + POINTS_A_CARD * min(table.seats[seat].hand_size, 12) * will_play


@rule
def weigh_rivals(table: Table, seat: int, weights: Row[float]) -> float:
    """Fills in weights that add up to 1. Returns the seat's lead over a soft best of the rest."""
    if table.players == 2:
        weights[1 - seat] = 1
        return float(score(table, seat) - score(table, 1 - seat))
    best, total = -math.inf, 0.0
    for other in range(table.players):
        weights[other] = -math.inf if other == seat else prospect(table, other)
        best = max(best, weights[other])
    for other in range(table.players):
        weights[other] = math.exp((weights[other] - best) / RIVALRY)
        total += weights[other]
    for other in range(table.players):
        weights[other] /= total
    return score(table, seat) - best - RIVALRY * math.log(total / (table.players - 1))


@rule
def extract_rules(table: Table, features: RuleFeatures) -> None:
    fill_ladder(features.players, table.players - 2)
    features.hand_limit = (min(table.hand_limit, 16) - 10) / 4
    features.small_hand_limit = max(6 - table.hand_limit, 0) / 3
    features.purebred_points = purity(table)
    for which in range(RIBBONS):
        features.ribbon_points[which] = ribbon_worth(table, which)
    features.cattle_trade, features.free_wilds = table.cattle_trade, table.free_wilds


@rule
def extract_last_turns(table: Table, seat: int, deck: int, features: TurnFeatures) -> None:
    after_mine = (last_seat(table) - seat) % table.players
    features.turns_after_my_last[after_mine] = 0.5
    features.turns_after_my_last_soon[after_mine] = max(1 - deck / (8 * table.players), 0)
    before_passing, after = draws_left(table)
    my_draws = (after + (table.turn - seat) % table.players) // table.players
    fill_ladder(features.my_draws, my_draws + before_passing * (table.turn == seat))


@rule
def extract_turn(table: Table, seat: int, features: TurnFeatures) -> None:
    phase, wait = table.phase, (seat - table.turn) % table.players
    features.drawing = table.owed / 2
    features.stealing = phase == Phase.STEALING
    features.playing = phase == Phase.PLAY
    features.discarding = phase == Phase.DISCARD
    features.trading = phase == Phase.GIVE
    features.next_turn_begins = phase == Phase.DRAW
    features.turns_to_wait[wait] = 1
    features.extra_turn = min(table.extra_turns, 3)
    features.finished = has_finished(table, seat)
    deck = table.deck_size - table.owed
    if phase != Phase.DRAWING and deck > 0:
        features.dry_turns = dry_turns(table) / 4
        fill_ladder(features.takes_left, 3 - takes_left(table))
        forced = table.turn + (phase != Phase.DRAW) + takes_left(table)
        features.my_take_is_last = forced % table.players != seat and deck <= 2 * DRAWN_CARDS
    features.deck = min(deck, 110) / 40
    fill_ladder(features.deck_ladder, (deck - 6) // 6)
    fill_ladder(features.deck_near_end, 11 - deck)
    features.odd_deck = deck % 2
    extract_last_turns(table, seat, deck, features)


@rule
def extract_standing(
    table: Table, seat: int, lead: float, animals: int, features: StandingFeatures
) -> None:
    features.lead = min(max(lead, -40.0), 40.0) / (4 * POINTS_A_UNIT)
    fill_ladder(features.lead_ladder, int((lead + 16) // 4), 0.5)
    herd_lead = table.ribbons[BIGGEST_HERD].figures[seat] - best_rival(table, seat, BIGGEST_HERD)
    length_lead = table.ribbons[LONGEST_COW].figures[seat] - best_rival(table, seat, LONGEST_COW)
    fill_ladder(features.herd_lead, herd_lead + 5)
    fill_ladder(features.herd_lead_with_hand, herd_lead + animals + 4)
    fill_ladder(features.length_lead, length_lead + 3)


@rule
def extract(state: State, seat: int, unseen: Pile, room: Room, features: Features) -> float:
    """Fills zeroed features, and returns the seat's lead."""
    table, hand, weights = state.table, state.hands[seat].cards, room.rival_weights
    lead, animals, chief = weigh_rivals(table, seat, weights), 0, 0
    extract_rules(table, features.rules)
    extract_turn(table, seat, features.turn)
    extract_unseen(unseen, features.unseen)
    extract_cards(table, hand, features.hand)
    fed, _ = extract_herd(table, seat, 1.0, features.mine)
    if table.deck_size > table.owed:
        extract_discards(table.discard, features.unseen)
    if not has_finished(table, seat):
        for suit in range(BREEDS):
            extract_breed(table, hand, unseen, suit, fed, features.breeds)
        extract_ends(table, hand, features.hand)
        extract_mates(table, hand, unseen, features.hand)
        take_stock(table, seat, hand, room.stock)
        animals = extract_layout(table, seat, room.stock, features.hand)
    for rival in range(table.players):
        if rival == seat:
            continue
        weight = float(weights[rival])
        _, target = extract_herd(table, rival, weight, features.theirs)
        features.hand.attack_points += weight * min(attack_points(hand, target), 16) / POINTS_A_UNIT
        if weight > features.standing.chief_rival:
            chief, features.standing.chief_rival = rival, weight
        if not has_finished(table, rival):
            known = known_to(state.hands[rival], seat)
            extract_rival(table, rival, known, unseen, weight, features.rivals)
    extract_standing(table, seat, lead, animals, features.standing)
    if table.players > 2:
        extract_crowd(table, seat, hand, weights, features.crowd)
    if is_ending(table):
        share = take_sides(state, seat, chief, unseen, int(features.attack.attacking), room.ending)
        extract_ending(table, unseen, share, room.ending, features.ending)
    if table.phase == Phase.GIVE:
        extract_gift(state.hands[seat].giving, features.gift)
        giver = table.seats[seat_before(table, seat)]
        features.gift.to_receive = min(giver.hand_size + giver.giving, TRADED_CARDS) / 2
    return lead
