"""The page for a playtest table: how a set of rules differs from the box, in a player's words.

The module here that is named after a game words its options, with a function `sheet(game)`.
"""

from mooove.core.optional import import_if_present
from mooove.games import folder_of
from mooove.lab.simulation import words
from mooove.lab.simulation.rule_sets import RuleSet

Sheet = dict[str, list[str]]
"""Sentences, under their headings."""


def sheet_for(rule_set: RuleSet) -> Sheet:
    """Empty for the rules in the box."""
    module = import_if_present(f"{__name__}.{folder_of(rule_set.game.name)}")
    if module is None:
        return {"Rules": [words.changes(rule_set)]} if rule_set.changes() else {}
    return {heading: lines for heading, lines in module.sheet(rule_set.game).items() if lines}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
