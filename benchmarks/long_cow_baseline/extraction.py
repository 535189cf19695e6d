"""Working out the features of a position."""

from long_cow_baseline.features import (
    USES,
    BreedFeatures,
    Features,
    HandFeatures,
    HerdFeatures,
    TurnFeatures,
)
from mooove.bots.long_cow.heuristic.card_values import HEAD, MIDDLE, SUITS, TAIL, WILD, held
from mooove.bots.long_cow.heuristic.targets import best_rival
from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.core.structs import Row
from mooove.games.long_cow.attacks import HEAD_AND_TAIL
from mooove.games.long_cow.cards import BREEDS, CALF, CROSS_BREEDS, FOODS, NO_CARD
from mooove.games.long_cow.piles import Pile, count_in
from mooove.games.long_cow.ribbons import SHORTEST_LONG_COW
from mooove.games.long_cow.table import (
    BIGGEST_HERD,
    LONGEST_COW,
    RIBBONS,
    Phase,
    Seat,
    State,
    Table,
    known_to,
)
from mooove.games.long_cow.turns import DRAWN_CARDS


@rule
def fill_ladder(ladder: Row[float], rungs: int) -> None:
    for rung in range(len(ladder)):
        ladder[rung] += rungs > rung


@rule
def extract_ending(table: Table, seat: int, deck: int, features: TurnFeatures) -> None:
    draws = (deck + 1) // DRAWN_CARDS
    draws_before_passing = min((table.phase == Phase.DRAW) + table.extra_turns, draws)
    passes = draws - draws_before_passing
    last_seat = table.turn + passes - 1 if table.last_seat == NOBODY else table.last_seat
    after_mine = (last_seat - seat) % table.players
    features.turns_after_my_last[after_mine] = 0.5
    features.turns_after_my_last_soon[after_mine] = max(1 - deck / (8 * table.players), 0)
    my_draws = (passes + (table.turn - seat) % table.players) // table.players
    fill_ladder(features.my_draws, my_draws + draws_before_passing * (table.turn == seat))


