"""Hints and reviews. What is special to a game lies in the folder named after it."""

from mooove.coach.adviser import Advice
from mooove.coach.advising import advise

__all__ = ["Advice", "advise"]
