"""Chance's actions and their odds, made once: a first roll alone has 252."""

from mooove.games.cosmic_cows.actions import OPENINGS, ROLL, START
from mooove.games.cosmic_cows.board import Board, Phase
from mooove.games.cosmic_cows.dice import DICE, HANDFULS, chance_of


class Lottery:
    def __init__(self, chances: dict[int, float]) -> None:
        self.outcomes = list(chances.items())
        self.actions = list(chances)


def _throwing(dice: int) -> Lottery:
    thrown = (handful for handful, faces in enumerate(HANDFULS) if len(faces) == dice)
    return Lottery({ROLL + handful: chance_of(handful) for handful in thrown})


_OPENING = Lottery({START + place: 1 / len(OPENINGS) for place in range(len(OPENINGS))})
_AFTER_KEEPING = [_throwing(DICE - kept) for kept in range(DICE)]


def lottery(board: Board) -> Lottery:
    return _OPENING if board.phase == Phase.START else _AFTER_KEEPING[len(HANDFULS[board.dice])]
