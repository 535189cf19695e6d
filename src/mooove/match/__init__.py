"""Running one game: drawing chance, asking the players, and keeping the record."""

from mooove.match.match import Bot, BotError, Match
from mooove.match.record import Record, Resignation, StandIn, outcome_of

__all__ = ["Bot", "BotError", "Match", "Record", "Resignation", "StandIn", "outcome_of"]
