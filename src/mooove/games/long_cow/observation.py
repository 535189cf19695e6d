"""A view as numbers to learn from. Seats are listed from the viewer's, in turn order."""

from typing import Annotated

from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.core.structs import Row, size_of, struct
from mooove.games.long_cow.cards import BARN, BREEDS, KINDS, NO_CARD, suit_of
from mooove.games.long_cow.herds import part_at, part_count
from mooove.games.long_cow.scoring import is_purebred, score
from mooove.games.long_cow.table import A_CALF, MOST_PLAYERS, RIBBONS, Phase, Seat, Table
from mooove.games.long_cow.trades import TRADED_CARDS, giver
from mooove.games.long_cow.turns import DRY_TURNS_A_PLAYER
from mooove.games.long_cow.view import View

COWS_OBSERVED = 17
"""As many as the standard deck can make."""
TENTHS = 0.1
_PHASES = [phase.name.lower() for phase in Phase if phase != Phase.GIVE]


@struct
class CowObservation:
    length: Annotated[float, "its cards, in tens; 0 where there is no cow"]
    breeds: Annotated[Row[float], BREEDS, "1 for each of longhorn, holstein, highland in it"]
    middles: Annotated[Row[float], BREEDS + 1, "its middles of each breed, then wild"]
    purebred: Annotated[float, "1 if it has one breed and no wilds"]
    guard: Annotated[Row[float], 2, "one-hot: Branding Iron, Barn"]
    targeted: Annotated[float, "1 if the card being played is aimed at it"]


@struct
class SeatObservation:
    has_turn: Annotated[float, "1 if it is their turn"]
    has_last_turn: Annotated[float, "1 if theirs will be the game's last turn"]
    targeted: Annotated[Row[float], 2, "1 if the card being played is aimed at them; at a calf"]
    has_laid: Annotated[float, "1 once they have laid a cow"]
    hand_size: Annotated[float, "in tens"]
    cows: Annotated[float, "adult cows, in tens"]
    calves: Annotated[float, "in tens"]
    parts: Annotated[float, "cow parts on the table, in tens"]
    score: Annotated[float, "in hundreds"]
    ribbons: Annotated[Row[float], RIBBONS, "1 for First Cow, Biggest Herd, Longest Cow"]
    seniority: Annotated[Row[float], RIBBONS - 1, "place in a tie on herd; on length; 0 is first"]
    known: Annotated[Row[float], KINDS, "cards that I know they hold; for me, that all know"]
    herd: Annotated[Row[CowObservation], COWS_OBSERVED, "their oldest 17 cows"]


@struct
class Observation:
    my_seat: Annotated[Row[float], MOST_PLAYERS, "one-hot; all 0 for a spectator"]
    phase: Annotated[Row[float], len(_PHASES), f"one-hot: {', '.join(_PHASES)}; all 0 in a trade"]
    hand: Annotated[Row[float], KINDS, "my cards, counted by kind"]
    discard: Annotated[Row[float], KINDS, "the discard pile, by kind"]
    unseen: Annotated[Row[float], KINDS, "the deck and the other hands together, by kind"]
    playing: Annotated[Row[float], KINDS, "the card played, parts laid or aimed at, or what I give"]
    deck_size: Annotated[float, "in hundreds"]
    owed: Annotated[float, "cards still to be drawn just now, or given by the player to act"]
    extra_turns: Annotated[float, "owed by Déjà Moo"]
    drew: Annotated[float, "1 if a card has left the deck in this turn"]
    dry_turns: Annotated[float, "turns without a draw, as a share of those that forbid taking"]
    seats: Annotated[Row[SeatObservation], MOST_PLAYERS, "one for each player, mine first"]


def observation_bytes(players: int) -> int:
    return size_of(Observation) - (MOST_PLAYERS - players) * size_of(SeatObservation)


@rule
def encode(view: View, out: Observation) -> None:
    table = view.table
    if view.seat != NOBODY:
        out.my_seat[view.seat] = 1
    for card in range(KINDS):
        out.hand[card] = view.hand.counts[card]
        out.discard[card] = table.discard.counts[card]
        out.unseen[card] = view.unseen.counts[card]
        out.playing[card] = view.giving.counts[card]
    for card in (table.pending.card, table.pending.middle):
        if card != NO_CARD:
            out.playing[card] = 1
    for place in range(table.pending.length):
        out.playing[table.pending.parts[place]] += 1
    out.deck_size = table.deck_size * TENTHS * TENTHS
    out.owed, out.extra_turns, out.drew = table.owed, table.extra_turns, table.drew
    if table.phase == Phase.GIVE:
        owner = table.seats[giver(table)]
        out.owed = min(TRADED_CARDS - owner.giving, owner.hand_size)
    else:
        out.phase[table.phase] = 1
    out.dry_turns = table.dry_turns / (DRY_TURNS_A_PLAYER * table.players)
    for offset in range(table.players):
        seat = (max(view.seat, 0) + offset) % table.players
        encode_seat(table, seat, out.seats[offset])
        for card in range(KINDS):
            out.seats[offset].known[card] = view.known[seat].counts[card]


@rule
def encode_seat(table: Table, seat: int, out: SeatObservation) -> None:
    owner = table.seats[seat]
    is_target = table.pending.target == seat
    out.has_turn, out.has_last_turn = table.turn == seat, table.last_seat == seat
    out.targeted[0], out.targeted[1] = is_target, is_target and table.pending.cow == A_CALF
    out.has_laid = owner.has_laid
    out.hand_size = owner.hand_size * TENTHS
    out.cows, out.calves = owner.cows * TENTHS, owner.calves * TENTHS
    out.parts = part_count(owner) * TENTHS
    out.score = score(table, seat) * TENTHS * TENTHS
    for which in range(RIBBONS):
        out.ribbons[which] = table.ribbons[which].holder == seat
    for which in range(1, RIBBONS):
        for place in range(table.players):
            if table.ribbons[which].seniority[place] == seat:
                out.seniority[which - 1] = place
    for number in range(min(owner.cows, COWS_OBSERVED)):
        encode_cow(owner, number, out.herd[number])
        out.herd[number].targeted = is_target and table.pending.cow == number


@rule
def encode_cow(owner: Seat, number: int, out: CowObservation) -> None:
    cow = owner.herd[number]
    out.length = cow.length * TENTHS
    for breed in range(BREEDS):
        out.breeds[breed] = cow.breeds >> breed & 1
    for place in range(1, cow.length - 1):
        out.middles[suit_of(part_at(owner, number, place))] += 1
    out.purebred = is_purebred(owner, number)
    if cow.guard != NO_CARD:
        out.guard[1 if cow.guard == BARN else 0] = 1
