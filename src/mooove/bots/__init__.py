"""Computer players. Each sees only its view, and has a generator of its own."""

from mooove.bots.loading import LEVELS, load_bot
from mooove.bots.playing import play
from mooove.bots.suitability import weakness, why_not_play

__all__ = ["LEVELS", "load_bot", "play", "weakness", "why_not_play"]
