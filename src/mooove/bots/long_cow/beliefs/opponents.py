"""How well a seat's opponents play, as far as their herds and the discard pile show it."""

import math

from mooove.bots.long_cow.beliefs.features import extract_opponents
from mooove.bots.long_cow.beliefs.scorer import Inputs, log_odds, scorer_of
from mooove.bots.long_cow.beliefs.weights import shipped_scorers
from mooove.games.long_cow.view import View


def chance_of_strong_opponents(seen: View) -> float:
    """That they play like the network, and not like the rule of thumb."""
    scorer, inputs = scorer_of(shipped_scorers()[0]), Inputs()
    extract_opponents(seen.table, seen.seat, inputs)
    return (1 + math.tanh(log_odds(scorer, inputs) / 2)) / 2
