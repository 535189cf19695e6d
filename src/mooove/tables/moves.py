"""Checking a player's action, and drawing the chance that follows it."""

import random
from typing import Any

from mooove.core.engine import CHANCE
from mooove.core.errors import IllegalAction
from mooove.core.game import Game, dealt_position, opening_state
from mooove.core.state import State
from mooove.tables.catalogue import refusing
from mooove.tables.commands import Move
from mooove.tables.entries import Acted
from mooove.tables.refusals import Refusal
from mooove.tables.table import Table

_system_random = random.SystemRandom()


def generator_for(table: Table) -> random.Random:
    """Where the table's next dice, cards and bots' seeds come from: nothing can foretell them."""
    return _system_random


def try_move(table: Table, token_hash: str | None, move: Move) -> tuple[State, list[str]] | None:
    """The state after a move, and its actions as they are stored. None if it was made already."""
    seat = table.require_seat(token_hash)
    texts = [move.action] if isinstance(move.action, str) else move.action
    if table.moved_to is not None:
        raise Refusal("moved")
    if move.step != table.step and _was_accepted(table, seat, move.step, texts):
        return None
    table.require_step(move.step)
    table.require_turn(seat)
    state = table.state.copy()
    return state, take_own_steps(state, seat, texts)


def take_own_steps(state: State, seat: int, texts: list[str]) -> list[str]:
    """Returns them in their one text form."""
    try:
        return [_take_own_step(state, seat, text) for text in texts]
    except IllegalAction as why:
        raise Refusal("illegal-action", str(why), reason=why.code, fields=why.fields) from None


def make_move(table: Table, token_hash: str | None, move: Move) -> Acted | None:
    tried = try_move(table, token_hash, move)
    return None if tried is None else acted(table, *tried)


def acted(table: Table, state: State, texts: list[str], **more: Any) -> Acted:
    """The entry for steps that led to `state`, which goes on through chance's steps."""
    return Acted(actions=with_chance(table, state, texts), **more)


def with_chance(table: Table, state: State, texts: list[str]) -> list[str]:
    generator = generator_for(table)
    while state.to_act == CHANCE:
        scripted = scripted_step(table, texts)
        text = scripted or table.game.action_text(state.random_outcome(generator))
        state.apply(text)
        texts = [*texts, text]
    return texts


def scripted_step(table: Table, texts: list[str]) -> str | None:
    """What the script has after the game so far and `texts`, if they have kept to it."""
    script, step = table.settings.script, table.step + len(texts)
    if step < len(script) and script[:step] == table.texts(table.actions) + texts:
        return script[step]
    return None


def deal(game: Game, position: str) -> str:
    with refusing("bad-position"):
        return dealt_position(game, position, _system_random)


def checked_steps(game: Game, position: str | None, texts: list[str]) -> list[str]:
    """The steps of a record, in their one text form."""
    state = opening_state(game, position)
    checked = []
    for step, text in enumerate(texts):
        try:
            checked.append(_take_step(state, text))
        except IllegalAction as why:
            raise Refusal("bad-record", f"Step {step}: {why}") from None
    return checked


def _take_own_step(state: State, seat: int, text: str) -> str:
    if state.to_act != seat:
        raise IllegalAction("The list goes on after your part of the turn.", "not-your-step")
    return _take_step(state, text)


def _take_step(state: State, text: str) -> str:
    action = state.game.parse_action(text)
    state.apply(action)
    return state.game.action_text(action)


def _was_accepted(table: Table, seat: int, step: int, texts: list[str]) -> bool:
    """Only a seat's own steps can match: matching chance's would let it guess the cards."""
    span = slice(step, step + len(texts))
    if step < 0 or table.actors[span] != [seat] * len(texts):
        return False
    try:
        return table.actions[span] == [table.game.parse_action(text) for text in texts]
    except IllegalAction:
        return False
