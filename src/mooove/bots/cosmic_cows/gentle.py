"""Gentle Cosmic Cows, for children: collects matching dice, and seldom takes a cow back."""

from mooove.bots.cosmic_cows.casual import WINNING, pull_gain
from mooove.bots.policy import PolicyBot
from mooove.core.compiled import rule
from mooove.core.engine import Actions
from mooove.core.rng import Rng
from mooove.games.cosmic_cows.actions import KEEP, PASS, PULL
from mooove.games.cosmic_cows.board import Board, is_locked, landing, towards, zone_edge
from mooove.games.cosmic_cows.dice import NO_DICE, SIDES, count_of, how_many, keep_count, nth_keep
from mooove.games.cosmic_cows.pulls import MOST_COWS_A_PULL, PULLS, can_pull, nth_move
from mooove.games.cosmic_cows.view import View

CONTENT_WITH = 3
"""It stops rolling once it can pull this many spaces."""


@rule
def appeal(board: Board, beam: int, spaces: int) -> int:
    """The spaces that a cow would move; but one in the other player's Win Zone is left alone."""
    if is_locked(board, beam):
        return 0
    if -board.cows[beam] * towards(board.turn) >= zone_edge(board, beam):
        return -2 * spaces
    return abs(landing(board, beam, spaces) - board.cows[beam])


@rule
def nicest_pull(board: Board) -> tuple[int, int]:
    action, most = PASS, 0
    for pull in range(PULLS):
        if can_pull(board.dice, pull):
            if pull_gain(board, pull) == WINNING:
                return PULL + pull, CONTENT_WITH
            total = 0
            for index in range(MOST_COWS_A_PULL):
                beam, spaces = nth_move(board.dice, pull, index)
                total += appeal(board, beam, spaces)
            if action == PASS or total > most:
                action, most = PULL + pull, total
    return action, most


@rule
def matching_dice(board: Board) -> int:
    """The most dice of one number whose cow it would like to pull, if there are two or more."""
    best = NO_DICE
    for index in range(keep_count(board.dice)):
        kept = nth_keep(board.dice, index)
        for beam in range(SIDES):
            matching = count_of(kept, beam + 1) == how_many(kept) >= 2
            if matching and how_many(kept) > how_many(best) and appeal(board, beam, 1) > 0:
                best = kept
    return best


@rule
def gentle(view: View, legal: Actions, rng: Rng) -> int:
    board = view.board
    pull, spaces = nicest_pull(board)
    if board.rerolls == 0 or spaces >= CONTENT_WITH:
        return pull
    return KEEP + matching_dice(board)


class Gentle(PolicyBot):
    policy = gentle
