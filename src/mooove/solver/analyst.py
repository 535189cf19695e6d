"""Win chances for every moment of a game, from the exact turn over a judge of positions."""

import numpy as np

from mooove.core.view import View
from mooove.games.cosmic_cows.actions import KEEP
from mooove.games.cosmic_cows.board import PLAYERS, Board, Phase, landing_of_lead, towards
from mooove.games.cosmic_cows.dice import NO_DICE
from mooove.games.cosmic_cows.pulls import CHANCE_BEAM
from mooove.solver.dice_tables import RESULT_OF
from mooove.solver.positions import Judge, result_values
from mooove.solver.simd import Floats
from mooove.solver.turn import hand_values


class Analyst:
    """Within a turn its figures agree: a position is worth its best action, or its mean roll.

    A pull is worth what the position after it is, but for the judge's own error.
    """

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self._last_turn: dict[tuple[int, ...], tuple[Floats, Floats]] = {}

    def win_chance(self, view: View, seat: int) -> float:
        """A seat's chance in any phase of the game, from any view of it."""
        board: Board = view.struct.board
        if board.phase == Phase.OVER:
            return float(board.turn == seat)
        if board.phase == Phase.START:
            return (1 + self._starting(board, seat) - self._starting(board, 1 - seat)) / 2
        _, hands = self._turn(board, board.turn)
        chance = float(hands[board.rerolls, board.dice])
        return chance if seat == board.turn else 1 - chance

    def first_player_wins(self, view: View) -> float:
        """Before the start: the chance of whoever wins the opening roll."""
        return sum(self._starting(view.struct.board, seat) for seat in range(PLAYERS)) / PLAYERS

    def action_values(self, view: View) -> dict[int, float]:
        """The viewer's win chance after each of their legal actions."""
        board: Board = view.struct.board
        legal = view.legal_actions()
        if not legal:
            return {}
        results, hands = self._turn(board, board.turn)
        endings = RESULT_OF[board.dice]
        return {
            action: float(
                results[endings[action]]
                if action in endings
                else hands[board.rerolls - 1, action - KEEP]
            )
            for action in legal
        }

    def best_action(self, view: View) -> int:
        """Of equal actions the last, so that a pull comes before a pointless reroll."""
        values = self.action_values(view)
        return max(reversed(values), key=values.__getitem__)

    def result_values(self, board: Board) -> Floats:
        """The mover's win chance after each result of this turn."""
        return self._turn(board, board.turn)[0]

    def _starting(self, board: Board, seat: int) -> float:
        _, hands = self._turn(board, seat)
        return float(hands[board.rerolls, NO_DICE])

    def _turn(self, board: Board, mover: int) -> tuple[Floats, Floats]:
        """The values of results and of hands, which serve for all of one turn."""
        places = board.cows[:]
        if board.phase == Phase.START:
            places[CHANCE_BEAM] = landing_of_lead(board, 1 - mover)
        cows = tuple(place * towards(mover) for place in places)
        turn = self._last_turn.get(cows)
        if turn is None:
            results = result_values(self.judge, np.array([cows], np.int8))[0]
            turn = results, np.minimum(hand_values(results), 1)
            self._last_turn = {cows: turn}
        return turn
