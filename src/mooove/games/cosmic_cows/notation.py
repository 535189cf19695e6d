"""Positions as text: the cows, whose turn it is, and the dice.

0,0,0,0,0,0,0,0,0 start              nobody has rolled for the first turn yet
0,2,-3,0,0,6,0,4,1 p2                p2 is about to roll, or has won
0,2,-3,0,0,6,0,4,1 p2 22456 1        p2 shows these dice and may reroll once more
0,2,-3,0,0,6,0,4,1 p2 keep 22 0      p2 is about to roll the other three, with no reroll after
"""

import re

from mooove.core.errors import InputError, quote
from mooove.games.cosmic_cows.actions import write_dice
from mooove.games.cosmic_cows.board import PLAYERS, REROLLS, Board, Phase, has_enough_cows
from mooove.games.cosmic_cows.dice import DICE, NO_DICE, handful_of
from mooove.games.cosmic_cows.options import CosmicCowsOptions, refuse_a_winning_lead, split_cows
from mooove.games.cosmic_cows.pulls import BEAMS


def write_position(board: Board) -> str:
    cows = ",".join(map(str, board.cows))
    if board.phase == Phase.START:
        return f"{cows} start"
    turn = f"{cows} p{board.turn + 1}"
    if board.phase == Phase.DECIDE:
        return f"{turn} {write_dice(board.dice)} {board.rerolls}"
    if board.rerolls < REROLLS:
        return f"{turn} keep {write_dice(board.dice)} {board.rerolls}"
    return turn


def read_position(options: CosmicCowsOptions, text: str) -> Board:
    cows_text = re.split(r"[a-z]", text.lower(), maxsplit=1)[0]
    turn, *rest = re.findall(r"[^\s,;:\[\]]+", text.lower()[len(cows_text) :]) or [""]
    board = options.board_with(_read_cows(cows_text))
    if turn not in ("p1", "p2", "start"):
        raise InputError(f"turn: the cows are followed by p1, p2 or start, not {quote(turn)}.")
    winners = [seat for seat in range(PLAYERS) if has_enough_cows(board, seat)]
    if len(winners) > 1:
        raise InputError("cows: both players cannot have won.")
    if winners and (rest or turn == "start"):
        raise InputError(f"cows: p{winners[0] + 1} has won, so nobody can be rolling.")
    if turn == "start":
        if rest:
            raise InputError("dice: there are none before the start.")
        refuse_a_winning_lead(board)
        return board
    board.turn = winners[0] if winners else int(turn[1]) - 1
    board.phase = Phase.OVER if winners else Phase.ROLL
    board.rerolls = REROLLS
    if rest[:1] == ["keep"]:
        board.dice, board.rerolls = _read_dice(rest[1:], range(DICE), REROLLS - 1)
    elif rest:
        board.phase = Phase.DECIDE
        board.dice, board.rerolls = _read_dice(rest, range(DICE, DICE + 1), REROLLS)
    return board


def _read_cows(text: str) -> list[int]:
    places = split_cows(text)
    if len(places) != BEAMS or not all(re.fullmatch(r"[-+]?[0-9]{1,9}", p) for p in places):
        raise InputError(
            f"cows: a position begins with nine whole numbers, not {quote(text.strip())}."
        )
    return [int(place) for place in places]


def _read_dice(words: list[str], sizes: range, most_rerolls: int) -> tuple[int, int]:
    lacks_rerolls = DICE in sizes and len(words) == len("".join(words)) == DICE
    if len(words) < 2 or lacks_rerolls:
        raise InputError(
            f"dice: give the dice and then the rerolls left, as in '22456 1', "
            f"not {quote(' '.join(words))}."
        )
    dice, rerolls = "".join(words[:-1]), words[-1]
    faces = "" if dice == "none" else dice
    if len(faces) not in sizes or not set(faces) <= set("123456"):
        wanted = "five faces" if DICE in sizes else "'none' or up to four faces"
        raise InputError(f"dice: must be {wanted} from 1 to 6, not {quote(dice)}.")
    if rerolls not in map(str, range(most_rerolls + 1)):
        raise InputError(f"rerolls: must be 0 to {most_rerolls}, not {quote(rerolls)}.")
    return handful_of(map(int, faces)) if faces else NO_DICE, int(rerolls)
