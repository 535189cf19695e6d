"""How well a seat's opponents play, as far as their herds and the discard pile show it."""

import math

from mooove.bots.long_cow.beliefs.features import extract_opponents
from mooove.bots.long_cow.beliefs.scorer import Scorer, log_odds
from mooove.bots.long_cow.beliefs.weights import shipped_scorers
from mooove.games.long_cow.view import View


def chance_of_strong_opponents(seen: View) -> float:
    """That they play like the network, and not like the rule of thumb."""
    scorer = Scorer.of(shipped_scorers()[0])
    extract_opponents(seen.table, seen.seat, scorer.inputs)
    return (1 + math.tanh(log_odds(scorer) / 2)) / 2
