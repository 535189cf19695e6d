from itertools import product

import numpy as np
import pytest

from mooove.core.compiled import compiled
from mooove.core.engine import CHANCE, OVER
from mooove.solver.analyst import Analyst
from mooove.solver.dice_tables import RESULT_COUNT, STEPS
from mooove.solver.index import Index
from mooove.solver.layout import Layout
from mooove.solver.positions import MIRROR, OneTurnDeeper, successors
from mooove.solver.simd import LANES, aligned_zeros, load, store
from mooove.solver.solving import solve
from mooove.solver.stored_turn import CERTAIN, WIDTH, play_turns
from mooove.solver.turn import turn_values
from solver.helpers import (
    after,
    game_on,
    ignore,
    solved,
    states_of_a_game,
    turn_by_the_rules,
    unfinished_positions,
    view_of,
)

SMALL = Layout(2, 1, 3)
LOCKED = Layout(2, 2, 2, lock_in=True)
ODD_BOARDS = [Layout(1, 1, 5), Layout(1, 1, 9), Layout(2, 2, 3), Layout(2, 1, 2), Layout(3, 1, 1)]


def every_position(layout):
    cows = np.array(list(product(*(range(-end, end + 1) for end in layout.ends))), np.int8)
    return cows[~layout.ended(cows)]


def test_a_turn_has_69_results():
    assert RESULT_COUNT == 69


def test_playing_only_for_five_of_a_kind_gets_it_as_often_as_in_yahtzee():
    only_super = (STEPS[:, 8] == 1).astype(np.float32)
    assert turn_values(only_super[np.newaxis])[0] == pytest.approx(347_897 / 7_558_272, abs=1e-6)


@pytest.mark.parametrize(
    ("layout", "millions"), [(Layout(4, 2, 3), 24), (Layout(5, 2, 3), 167), (Layout(8, 3, 3), 5668)]
)
def test_positions_are_counted_after_both_halvings(layout, millions):
    assert round(Index(layout).positions / 1e6) == millions


@pytest.mark.parametrize("layout", [Layout(1, 1, 2), Layout(1, 1, 5), Layout(2, 2, 3)])
def test_only_mirror_images_share_a_place_in_the_table(layout):
    index = Index(layout)
    cows = every_position(layout)
    places = index.find(cows)
    own_mirrors = (cows == cows[:, MIRROR]).all(axis=1).sum()
    assert (places == index.find(cows[:, MIRROR])).all()
    assert len(set(places)) == index.positions == (len(cows) + own_mirrors) // 2
    assert places.max() == index.length - 1


def test_the_first_player_wins_as_often_as_the_c_peer_finds():
    start = game_on(SMALL).new_state().view(None)
    assert Analyst(solved(SMALL)).first_player_wins(start) == pytest.approx(0.77261, abs=1e-4)


@pytest.mark.parametrize("layout", [SMALL, Layout(1, 1, 5, lock_in=True)])
def test_values_agree_with_a_turn_played_through_the_engine(layout):
    table = solved(layout)
    positions = unfinished_positions(layout, 2)
    by_the_rules = [turn_by_the_rules(game_on(layout), cows, table) for cows in positions]
    assert table.win_chances(positions) == pytest.approx(by_the_rules, abs=1e-4)
    assert OneTurnDeeper(table).win_chances(positions) == pytest.approx(by_the_rules, abs=2e-6)


@pytest.mark.parametrize("layout", [SMALL, LOCKED, *ODD_BOARDS])
def test_every_kind_of_board_settles_on_its_own_one_turn_values(layout):
    table, positions = solved(layout), unfinished_positions(layout, 500)
    deeper = OneTurnDeeper(table).win_chances(positions)
    assert table.win_chances(positions) == pytest.approx(deeper, abs=1e-4)


def test_rounding_to_16_bits_does_not_add_up_over_a_long_game():
    layout = Layout(1, 1, 6)
    table, cows = solved(layout), every_position(layout)
    places, first = np.unique(table.index.find(cows), return_index=True)
    following = table.index.find(successors(layout, cows[first])[0].reshape(-1, 9))
    unrounded = table.values.astype(np.float32) / 0xFFFF
    for _ in range(100):
        turns = turn_values(1 - unrounded[following].reshape(len(places), -1))
        unrounded[places] += 0.8 * (turns - unrounded[places])
    assert np.abs(table.values - 0xFFFF * unrounded).max() < 2.5


def test_several_threads_find_the_same_values():
    together = solve(SMALL, None, None, 3, ignore)
    assert np.abs(together.values.astype(int) - solved(SMALL).values).max() <= 10


@pytest.mark.parametrize(
    "options", [{}, {"opening_rerolls": 0, "cows": "1,0,0,-2,0,0,0,0,1", "second_player_lead": 1}]
)
def test_every_moment_is_worth_its_best_action_or_its_mean_roll(options):
    analyst = Analyst(solved(SMALL))

    def chance(state, seat=0):
        return analyst.win_chance(state.view(None), seat)

    for state in states_of_a_game(game_on(SMALL, **options), analyst.best_action, seed=3):
        assert chance(state) + chance(state, 1) == pytest.approx(1)
        if state.to_act == OVER:
            assert chance(state) == (state.outcome().winners == [0])
        elif state.to_act == CHANCE:
            mean = sum(p * chance(after(state, a)) for a, p in state.chance_outcomes())
            assert chance(state) == pytest.approx(mean, abs=1e-6)
        else:
            mover = state.to_act
            values = analyst.action_values(state.view(mover))
            assert chance(state, mover) == pytest.approx(max(values.values()), abs=1e-6)
            next_moments = {a: chance(after(state, a), mover) for a in state.legal_actions()}
            assert values == pytest.approx(next_moments, abs=1e-4)
            assert analyst.action_values(state.view(1 - mover)) == {}


def test_a_win_is_taken_at_once_even_when_a_reroll_cannot_lose_it():
    game = game_on(SMALL)
    action = Analyst(solved(SMALL)).best_action(view_of(game, "2,2,0,0,0,0,0,0,0 p1 13335 2"))
    assert game.action_text(action) == "pull sets"


@compiled
def copy_lanes(array, row, column):
    store(array, 0, 0, load(array, row, column))


def test_lanes_are_checked_against_the_bounds_of_their_array():
    array = aligned_zeros(2, LANES + 1)
    array[1] = range(LANES + 1)
    copy_lanes(array, 1, 1)
    assert list(array[0, :LANES]) == list(range(1, LANES + 1))
    for row, column in ((2, 0), (0, 2), (-1, 0), (0, -1)):
        with pytest.raises(IndexError):
            copy_lanes(array, row, column)


@compiled
def play_stored_turns(theirs, worth):
    play_turns(theirs, worth, 0)


def test_a_turn_in_16_bits_is_within_a_unit_of_the_exact_one():
    rng, worth = np.random.default_rng(1), np.zeros(WIDTH, np.float32)
    theirs = rng.integers(0, CERTAIN + 1, (RESULT_COUNT, WIDTH), np.uint16)
    theirs[:, :3] = 0, 20_000, CERTAIN
    play_stored_turns(theirs, worth)
    assert worth == pytest.approx(turn_values((CERTAIN - theirs.T).astype(np.float32)), abs=1)
    assert worth[:3] == pytest.approx([CERTAIN, CERTAIN - 20_000, 0], abs=0.02)
