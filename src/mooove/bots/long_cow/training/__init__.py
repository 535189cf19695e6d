"""What `mooove train long-cow` does."""

from mooove.bots.long_cow.training.td_learning import USUAL_TURNS, train_for
from mooove.bots.long_cow.training.tuning import USUAL_GENERATIONS, tune_for

__all__ = ["USUAL_GENERATIONS", "USUAL_TURNS", "train_for", "tune_for"]
