"""Cosmic Cows, put together."""

from collections.abc import Sequence
from typing import Any

from mooove.core.engine import Engine, Rules
from mooove.core.events import Event
from mooove.core.ruleset import Ruleset
from mooove.games.cosmic_cows import actions, drawing, notation, turn, view, words
from mooove.games.cosmic_cows.board import Board, State
from mooove.games.cosmic_cows.menu import CosmicCowsMenu
from mooove.games.cosmic_cows.odds import lottery
from mooove.games.cosmic_cows.options import CosmicCowsOptions


class CosmicCows(Ruleset[CosmicCowsOptions, State, view.View]):
    name = "cosmic-cows"
    title = "Cosmic Cows"
    credit = "by Maureen Hiron, published by Playroom Entertainment"
    revision = 1
    has_secrets = False
    options_class = CosmicCowsOptions
    view_class = view.View
    observation_class = view.Observation
    menu_class = CosmicCowsMenu
    engine = Engine(
        Rules(
            to_act=turn.to_act,
            why_not=turn.why_not,
            offer_legal=turn.offer_legal,
            apply=turn.apply,
            random_outcome=turn.random_outcome,
            outcome_at=turn.outcome_at,
            has_won=turn.has_won,
            score=turn.score,
            look=view.look,
            sample=view.sample,
            encode=view.encode,
        )
    )

    tidy_action = staticmethod(actions.with_dice_in_order)
    refusal = staticmethod(words.refusal)
    narrate = staticmethod(words.narrate)
    draw = staticmethod(drawing.draw)

    def action_texts(self) -> Sequence[str]:
        return actions.ACTION_TEXTS

    def new_state(self) -> State:
        return _state_of(self.options.board_with(self.options.cows))

    def read_position(self, text: str) -> State:
        return _state_of(notation.read_position(self.options, text))

    def write_position(self, state: State) -> str:
        return notation.write_position(state.board)

    def chance_outcomes(self, state: State) -> list[tuple[int, float]]:
        return lottery(state.board).outcomes.copy()

    def chance_actions(self, state: State) -> list[int]:
        return lottery(state.board).actions.copy()

    def events(self, state: State, seat: int | None) -> list[Event]:
        return view.events(state)

    def mid_gesture(self, seen: view.View) -> bool:
        return False

    def describe(self, seen: view.View) -> dict[str, Any]:
        return view.describe(seen.board)


def _state_of(board: Board) -> State:
    state = State()
    state.board = board
    return state


RULESET = CosmicCows
