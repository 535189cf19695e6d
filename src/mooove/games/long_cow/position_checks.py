"""A written position must be one from which the game can be played to its end."""

from mooove.core.engine import NOBODY
from mooove.core.errors import InputError
from mooove.core.events import code_of
from mooove.games.long_cow import attacks, cows, plays, ribbons, specials, trades, turns
from mooove.games.long_cow.cards import (
    ATTACKS,
    AUCTIONEER,
    CARD_NAMES,
    CROSS_BREEDS,
    FOODS,
    GUARDS,
    HEADS,
    KINDS,
    LASSO,
    MIDDLES,
    NO_CARD,
    TAILS,
    TORNADO,
    WILD_MIDDLE,
    breed_count,
    is_one_of,
    only,
)
from mooove.games.long_cow.codes import Why
from mooove.games.long_cow.table import BIGGEST_HERD, FIRST_COW, Phase, State, Table, known_to
from mooove.games.long_cow.view import can_finish_gesture

_CARDS_IN_PLAY = {
    Phase.BUILD: CROSS_BREEDS,
    Phase.TARGET: FOODS | GUARDS | ATTACKS | only(LASSO) | only(WILD_MIDDLE),
    Phase.FEED: FOODS,
    Phase.REMOVE: only(TORNADO),
    Phase.AUCTION: only(AUCTIONEER),
    Phase.DEFEND: ATTACKS,
    Phase.STEALING: only(LASSO) | only(AUCTIONEER),
}
_AIMED = (Phase.FEED, Phase.REMOVE, Phase.DEFEND, Phase.STEALING)


def check(state: State) -> None:
    _check_knowledge(state)
    check_ribbons(state.table)
    _check_deck(state.table)
    _check_deal(state.table)
    _check_trade(state.table)
    _check_card_in_play(state.table)
    _check_cow_being_laid(state.table)
    _check_aim(state)


def check_cow(parts: list[int]) -> None:
    if not (len(parts) >= 2 and _begins_a_cow(parts[:-1]) and is_one_of(parts[-1], TAILS)):
        raise InputError("must be a head, any middles and a tail, and then perhaps a guard.")


def _begins_a_cow(parts: list[int]) -> bool:
    return is_one_of(parts[0], HEADS) and all(is_one_of(part, MIDDLES) for part in parts[1:])


def _require(holds: bool, complaint: str) -> None:
    if not holds:
        raise InputError(complaint)


def _check_knowledge(state: State) -> None:
    for seat, hand in enumerate(state.hands[: state.table.players]):
        for watcher in range(NOBODY, state.table.players):
            known = known_to(hand, watcher).counts
            for card in range(KINDS):
                if known[card] > hand.cards.counts[card] + hand.giving.counts[card]:
                    raise InputError(f"p{seat + 1} shown: {CARD_NAMES[card]} is not in that hand.")


def check_ribbons(table: Table) -> None:
    first = table.ribbons[FIRST_COW].holder
    _require(first == NOBODY or table.seats[first].has_laid, "first-cow: they have laid no cow.")
    _require(
        table.ribbons[BIGGEST_HERD].holder == ribbons.biggest_herd(table),
        "biggest-herd: the holder needs at least three cows, and nobody may have more.",
    )
    for seat, owner in enumerate(table.seats[: table.players]):
        _require(owner.has_laid or not owner.calves, f"p{seat + 1} calves: they need a laid cow.")


def _check_deck(table: Table) -> None:
    is_empty = table.deck_size == 0
    _require(is_empty or table.last_seat == NOBODY, "last-seat: the deck is not empty yet.")
    _require(not (is_empty and table.extra_turns), "extra-turns: they lapse with the deck empty.")
    _require(not (is_empty and table.phase == Phase.DRAW), "deck: there is nothing to draw.")
    _require(is_empty or table.phase != Phase.OVER, "deck: the game is not over until it is empty.")
    if table.phase == Phase.DRAWING:
        most = min(specials.AUCTIONED_CARDS, table.deck_size)
        _require(1 <= table.owed <= most, "owed: must be 1 to 3, and no more than the deck holds.")
    else:
        _require(table.owed == 0, "owed: cards are owed only while drawing.")
    if table.phase == Phase.DISCARD:
        _require(
            table.seats[table.turn].hand_size > table.hand_limit and table.turn != table.last_seat,
            "turn: that player has no need to discard.",
        )


