"""The tuned rule of thumb: a quick opponent for training, and a yardstick.

It sees what its seat may, and never looks ahead. Each play has an urge, the strongest urge above
zero is acted on, and a `Style` holds the weights.
"""

from collections.abc import Mapping

from mooove.bots.long_cow.heuristic import card_values, cows, draws, targets
from mooove.bots.long_cow.heuristic.parameters import (
    NEVER,
    POINT,
    Mood,
    Style,
    make_style,
    tuned_weights,
)
from mooove.core.compiled import rule
from mooove.core.view import View
from mooove.games.long_cow import specials
from mooove.games.long_cow.actions import (
    ALLOW,
    DISCARD,
    END,
    FROM_DECK,
    FROM_PLAYERS,
    LAY,
    PLAY,
    REMOVE,
    give_verb,
)
from mooove.games.long_cow.cards import (
    ATTACKS,
    AUCTIONEER,
    CALF,
    DEFENCES,
    DEJA_MOO,
    FOODS,
    GUARDS,
    LASSO,
    TORNADO,
    WILD_MIDDLE,
    is_one_of,
    only,
    split_first,
)
from mooove.games.long_cow.codes import Why
from mooove.games.long_cow.cows import middles_for
from mooove.games.long_cow.herds import part_at
from mooove.games.long_cow.piles import Pile, count_in, holds_any
from mooove.games.long_cow.table import Phase, Table

UNHURRIED_PLAYS = only(CALF) | only(DEJA_MOO) | only(AUCTIONEER) | only(LASSO) | GUARDS
ALL_PLAYS = UNHURRIED_PLAYS | FOODS | ATTACKS
AT_ONCE = 1000 * POINT


@rule
def is_late(table: Table, style: Style) -> bool:
    return POINT * table.deck_size <= style.late_cards * table.players


@rule
def urge_to_aim(table: Table, hand: Pile, style: Style, mood: Mood, card: int) -> int:
    rating = targets.best_target(table, hand, style, card)[1]
    if rating == NEVER or (card == WILD_MIDDLE and rating <= 0):
        return NEVER
    if card == LASSO:
        return AT_ONCE if mood.is_final else style.lasso
    if is_one_of(card, FOODS) or card == WILD_MIDDLE:
        ribbon = cows.longest_cow_gain(table, rating // POINT + 1)
        if mood.is_final:
            return 2 * cows.FINAL_COW if ribbon else cows.FINAL_COW // 2
        return style.food + style.food_longest * ribbon + style.relief * (mood.excess > 1)
    if is_one_of(card, GUARDS):
        return cows.FINAL_COW // 4 if mood.is_final else style.guard + rating
    if mood.is_final:
        # The weakest attack goes first, to draw out a defence.
        return max(cows.FINAL_COW // 8 - rating // 4, 1)
    patience = style.tornado if card == TORNADO else style.wrecker
    return patience + rating + style.attack_late * mood.is_late


@rule
def urge_to_play(table: Table, hand: Pile, style: Style, mood: Mood, card: int) -> int:
    if card == DEJA_MOO:
        return AT_ONCE if table.deck_size > 0 else NEVER
    if card == AUCTIONEER:
        if specials.why_not_auctioneer(table) != Why.OK:
            return NEVER
        return AT_ONCE if mood.is_late else style.auctioneer
    relief = style.relief * (mood.excess > 0)
    if card == CALF:
        if not table.seats[table.turn].has_laid:
            return NEVER
        return cows.FINAL_COW // 2 if mood.is_final else style.calf + relief
    urge = urge_to_aim(table, hand, style, mood, card)
    return urge if urge == NEVER or card == LASSO else urge + relief


@rule
def play_or_end(table: Table, hand: Pile, unseen: Pile, style: Style) -> int:
    """Cows, food and attacks wait in the hand until it is full or the game is late."""
    final, late = table.deck_size == 0, is_late(table, style)
    excess = 0 if final else max(hand.size - table.hand_limit, 0)
    hurried = final or late or excess > 0 or cows.is_racing(table)
    if not hurried and not holds_any(hand, UNHURRIED_PLAYS):
        return END
    mood = Mood(final, final or late, excess, card_values.wreckers_in(unseen))
    best, highest = END, 0
    if hurried:
        cow, urge = cows.best_cow(table, hand, style, mood)
        if urge > 0:
            best, highest = cow, urge
    kinds = hand.kinds & (ALL_PLAYS if hurried else UNHURRIED_PLAYS)
    kinds |= hand.kinds & only(WILD_MIDDLE) * (hurried and table.free_wilds)
    while kinds:
        card, kinds = split_first(kinds)
        urge = urge_to_play(table, hand, style, mood, card)
        if urge > highest:
            best, highest = PLAY + card, urge
    return best


@rule
def defend_or_allow(table: Table, hand: Pile, unseen: Pile, style: Style) -> int:
    if not holds_any(hand, DEFENCES):
        return ALLOW
    aim = table.pending
    urge = style.defend + targets.damage(table, style, aim.card, aim.target, aim.cow)
    to_come = card_values.wreckers_in(unseen)
    if to_come > 0 and count_in(hand, DEFENCES) == 1:
        urge += style.defend_with_last
    worth_it = urge > 0 or to_come == 0
    return PLAY + split_first(hand.kinds & DEFENCES)[0] if worth_it else ALLOW


@rule
def auction(table: Table, style: Style) -> int:
    if specials.why_not_from_players(table) != Why.OK:
        return FROM_DECK
    drawn = min(table.deck_size, specials.AUCTIONED_CARDS)
    from_deck = drawn > 0 and POINT * drawn >= style.stolen_card * (table.players - 1)
    return FROM_DECK if from_deck else FROM_PLAYERS


@rule
def heuristic_action(table: Table, hand: Pile, unseen: Pile, style: Style) -> int:
    """The choice of the player to act. `unseen` is the deck and the other hands together."""
    phase, aim = table.phase, table.pending
    if phase == Phase.PLAY:
        return play_or_end(table, hand, unseen, style)
    if phase == Phase.DRAW:
        return draws.draw_or_take(table, hand, unseen, style)
    if phase == Phase.BUILD:
        return LAY + cows.next_part(table, hand, style)
    if phase == Phase.TARGET:
        return targets.best_target(table, hand, style, aim.card)[0]
    if phase == Phase.DISCARD:
        return DISCARD + card_values.best_discard(hand, style)
    if phase == Phase.GIVE:
        return give_verb(table) + card_values.best_discard(hand, style)
    if phase == Phase.DEFEND:
        return defend_or_allow(table, hand, unseen, style)
    if phase == Phase.FEED:
        fitting = middles_for(table.seats[table.turn].herd[aim.cow])
        return LAY + card_values.cheapest_part(hand, style, fitting, card_values.MIDDLE)[0]
    if phase == Phase.REMOVE:
        return REMOVE + part_at(table.seats[aim.target], aim.cow, 1)
    return auction(table, style)


class Heuristic:
    """The policy as a bot, with its tuned weights but for any `changes`."""

    def __init__(self, seed: int | None = None, changes: Mapping[str, int] | None = None) -> None:
        """It leaves nothing to chance, so it has no use for the seed."""
        self._changes = changes or {}
        self._styles: dict[int, Style] = {}

    def choose(self, view: View) -> int:
        seen, players = view.struct, view.game.players
        if players not in self._styles:
            self._styles[players] = make_style({**tuned_weights(players), **self._changes})
        return heuristic_action(seen.table, seen.hand, seen.unseen, self._styles[players])
