"""What `mooove train long-cow` does."""

from mooove.bots.long_cow.training.learning import train_for, usual_turns
from mooove.bots.long_cow.training.tuning import USUAL_GENERATIONS, tune_for

__all__ = ["USUAL_GENERATIONS", "train_for", "tune_for", "usual_turns"]