def _check_deal(table: Table) -> None:
    if table.phase not in (Phase.DEAL, Phase.FLIP):
        return
    seats = table.seats[: table.players]
    sizes = [owner.hand_size for owner in seats]
    dealt, hand = sum(sizes), table.starting_hand
    _require(
        table.turn == 0
        and table.discard.size == 0
        and not any(owner.cows or owner.has_laid for owner in seats)
        and sizes == [min(max(dealt - seat * hand, 0), hand) for seat in range(table.players)]
        and (table.phase == Phase.FLIP) == (turns.seat_being_dealt(table) == NOBODY),
        "turn: the deal fills each hand in seat order, before anything else happens.",
    )


def _check_trade(table: Table) -> None:
    seats = [(table.turn + offset) % table.players for offset in range(table.players)]
    giving = [table.seats[seat].giving for seat in seats]
    if table.phase != Phase.GIVE:
        _require(not any(giving), "giving: cards are set aside only in the give step.")
        return
    _require(table.cattle_trade, "turn: the give step needs the option cattle_trade.")
    _require(
        table.seats[table.turn].hand_size + giving[0] >= trades.TRADED_CARDS
        and turns.may_take(table)
        and table.deck_size > 0,
        "turn: that player cannot have begun a trade.",
    )
    giver = trades.giver(table)
    _require(
        giver != NOBODY
        and max(giving) <= trades.TRADED_CARDS
        and not any(giving[seats.index(giver) + 1 :]),
        "giving: seats set two cards aside in turn, from the trader, and one has yet to finish.",
    )


def _check_card_in_play(table: Table) -> None:
    phase, card = Phase(table.phase), table.pending.card
    if card == NO_CARD:
        fits = phase not in _CARDS_IN_PLAY or (phase == Phase.BUILD and table.pending.length > 0)
    else:
        fits = is_one_of(card, _CARDS_IN_PLAY.get(phase, 0))
    _require(fits, f"playing: the {code_of(phase)} step does not go with that.")
    _require(card != WILD_MIDDLE or table.free_wilds, "playing: that needs the option free_wilds.")
    if phase == Phase.AUCTION:
        _require(specials.why_not_auctioneer(table) == Why.OK, "playing: there is no card to take.")


def _check_cow_being_laid(table: Table) -> None:
    pending = table.pending
    if pending.length:
        _require(
            table.phase == Phase.BUILD
            and _begins_a_cow(pending.parts[: pending.length])
            and breed_count(pending.breeds) <= cows.most_breeds(pending.card),
            "laying: must be a head and any middles, of breeds that may mix, in the build step.",
        )


def _check_aim(state: State) -> None:
    table, hand = state.table, state.hands[state.table.turn].cards
    aim = table.pending
    _require(
        (aim.target != NOBODY) == (table.phase in _AIMED),
        "target: there is one in the feed, remove, defend and stealing steps, and no other.",
    )
    if aim.target != NOBODY:
        card = LASSO if table.phase == Phase.STEALING else aim.card
        why = plays.why_not_target(table, hand, card, aim.target, aim.cow)
        _require(
            why == Why.OK and (table.phase != Phase.REMOVE or aim.cow >= 0),
            "target: that card cannot be aimed there.",
        )
    needs_middle = table.phase == Phase.DEFEND and aim.card == TORNADO and aim.cow >= 0
    _require(
        (aim.middle != NO_CARD) == needs_middle
        and (not needs_middle or attacks.why_not_pick_middle(table, aim.middle) == Why.OK),
        "remove: names a middle of the cow that a Tornado is aimed at, in the defend step.",
    )
    _require(can_finish_gesture(table, hand), "hand: it cannot finish what has been begun.")