@rule
def extract_turn(table: Table, seat: int, features: TurnFeatures) -> None:
    phase = table.phase
    features.not_mine = table.turn != seat
    features.drawing = table.owed / 2 * (phase == Phase.DRAWING and table.turn == seat)
    features.stealing = phase == Phase.STEALING
    features.playing = phase == Phase.PLAY
    features.discarding = phase == Phase.DISCARD
    features.over = phase == Phase.DRAW
    features.extra_turn = table.extra_turns
    features.dry_turns = table.dry_turns / 4
    deck = table.deck_size - (table.owed if phase == Phase.DRAWING else 0)
    features.deck = deck / 40
    fill_ladder(features.deck_ladder, (deck - 3) // 6)
    fill_ladder(features.deck_near_end, 9 - deck)
    features.odd_deck = deck % 2
    fill_ladder(features.players, table.players - 2)
    extract_ending(table, seat, deck, features)


@rule
def extract_herd(table: Table, seat: int, features: HerdFeatures) -> None:
    owner = table.seats[seat]
    first = second = 0
    for number in range(owner.cows):
        cow = owner.herd[number]
        length = cow.length * (cow.guard == NO_CARD)
        first, second = max(first, length), max(second, min(first, length))
        features.guards += cow.guard != NO_CARD
    features.has_laid += owner.has_laid
    features.animals += (owner.cows + owner.calves) / 5
    fill_ladder(features.calves, owner.calves)
    fill_ladder(features.longest, table.ribbons[LONGEST_COW].figures[seat] - 2)
    fill_ladder(features.longest_unguarded, first - 1)
    fill_ladder(features.next_unguarded, second - 1)
    for which in range(RIBBONS):
        features.ribbons[which] += table.ribbons[which].holder == seat


@rule
def breeds_to_feed(owner: Seat) -> int:
    breeds = 0
    for number in range(owner.cows):
        breeds |= owner.herd[number].breeds or -1
    return breeds


@rule
def extract_breed(
    table: Table, hand: Pile, unseen: Pile, suit: int, fed: int, groups: Row[BreedFeatures]
) -> None:
    heads, tails = held(hand, suit, HEAD), held(hand, suit, TAIL)
    head_is_scarcer = held(unseen, suit, HEAD) < held(unseen, suit, TAIL)
    wanted = HEAD if heads < tails or (heads == tails and head_is_scarcer) else TAIL
    fewer, more = min(heads, tails), min(max(heads, tails), 3)
    features = groups[more if fewer == 0 else 3 + more if fewer == 1 else 7]
    my_share = table.deck_size / (max(unseen.size, 1) * table.players)
    expected = held(unseen, suit, wanted) * my_share
    to_draw = expected / (0.6 + expected)
    to_take = held(table.discard, suit, wanted) > 0 and table.deck_size > 0
    wild, middles = held(hand, WILD, wanted) > 0, held(hand, suit, MIDDLE)
    features.breeds += 1
    fill_ladder(features.middles, middles)
    features.middles[2] += max(middles - 3, 0)
    features.end_to_draw += to_draw
    features.end_to_take += to_take
    features.wild_end += wild
    features.middles_by_end_to_draw += middles * to_draw / 2
    features.middles_by_end_at_hand += middles * (to_take or wild) / 2
    features.middles_to_feed += min(middles, 2) * (fed >> suit & 1) / 2
    features.middles_to_draw += held(unseen, suit, MIDDLE) * my_share / 2
    features.middle_to_take += held(table.discard, suit, MIDDLE) > 0


@rule
def extract_hand(table: Table, hand: Pile, unseen: Pile, features: HandFeatures) -> None:
    features.size = hand.size / 8
    fill_ladder(features.fullness, hand.size - table.hand_limit + 5)
    for use in range(len(USES)):
        count, hidden = count_in(hand, USES[use]), count_in(unseen, USES[use])
        features.held[use], features.spare[use] = count > 0, max(count - 1, 0)
        features.unseen[use], features.any_unseen[use] = hidden / 4, hidden > 0
    heads, tails = held(hand, WILD, HEAD), held(hand, WILD, TAIL)
    features.wild_ends[0], features.wild_ends[1] = heads + tails > 0, heads + tails
    features.wild_ends[2] = min(heads, tails)
    features.wild_ends_unseen = (held(unseen, WILD, HEAD) + held(unseen, WILD, TAIL)) / 4
    features.wild_end_to_take = (
        held(table.discard, WILD, HEAD) + held(table.discard, WILD, TAIL) > 0
    )
    features.wild_middle_to_take = held(table.discard, WILD, MIDDLE) > 0


@rule
def extract_cows_in_hand(
    table: Table, seat: int, hand: Pile, fed: int, features: HandFeatures
) -> int:
    """Returns roughly how many animals the hand could lay now."""
    wild_heads, wild_tails = held(hand, WILD, HEAD), held(hand, WILD, TAIL)
    middles = meals = held(hand, WILD, MIDDLE)
    pairs = lone_heads = lone_tails = longest = 0
    for suit in range(BREEDS):
        heads, tails, own = held(hand, suit, HEAD), held(hand, suit, TAIL), held(hand, suit, MIDDLE)
        pairs += min(heads, tails)
        lone_heads += max(heads - tails, 0)
        lone_tails += max(tails - heads, 0)
        middles += own
        meals += own * (fed >> suit & 1)
        if heads + wild_heads > 0 and tails + wild_tails > 0:
            longest = max(longest, HEAD_AND_TAIL + own + held(hand, WILD, MIDDLE))
    crosses = count_in(hand, CROSS_BREEDS)
    ends = min(lone_heads + wild_heads, lone_tails + wild_tails)
    cows = pairs + min(ends, wild_heads + wild_tails + crosses)
    if crosses > 0 and cows > 0:
        longest = max(longest, HEAD_AND_TAIL + middles)
    features.middles, features.pairs = middles / 3, pairs
    fill_ladder(features.cows, cows)
    fill_ladder(features.ends_to_cross, min(lone_heads, lone_tails))
    fill_ladder(features.longest, longest - 2)
    record = max(best_rival(table, seat, LONGEST_COW), SHORTEST_LONG_COW - 1)
    fill_ladder(features.longest_lead, longest - record + 2)
    fill_ladder(features.meals, min(meals, count_in(hand, FOODS)))
    return cows + hand.counts[CALF]


@rule
def extract_rival(state: State, seat: int, rival: int, features: Features) -> None:
    table = state.table
    extract_herd(table, rival, features.theirs)
    features.their_hand += table.seats[rival].hand_size / 8
    fill_ladder(features.their_fullness, table.seats[rival].hand_size - table.hand_limit + 4)
    for part in range(CALF):
        features.their_known_parts += known_to(state.hands[rival], seat).counts[part]


@rule
def extract(state: State, seat: int, unseen: Pile, features: Features) -> None:
    """Of the other hands it reads only what the seat knows."""
    table, hand = state.table, state.hands[seat].cards
    fed = breeds_to_feed(table.seats[seat])
    extract_turn(table, seat, features.turn)
    extract_hand(table, hand, unseen, features.hand)
    for suit in range(BREEDS):
        extract_breed(table, hand, unseen, suit, fed, features.breeds)
    extract_herd(table, seat, features.mine)
    for rival in range(table.players):
        if rival != seat:
            extract_rival(state, seat, rival, features)
    animals = extract_cows_in_hand(table, seat, hand, fed, features.hand)
    herd_lead = table.ribbons[BIGGEST_HERD].figures[seat] - best_rival(table, seat, BIGGEST_HERD)
    length_lead = table.ribbons[LONGEST_COW].figures[seat] - best_rival(table, seat, LONGEST_COW)
    fill_ladder(features.herd_lead, herd_lead + 5)
    fill_ladder(features.herd_lead_with_hand, herd_lead + animals + 3)
    fill_ladder(features.length_lead, length_lead + 3)
    for suit in range(SUITS):
        ends = (held(table.discard, suit, HEAD) > 0) + (held(table.discard, suit, TAIL) > 0)
        features.ends_to_take += ends / 3
        features.middles_to_take += held(table.discard, suit, MIDDLE) / 4
