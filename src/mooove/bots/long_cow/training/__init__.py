"""What `mooove train long-cow` does."""

from mooove.bots.long_cow.beliefs import weights as belief_weights
from mooove.bots.long_cow.training.belief_fit import USUAL_BELIEF_TURNS, fit_beliefs
from mooove.bots.long_cow.training.learning import train_for, usual_turns
from mooove.bots.long_cow.training.tuning import USUAL_GENERATIONS, tune_for

__all__ = [
    "USUAL_BELIEF_TURNS",
    "USUAL_GENERATIONS",
    "belief_weights",
    "fit_beliefs",
    "train_for",
    "tune_for",
    "usual_turns",
]
