"""Who is to act, and what they may do. The list and the refusal ask the same rules."""

from mooove.core.compiled import rule
from mooove.core.engine import CHANCE, OVER, Actions, offer
from mooove.games.long_cow import attacks, cows, plays, specials, trades, turns
from mooove.games.long_cow.actions import (
    ALLOW,
    CARD,
    DISCARD,
    DRAW,
    END,
    FROM_DECK,
    FROM_PLAYERS,
    LAY,
    PLAY,
    REMOVE,
    TAKE,
    TARGET,
    give_verb,
    is_a,
    target_action,
    target_of,
    trade_action,
)
from mooove.games.long_cow.cards import HEADS, MIDDLES, PARTS, WILD_MIDDLE, only, split_first
from mooove.games.long_cow.codes import Why
from mooove.games.long_cow.piles import Pile, holds
from mooove.games.long_cow.table import Phase, State, Table


@rule
def actor(table: Table) -> int:
    if table.phase < Phase.DEFEND:
        return table.turn
    if table.phase == Phase.DEFEND:
        return table.pending.target
    if table.phase == Phase.GIVE:
        return trades.giver(table)
    return OVER if table.phase == Phase.OVER else CHANCE


@rule
def to_act(state: State) -> int:
    return actor(state.table)


@rule
def chance_pile(state: State) -> Pile:
    """Where chance's next card comes from."""
    if state.table.phase == Phase.STEALING:
        return state.hands[state.table.pending.target].cards
    return state.deck


@rule
def why_not(state: State, action: int) -> Why:
    seat = to_act(state)
    if seat == OVER:
        return Why.GAME_OVER
    if seat != CHANCE:
        return why_not_choose(state.table, state.hands[seat].cards, action)
    if not is_a(action, CARD):
        return Why.WRONG_STEP
    return Why.OK if holds(chance_pile(state), action - CARD) else Why.NO_SUCH_CARD


@rule
def why_not_choose(table: Table, hand: Pile, action: int) -> Why:
    phase = table.phase
    if (phase == Phase.DRAW and action == DRAW) or (phase == Phase.PLAY and action == END):
        return Why.OK
    if phase == Phase.DRAW and is_a(action, TAKE):
        return turns.why_not_take(table, action - TAKE)
    if phase == Phase.DRAW and action == trade_action(table) and table.cattle_trade:
        return trades.why_not_trade(table)
    if phase == Phase.TARGET and TARGET <= action < trade_action(table):
        seat, number = target_of(action)
        return plays.why_not_target(table, hand, table.pending.card, seat, number)
    if phase == Phase.REMOVE and is_a(action, REMOVE):
        return attacks.why_not_pick_middle(table, action - REMOVE)
    if phase == Phase.AUCTION and action == FROM_DECK:
        return specials.why_not_from_deck(table)
    if phase == Phase.AUCTION and action == FROM_PLAYERS:
        return specials.why_not_from_players(table)
    if phase == Phase.DEFEND and action == ALLOW:
        return Why.OK
    return why_not_use_card(table, hand, action)


@rule
def why_not_use_card(table: Table, hand: Pile, action: int) -> Why:
    phase = table.phase
    if (phase == Phase.PLAY or phase == Phase.BUILD) and is_a(action, LAY):
        card, why = action - LAY, cows.why_not_lay(table, hand, action - LAY)
    elif phase == Phase.FEED and is_a(action, LAY):
        card, why = action - LAY, cows.why_not_feed(table, action - LAY)
    elif phase == Phase.PLAY and is_a(action, PLAY):
        card, why = action - PLAY, plays.why_not_play(table, hand, action - PLAY)
    elif phase == Phase.DEFEND and is_a(action, PLAY):
        card, why = action - PLAY, attacks.why_not_defend(action - PLAY)
    elif phase == Phase.DISCARD and is_a(action, DISCARD):
        card, why = action - DISCARD, Why.OK
    elif phase == Phase.GIVE and is_a(action, give_verb(table)):
        card, why = action - give_verb(table), Why.OK
    else:
        return Why.WRONG_STEP
    return why if holds(hand, card) else Why.NOT_IN_HAND


@rule
def offer_legal(state: State, legal: Actions) -> None:
    table, hand = state.table, state.hands[to_act(state)].cards
    legal.count = 0
    if table.phase == Phase.PLAY:
        offer_parts(table, hand, hand.kinds & HEADS, legal)
        offer_plays(table, hand, legal)
    elif table.phase == Phase.DRAW:
        offer_draws(table, legal)
    elif table.phase == Phase.BUILD:
        offer_parts(table, hand, hand.kinds & PARTS, legal)
    elif table.phase == Phase.TARGET:
        offer_targets(table, hand, legal)
    elif table.phase == Phase.DISCARD:
        offer_each(table, hand, DISCARD, hand.kinds, legal)
    elif table.phase == Phase.FEED:
        offer_each(table, hand, LAY, MIDDLES, legal)
    elif table.phase == Phase.REMOVE:
        offer_each(table, hand, REMOVE, MIDDLES, legal)
    elif table.phase == Phase.DEFEND:
        offer_each(table, hand, PLAY, hand.kinds & ~PARTS, legal)
        offer(legal, ALLOW)
    elif table.phase == Phase.GIVE:
        offer_each(table, hand, give_verb(table), hand.kinds, legal)
    else:
        for action in (FROM_DECK, FROM_PLAYERS):
            if why_not_choose(table, hand, action) == Why.OK:
                offer(legal, action)


@rule
def offer_each(table: Table, hand: Pile, verb: int, kinds: int, legal: Actions) -> None:
    while kinds:
        card, kinds = split_first(kinds)
        if why_not_choose(table, hand, verb + card) == Why.OK:
            offer(legal, verb + card)


@rule
def offer_draws(table: Table, legal: Actions) -> None:
    offer(legal, DRAW)
    kinds = table.discard.kinds & PARTS
    while kinds:
        card, kinds = split_first(kinds)
        if turns.why_not_take(table, card) == Why.OK:
            offer(legal, TAKE + card)
    if table.cattle_trade and trades.why_not_trade(table) == Why.OK:
        offer(legal, trade_action(table))


@rule
def offer_parts(table: Table, hand: Pile, kinds: int, legal: Actions) -> None:
    while kinds:
        part, kinds = split_first(kinds)
        if cows.why_not_lay(table, hand, part) == Why.OK:
            offer(legal, LAY + part)


@rule
def offer_plays(table: Table, hand: Pile, legal: Actions) -> None:
    kinds = hand.kinds & (~PARTS | only(WILD_MIDDLE) * table.free_wilds)
    while kinds:
        card, kinds = split_first(kinds)
        if plays.why_not_play(table, hand, card) == Why.OK:
            offer(legal, PLAY + card)
    offer(legal, END)


@rule
def offer_targets(table: Table, hand: Pile, legal: Actions) -> None:
    card = table.pending.card
    most_cows = 0
    for seat in range(table.players):
        most_cows = max(most_cows, table.seats[seat].cows)
    for number in range(plays.first_target(card), most_cows):
        for seat in range(table.players):
            if plays.why_not_target(table, hand, card, seat, number) == Why.OK:
                offer(legal, target_action(seat, number))
