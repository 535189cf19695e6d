"""A game's players, events and result in words."""

from collections.abc import Sequence
from itertools import zip_longest

from mooove.core.engine import STEP_LIMIT
from mooove.core.errors import printable
from mooove.core.state import State
from mooove.match import Record

HUMAN = "human"


def short_names(is_bot: Sequence[bool]) -> list[str]:
    return [f"{'Bot' if bot else 'Player'} {seat}" for seat, bot in enumerate(is_bot, 1)]


def introduction(record: Record, names: Sequence[str]) -> list[str]:
    ruleset = record.game.ruleset
    players = [
        name if player == HUMAN and not known_as else f"{name} ({printable(known_as or player)})"
        for name, player, known_as in zip_longest(names, record.players, record.names)
    ]
    return [f"{ruleset.title}, {ruleset.credit}.", f"{' against '.join(players)}."]


def sentences(state: State, seat: int | None, names: Sequence[str]) -> list[str]:
    """The last action, as a seat saw it."""
    told = (state.game.ruleset.narrate(event, names) for event in state.events(seat))
    return [sentence for sentence in told if sentence]


def picture(state: State, seat: int | None, names: Sequence[str]) -> str:
    return state.game.ruleset.draw(state.view(seat).to_json(), names)


def result(record: Record, names: Sequence[str]) -> str:
    outcome = record.outcome()
    if outcome is None and len(record.actions) >= STEP_LIMIT:
        return (
            f"The game ends with no winner: it has reached the limit of {STEP_LIMIT:,} steps. "
            "Under these rules it might have gone on for ever."
        )
    if outcome is None:
        return "The game is unfinished."
    winners = " and ".join(names[seat] for seat in outcome.winners)
    scores = ", ".join(
        f"{name}: {score}" for name, score in zip(names, outcome.scores, strict=True)
    )
    return f"{winners} {'wins' if len(outcome.winners) == 1 else 'share the win'}! ({scores})"
