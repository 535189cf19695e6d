"""Casual Cosmic Cows: pulls the cow that matters most, and rerolls for more of the same."""

from mooove.bots.policy import PolicyBot
from mooove.core.compiled import rule
from mooove.core.engine import Actions
from mooove.core.rng import Rng
from mooove.games.cosmic_cows.actions import KEEP, PASS, PULL
from mooove.games.cosmic_cows.board import (
    Board,
    cows_in_zone,
    landing,
    locks_at,
    towards,
    zone_edge,
)
from mooove.games.cosmic_cows.dice import DICE, FACES, NO_DICE, SIDES, count_of, handful_of
from mooove.games.cosmic_cows.pulls import LARGE, MOST_COWS_A_PULL, PULLS, can_pull, nth_move
from mooove.games.cosmic_cows.view import View

ZONE_BONUS = 3.0
LOCK_BONUS = 3.0
WINNING = 100.0
GOOD_ENOUGH = 3.5
HOPE = 0.6
"""How much a cow's further spaces count, while they still have to be rolled."""

_MATCHING = tuple(tuple(handful_of([face] * count) for count in range(DICE)) for face in FACES)


@rule
def worth(board: Board, beam: int, place: int) -> float:
    """Spaces count for more the nearer the cow is to either saucer, and a zone for more still."""
    edge = zone_edge(board, beam)
    distance = abs(place)
    value = min(distance, edge) * (1 + 0.25 * min(distance, edge) / edge)
    if distance >= edge:
        value += ZONE_BONUS + 0.3 * (distance - edge)
    if locks_at(board, beam, place):
        value += LOCK_BONUS
    return value if place * towards(board.turn) > 0 else -value


@rule
def gain(board: Board, beam: int, spaces: int) -> float:
    after = landing(board, beam, spaces)
    return worth(board, beam, after) - worth(board, beam, board.cows[beam])


@rule
def enters_zone(board: Board, beam: int, spaces: int) -> bool:
    direction, edge = towards(board.turn), zone_edge(board, beam)
    return board.cows[beam] * direction < edge <= landing(board, beam, spaces) * direction


@rule
def pull_gain(board: Board, pull: int) -> float:
    total, cows = 0.0, cows_in_zone(board, board.turn)
    for index in range(MOST_COWS_A_PULL):
        beam, spaces = nth_move(board.dice, pull, index)
        total += gain(board, beam, spaces)
        cows += enters_zone(board, beam, spaces)
    return WINNING if cows >= board.cows_to_win else total


@rule
def best_pull(board: Board) -> tuple[int, float]:
    action, most = PASS, -1.0
    for pull in range(PULLS):
        if can_pull(board.dice, pull) and pull_gain(board, pull) > most:
            action, most = PULL + pull, pull_gain(board, pull)
    return action, most


@rule
def best_keep(board: Board) -> tuple[int, float]:
    """Keep every die of one number, in the hope of one more."""
    kept, most = NO_DICE, 0.0
    for beam in range(SIDES):
        count = min(count_of(board.dice, beam + 1), DICE - 1)
        in_hand = gain(board, beam, count) if count >= 2 else 0.0
        hoped = in_hand + HOPE * (gain(board, beam, min(count + 1, LARGE)) - in_hand)
        if count > 0 and hoped > most:
            kept, most = _MATCHING[beam][count], hoped
    return KEEP + kept, most


@rule
def casual(view: View, legal: Actions, rng: Rng) -> int:
    board = view.board
    pull, sure = best_pull(board)
    if board.rerolls == 0:
        return pull
    keep, hoped = best_keep(board)
    return pull if sure > hoped and sure >= GOOD_ENOUGH else keep


class Casual(PolicyBot):
    policy = casual
