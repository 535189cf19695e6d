"""How well a seat's opponents play: like the network, or like the rule of thumb."""

import math

from mooove.bots.long_cow.beliefs.features import extract_opponents
from mooove.bots.long_cow.beliefs.scorer import Inputs, log_odds, scorer_of
from mooove.bots.long_cow.beliefs.turn_features import extract_turn
from mooove.bots.long_cow.beliefs.weights import shipped_scorers
from mooove.games.long_cow.table import Phase
from mooove.games.long_cow.view import View

DUEL_PRIOR = math.log(1 / 5)
"""The log-odds of meeting a strong player, as in the league's duels."""


def log_odds_from_table(seen: View) -> float:
    inputs = Inputs()
    extract_opponents(seen.table, seen.seat, inputs)
    return log_odds(scorer_of(shipped_scorers().table), inputs)


def log_odds_from_turn(before: View, after: View) -> float:
    inputs = Inputs()
    extract_turn(before, after, inputs)
    return log_odds(scorer_of(shipped_scorers().turn), inputs)


def is_later_in_same_game(seen: View, last: View) -> bool:
    """One bot may be given another seat or a new game, or have moves taken back."""
    return seen.seat == last.seat and seen.table.deck_size <= last.table.deck_size


class OpponentModel:
    """The table tells enough of a crowd. In a duel it does not, so each turn adds its evidence."""

    def __init__(self) -> None:
        self._last: View | None = None
        self._log_odds = 0.0

    def watch(self, seen: View) -> None:
        """Takes each view from which the seat begins a gesture."""
        last, table = self._last, seen.table
        if table.players > 2:
            return
        if last is None or not is_later_in_same_game(seen, last):
            self._last, self._log_odds = seen, DUEL_PRIOR + log_odds_from_table(seen)
        elif table.turn == seen.seat:
            if table.phase == Phase.DRAW:
                self._log_odds += log_odds_from_turn(last, seen)
            self._last = seen

    def chance_of_strong(self, seen: View) -> float:
        found = log_odds_from_table(seen) if seen.table.players > 2 else self._log_odds
        return (1 + math.tanh(found / 2)) / 2
