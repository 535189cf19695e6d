"""The rules of play: who starts, then roll, keep and pull."""

from enum import IntEnum

from mooove.core.compiled import rule
from mooove.core.engine import CHANCE, OVER, Actions, offer
from mooove.core.events import tell
from mooove.core.rng import Rng, below
from mooove.games.cosmic_cows.actions import KEEP, OPENINGS, PASS, PULL, ROLL, START
from mooove.games.cosmic_cows.board import (
    REROLLS,
    Board,
    Phase,
    State,
    cows_in_zone,
    has_enough_cows,
    is_locked,
    landing,
    landing_of_lead,
)
from mooove.games.cosmic_cows.dice import (
    DICE,
    NO_DICE,
    contains,
    how_many,
    joined,
    keep_count,
    nth_keep,
    throw,
    throw_at,
)
from mooove.games.cosmic_cows.pulls import CHANCE_BEAM, MOST_COWS_A_PULL, PULLS, can_pull, nth_move


class Why(IntEnum):
    OK = 0
    GAME_OVER = 1
    NOT_STARTED = 2
    ROLL_FIRST = 3
    WRONG_DICE_COUNT = 4
    NOT_CHANCES_TURN = 5
    NO_REROLLS = 6
    DICE_NOT_SHOWING = 7
    DICE_DO_NOT_FIT = 8
    MUST_REROLL_OR_PULL = 9
    MUST_PULL = 10


class Told(IntEnum):
    STARTED = 0
    ROLLED = 1
    KEPT = 2
    PULLED = 3
    PASSED = 4
    TURN = 5
    WON = 6
    LOCKED = 7
    GOT_LEAD = 8


@rule
def to_act(state: State) -> int:
    if state.board.phase == Phase.DECIDE:
        return state.board.turn
    return OVER if state.board.phase == Phase.OVER else CHANCE


@rule
def has_won(state: State, seat: int) -> bool:
    return state.board.phase == Phase.OVER and state.board.turn == seat


@rule
def score(state: State, seat: int) -> int:
    return cows_in_zone(state.board, seat)


@rule
def dice_to_throw(board: Board) -> int:
    return DICE - how_many(board.dice)


@rule
def why_not(state: State, action: int) -> Why:
    board = state.board
    if board.phase == Phase.OVER:
        return Why.GAME_OVER
    if board.phase == Phase.START:
        return Why.OK if START <= action <= ROLL else Why.NOT_STARTED
    if board.phase == Phase.ROLL:
        return why_not_roll(board, action - ROLL) if action > ROLL else Why.ROLL_FIRST
    if action < PULL:
        return why_not_keep(board, action - KEEP)
    if action < PASS:
        return why_not_pull(board, action - PULL)
    return why_not_pass(board) if action == PASS else Why.NOT_CHANCES_TURN


@rule
def why_not_roll(board: Board, thrown: int) -> Why:
    return Why.OK if how_many(thrown) == dice_to_throw(board) else Why.WRONG_DICE_COUNT


@rule
def why_not_reroll(board: Board) -> Why:
    return Why.OK if board.rerolls > 0 else Why.NO_REROLLS


@rule
def why_not_keep(board: Board, kept: int) -> Why:
    if why_not_reroll(board) != Why.OK:
        return why_not_reroll(board)
    return Why.OK if contains(board.dice, kept) else Why.DICE_NOT_SHOWING


@rule
def why_not_pull(board: Board, pull: int) -> Why:
    return Why.OK if can_pull(board.dice, pull) else Why.DICE_DO_NOT_FIT


@rule
def why_not_pass(board: Board) -> Why:
    if board.rerolls > 0:
        return Why.MUST_REROLL_OR_PULL
    for pull in range(PULLS):
        if can_pull(board.dice, pull):
            return Why.MUST_PULL
    return Why.OK


@rule
def offer_legal(state: State, legal: Actions) -> None:
    board, legal.count = state.board, 0
    if why_not_reroll(board) == Why.OK:
        # Copying the whole row is quicker than a loop whose end the processor must guess.
        roll = board.dice
        for index in range(2**DICE):
            legal.items[index] = KEEP + nth_keep(roll, index)
        legal.count = keep_count(roll)
    for pull in range(PULLS):
        if why_not_pull(board, pull) == Why.OK:
            offer(legal, PULL + pull)
    if why_not_pass(board) == Why.OK:
        offer(legal, PASS)


@rule
def random_outcome(state: State, rng: Rng) -> int:
    if state.board.phase == Phase.START:
        return START + below(rng, len(OPENINGS))
    return ROLL + throw(rng, dice_to_throw(state.board))


@rule
def outcome_at(state: State, fraction: float) -> int:
    if state.board.phase == Phase.START:
        return START + int(fraction * len(OPENINGS))
    return ROLL + throw_at(fraction, dice_to_throw(state.board))


@rule
def apply(state: State, action: int) -> None:
    state.log.count = 0
    if action > ROLL:
        roll_dice(state, action - ROLL)
    elif action < PULL:
        keep_dice(state, action - KEEP)
    elif action < PASS:
        pull_cows(state, action - PULL)
    elif action == PASS:
        tell(state.log, Told.PASSED, state.board.turn)
        end_turn(state)
    else:
        start(state, action - START)


@rule
def start(state: State, opening: int) -> None:
    first_die, second_die = OPENINGS[opening]
    state.board.turn = 0 if first_die > second_die else 1
    state.board.phase = Phase.ROLL
    tell(state.log, Told.STARTED, state.board.turn, first_die, second_die)
    give_lead(state, 1 - state.board.turn)
    tell(state.log, Told.TURN, state.board.turn)


@rule
def give_lead(state: State, second: int) -> None:
    place = landing_of_lead(state.board, second)
    if place != state.board.cows[CHANCE_BEAM]:
        tell(state.log, Told.GOT_LEAD, second, CHANCE_BEAM, state.board.cows[CHANCE_BEAM])
        move_cow(state, second, CHANCE_BEAM, place)


@rule
def move_cow(state: State, seat: int, beam: int, place: int) -> None:
    was_free = not is_locked(state.board, beam)
    state.board.cows[beam] = place
    if was_free and is_locked(state.board, beam):
        tell(state.log, Told.LOCKED, seat, beam)


@rule
def roll_dice(state: State, thrown: int) -> None:
    board = state.board
    board.dice = joined(board.dice, thrown)
    board.phase = Phase.DECIDE
    tell(state.log, Told.ROLLED, board.turn, thrown, board.dice)


@rule
def keep_dice(state: State, kept: int) -> None:
    board = state.board
    board.dice = kept
    board.rerolls -= 1
    board.phase = Phase.ROLL
    tell(state.log, Told.KEPT, board.turn, kept)


@rule
def pull_cows(state: State, pull: int) -> None:
    board = state.board
    for index in range(MOST_COWS_A_PULL):
        beam, spaces = nth_move(board.dice, pull, index)
        if spaces > 0:
            tell(state.log, Told.PULLED, board.turn, board.dice, pull, beam, board.cows[beam])
            move_cow(state, board.turn, beam, landing(board, beam, spaces))
    end_turn(state)


@rule
def end_turn(state: State) -> None:
    board = state.board
    board.dice = NO_DICE
    board.rerolls = REROLLS
    if has_enough_cows(board, board.turn):
        board.phase = Phase.OVER
        tell(state.log, Told.WON, board.turn)
    else:
        board.turn = 1 - board.turn
        board.phase = Phase.ROLL
        tell(state.log, Told.TURN, board.turn)
