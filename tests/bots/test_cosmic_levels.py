import pytest
from solver.helpers import game_on, solved, states_of_a_game, view_of

from mooove.bots import load_bot, play
from mooove.bots.cosmic_cows.perfect import Perfect
from mooove.bots.cosmic_cows.weights import weights_for
from mooove.core.errors import InputError
from mooove.games import load
from mooove.solver.layout import Layout
from mooove.solver.table import Table, Work

SMALL = Layout(2, 1, 3)


def win_rate(game, bot, opponent, games):
    wins = sum(
        seat in play(game, players, seed).outcome().winners
        for seed in range(games // 2)
        for seat, players in enumerate(([bot, opponent], [opponent, bot]))
    )
    return wins / games


@pytest.mark.parametrize("preset", ["standard", "quick"])
def test_gentle_beats_random_and_loses_to_casual(preset):
    game = load("cosmic-cows", preset=preset)
    assert win_rate(game, "gentle", "random", 200) >= 0.65
    assert win_rate(game, "gentle", "casual", 200) <= 0.30


@pytest.mark.parametrize(
    ("position", "action"),
    [
        ("0,0,0,0,0,0,0,0,0 p1 12446 2", "keep 44"),
        ("0,0,0,0,0,0,0,0,0 p1 14446 2", "pull sets"),
        ("0,0,0,0,0,0,0,0,0 p2 12345 1", "pull straight"),
        ("0,0,0,0,0,0,0,0,0 p1 12456 0", "pass"),
        ("0,0,0,8,0,0,0,0,0 p1 14446 2", "keep none"),
        ("0,0,0,-6,0,0,0,0,0 p1 14446 2", "keep none"),
        ("0,0,0,0,0,6,0,0,0 p2 46666 0", "pull chance"),
        ("6,6,0,4,0,0,0,0,0 p1 12344 2", "pull sets"),
    ],
)
def test_gentle_is_sensible_and_leaves_your_cows_alone(position, action):
    game = load("cosmic-cows")
    assert game.action_text(load_bot("gentle").choose(view_of(game, position))) == action


def test_gentle_takes_cows_back_far_less_often_than_casual():
    def share_of_turns(level):
        turns = taken_back = 0
        for seed in range(30):
            before = [0, 0]
            for state in states_of_a_game(load("cosmic-cows"), load_bot(level).choose, seed):
                if any(event.code == "turn" for event in state.events(None)):
                    scores = state.view(None).to_json()["scores"]
                    turns += any(before)
                    taken_back += any(now < then for now, then in zip(scores, before, strict=True))
                    before = scores
        return taken_back / turns

    assert share_of_turns("gentle") < 0.05 < share_of_turns("casual") / 3


def test_perfect_beats_casual_on_its_own_board_and_refuses_others(tmp_path):
    solved(SMALL).save(tmp_path / "small.table")
    perfect = Perfect(tmp_path / "small.table")
    assert win_rate(game_on(SMALL, opening_rerolls=0), perfect, "casual", 200) > 0.55
    with pytest.raises(InputError, match="not for reach 8"):
        perfect.choose(view_of(load("cosmic-cows"), "0,0,0,0,0,0,0,0,0 p1 12446 2"))
    with pytest.raises(InputError, match="not for long-cow"):
        perfect.check(load("long-cow"))


def test_a_table_or_weights_serve_only_their_own_side_of_lock_in(tmp_path):
    free, locked = Layout(1, 1, 3), Layout(1, 1, 3, lock_in=True)
    for own, other in ((free, locked), (locked, free)):
        solved(own).save(tmp_path / "a.table")
        Perfect(tmp_path / "a.table").check(game_on(own))
        with pytest.raises(InputError, match=f"not for {other}"):
            Perfect(tmp_path / "a.table").check(game_on(other))
    standard, house = (weights_for(load("cosmic-cows", lock_in=on)) for on in (False, True))
    assert standard.own_file != house.own_file
    for own, other in ((standard, house), (house, standard)):
        own.read(own.shipped_file)
        with pytest.raises(InputError, match="another board"):
            other.read(own.shipped_file)


def test_perfect_needs_a_finished_table(tmp_path):
    with pytest.raises(InputError, match="half"):
        Perfect(tmp_path / "half")
    Table(solved(SMALL).index, solved(SMALL).values, Work()).save(tmp_path / "half")
    with pytest.raises(InputError, match="unfinished"):
        Perfect(tmp_path / "half")
