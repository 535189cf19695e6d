"""Carrying out a legal action, phase by phase."""

from mooove.core.compiled import rule
from mooove.core.rng import Rng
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
    give_verb,
    is_a,
    target_of,
    trade_action,
)
from mooove.games.long_cow.legal import chance_pile
from mooove.games.long_cow.piles import card_at, random_card
from mooove.games.long_cow.table import Phase, State


@rule
def random_outcome(state: State, rng: Rng) -> int:
    return CARD + random_card(chance_pile(state), rng)


@rule
def outcome_at(state: State, fraction: float) -> int:
    pile = chance_pile(state)
    return CARD + card_at(pile, int(fraction * pile.size))


@rule
def apply(state: State, action: int) -> None:
    table = state.table
    state.log.count = 0
    if is_a(action, CARD):
        reveal(state, action - CARD)
    elif action == DRAW:
        turns.start_drawing(table, turns.DRAWN_CARDS)
    elif is_a(action, TAKE):
        turns.take(state, action - TAKE)
    elif is_a(action, LAY) and table.phase == Phase.FEED:
        cows.feed(state, action - LAY)
    elif is_a(action, LAY):
        cows.lay(state, action - LAY)
    elif is_a(action, PLAY) and table.phase == Phase.DEFEND:
        attacks.defend(state, action - PLAY)
    elif is_a(action, PLAY):
        plays.play(state, action - PLAY)
    elif is_a(action, REMOVE):
        table.pending.middle = action - REMOVE
        attacks.ask_for_defence(state)
    elif is_a(action, DISCARD):
        turns.discard(state, action - DISCARD)
    elif action == ALLOW:
        attacks.allow(state)
    elif action == FROM_DECK:
        turns.start_drawing(table, specials.AUCTIONED_CARDS)
    elif action == FROM_PLAYERS:
        specials.steal_from_next(table, table.turn)
    elif action == END:
        turns.end_turn(state)
    elif action == trade_action(table):
        trades.start_trade(state)
    elif table.phase == Phase.GIVE:
        trades.give(state, action - give_verb(table))
    else:
        seat, number = target_of(action)
        plays.aim(state, seat, number)


@rule
def reveal(state: State, card: int) -> None:
    phase = state.table.phase
    if phase == Phase.DRAWING:
        turns.draw(state, card)
    elif phase == Phase.DEAL:
        turns.deal(state, card)
    elif phase == Phase.FLIP:
        turns.flip(state, card)
    else:
        specials.steal(state, card)
