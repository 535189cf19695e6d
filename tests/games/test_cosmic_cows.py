"""Each rule and ruling of Cosmic Cows, as a position."""

import random
from collections import Counter

import pytest

import mooove
from games.helpers import after, legal, odds, refusal

CENTRE = "0,0,0,0,0,0,0,0,0"


def at(position, **options):
    return mooove.load("cosmic-cows", **options).parse_position(position)


def pulled(position, pull):
    return after(at(position), f"pull {pull}").position()


def test_cows_start_in_the_centre():
    assert mooove.load("cosmic-cows").new_state().position() == f"{CENTRE} start"


@pytest.mark.parametrize(("dice", "starter"), [("5 3", "p1"), ("1 2", "p2")])
def test_the_higher_die_starts(dice, starter):
    assert after(at(f"{CENTRE} start"), f"start {dice}").position() == f"{CENTRE} {starter}"


def test_ruling_a_tie_for_the_start_is_rolled_again():
    openings = odds(at(f"{CENTRE} start"))
    assert len(openings) == 30
    assert set(openings.values()) == {1 / 30}
    assert "start 4 4" not in openings


def test_a_turn_begins_with_five_dice():
    rolls = odds(at(f"{CENTRE} p1"))
    assert len(rolls) == 252
    assert rolls["roll 11111"] == pytest.approx(1 / 7776)
    assert rolls["roll 22456"] == pytest.approx(60 / 7776)
    assert rolls["roll 12345"] == pytest.approx(120 / 7776)


def test_only_the_dice_that_are_not_kept_are_thrown():
    state = after(at(f"{CENTRE} p1 22456 2"), "keep 224")
    assert odds(state)["roll 16"] == pytest.approx(2 / 36)
    assert refusal(state, "roll 123") == "This roll is of 2 dice."
    assert after(state, "roll 16").position() == f"{CENTRE} p1 12246 1"


def test_drawn_rolls_follow_the_odds():
    state, rng = at(f"{CENTRE} p1 keep 224 1"), random.Random(1)
    drawn = Counter(state.random_outcome(rng) for _ in range(36_000))
    for action, chance in state.chance_outcomes():
        assert drawn[action] == pytest.approx(36_000 * chance, rel=0.12)


def test_any_dice_but_all_five_may_be_kept_and_equal_dice_are_not_told_apart():
    state = at(f"{CENTRE} p1 22226 1")
    kept = ["none", "2", "6", "22", "26", "222", "226", "2222", "2226"]
    assert legal(state, "keep") == {f"keep {dice}" for dice in kept}
    assert refusal(state, "keep 22226") == "Keep at most four dice. To stop rolling, pull."
    assert refusal(state, "keep 66") == "You can only keep dice that are showing."


def test_a_die_kept_earlier_may_be_rolled_again():
    state = after(at(f"{CENTRE} p1 22456 2"), "keep 22, roll 555, keep 555, roll 56")
    assert state.position() == f"{CENTRE} p1 55556 0"


def test_there_are_two_rerolls_at_most():
    assert refusal(at(f"{CENTRE} p1 22456 0"), "keep 22") == "You have no rerolls left."


def test_you_may_stop_and_pull_after_any_roll():
    assert all("pull sets" in legal(at(f"{CENTRE} p1 22456 {left}")) for left in range(3))


def test_dice_are_read_in_any_order():
    state = after(at(f"{CENTRE} p1 65242 1"), "keep 6 2, roll 513")
    assert state.position() == f"{CENTRE} p1 12356 0"


@pytest.mark.parametrize(
    ("dice", "cows"),
    [
        ("22456", "0,2,0,0,0,0"),
        ("13336", "0,0,3,0,0,0"),
        ("16666", "0,0,0,0,0,4"),
        ("11355", "2,0,0,0,2,0"),
        ("22444", "0,2,0,3,0,0"),
    ],
)
def test_sets_pull_each_matching_number(dice, cows):
    assert pulled(f"{CENTRE} p1 {dice} 0", "sets") == f"{cows},0,0,0 p2"


def test_a_pull_is_towards_the_puller():
    assert pulled(f"{CENTRE} p2 22456 0", "sets") == "0,-2,0,0,0,0,0,0,0 p1"


@pytest.mark.parametrize(
    ("dice", "spaces"), [("12346", 3), ("23455", 3), ("13456", 3), ("12345", 4), ("23456", 4)]
)
def test_a_straight_is_four_or_five_in_a_row(dice, spaces):
    assert pulled(f"{CENTRE} p1 {dice} 0", "straight") == f"0,0,0,0,0,0,{spaces},0,0 p2"


def test_three_in_a_row_is_no_straight():
    assert "four or five" in refusal(at(f"{CENTRE} p1 12356 0"), "pull straight")


@pytest.mark.parametrize(
    ("dice", "spaces"),
    [
        *[("11111", 4), ("11223", 4), ("11224", 3), ("11244", 3)],
        *[("34556", 3), ("44566", 3), ("45566", 4), ("66666", 4)],
    ],
)
def test_chance_is_a_low_or_high_total(dice, spaces):
    assert pulled(f"{CENTRE} p1 {dice} 0", "chance") == f"0,0,0,0,0,0,0,{spaces},0 p2"


@pytest.mark.parametrize("dice", ["11245", "24556"])
def test_totals_from_13_to_22_are_no_chance(dice):
    assert legal(at(f"{CENTRE} p1 {dice} 0")) == {"pull sets"}


@pytest.mark.parametrize(("before", "afterwards"), [(0, 1), (-1, 0), (1, 1)])
def test_five_of_a_kind_moves_the_super_cow_one_space(before, afterwards):
    cows = "0,0,0,0,0,0,0,0"
    assert pulled(f"{cows},{before} p1 33333 2", "super") == f"{cows},{afterwards} p2"


def test_ruling_one_pull_a_turn():
    state = at(f"{CENTRE} p1 12344 0")
    assert legal(state) == {"pull sets", "pull straight"}
    assert after(state, "pull straight").position() == "0,0,0,0,0,0,3,0,0 p2"


def test_ruling_five_of_a_kind_may_be_four_of_a_kind_or_chance():
    assert legal(at(f"{CENTRE} p1 55555 0")) == {"pull sets", "pull chance", "pull super"}
    assert legal(at(f"{CENTRE} p1 33333 0")) == {"pull sets", "pull super"}
    assert pulled(f"{CENTRE} p1 33333 0", "sets") == "0,0,4,0,0,0,0,0,0 p2"


def test_ruling_a_pull_past_the_last_space_stops_there():
    assert pulled("0,-7,0,0,0,0,0,0,0 p2 22226 0", "sets") == "0,-8,0,0,0,0,0,0,0 p1"


def test_ruling_a_pull_is_legal_when_its_cow_can_come_no_closer():
    assert legal(at("0,8,0,0,0,0,0,0,0 p1 22456 0")) == {"pull sets"}


def test_ruling_you_pass_only_with_no_reroll_and_no_pull():
    assert "reroll left" in refusal(at(f"{CENTRE} p1 12356 1"), "pass")
    assert "can pull" in refusal(at(f"{CENTRE} p1 22456 0"), "pass")
    stuck = at(f"{CENTRE} p1 12356 0")
    assert legal(stuck) == {"pass"}
    assert after(stuck, "pass").position() == f"{CENTRE} p2"


def test_a_cow_can_be_pulled_back_out_of_a_win_zone():
    state = after(at("0,-6,-6,0,0,0,0,0,0 p1 22456 0"), "pull sets")
    assert state.view(None).to_json()["scores"] == [0, 1]


def test_the_win_zone_is_the_last_three_spaces():
    assert after(at("6,3,8,0,0,0,0,0,0 p1 22456 0"), "pull sets").outcome() is None
    assert after(at("6,4,8,0,0,0,0,0,0 p1 22456 0"), "pull sets").outcome().winners == [0]


def test_three_cows_in_the_zone_win_at_once():
    state = after(at("-6,-6,-5,7,0,0,0,0,0 p2 33456 2"), "pull sets")
    assert (state.to_act, state.legal_actions()) == (mooove.OVER, [])
    assert state.position() == "-6,-6,-7,7,0,0,0,0,0 p2"
    assert state.outcome() == mooove.Outcome(winners=[1], scores=[1, 3])


def test_the_super_cow_counts_towards_a_win():
    assert after(at("6,6,0,0,0,0,0,0,0 p1 44444 0"), "pull super").outcome().winners == [0]


def test_a_pull_may_bring_in_more_cows_than_are_needed():
    assert after(at("6,6,4,4,0,0,0,0,0 p1 33446 0"), "pull sets").outcome().scores == [4, 0]


def test_option_reach_zone_and_cows_to_win():
    state = at("0,1,0,0,0,0,0,0,0 p1 22226 0", reach=4, zone=1, cows_to_win=1)
    assert after(state, "pull sets").position() == "0,4,0,0,0,0,0,0,0 p1"
    assert state.outcome().winners == [0]


def test_option_zone_never_takes_in_the_centre():
    state = mooove.load("cosmic-cows", reach=3, zone=3).new_state()
    assert state.view(None).to_json()["scores"] == [0, 0]


@pytest.mark.parametrize("rerolls", [0, 1, 2])
def test_option_opening_rerolls_shortens_only_the_very_first_turn(rerolls):
    state = mooove.load("cosmic-cows", opening_rerolls=rerolls).new_state()
    assert after(state, "start 1 2, roll 22456").position().endswith(f"p2 22456 {rerolls}")
    assert after(state, "pull sets, roll 22456").position().endswith("p1 22456 2")


@pytest.mark.parametrize("cows", ["2,2,0,0,0,0,0,-3,1", [2, 2, 0, 0, 0, 0, 0, -3, 1]])
def test_option_cows_gives_a_head_start(cows):
    state = mooove.load("cosmic-cows", cows=cows).new_state()
    assert state.position() == "2,2,0,0,0,0,0,-3,1 start"


def test_preset_quick():
    assert mooove.load("cosmic-cows", preset="quick") == mooove.load(
        "cosmic-cows", reach=5, zone=2, opening_rerolls=0
    )


def test_a_pull_tells_each_cows_move_and_the_view_foresaw_it():
    state = at("0,7,0,-1,0,0,0,0,0 p1 22444 0")
    moves = [{"beam": 1, "from": 7, "to": 8}, {"beam": 3, "from": -1, "to": 2}]
    assert state.view(0).to_json()["pulls"] == [
        {"action": "pull sets", "name": "sets", "moves": moves}
    ]
    assert [event.to_json() for event in after(state, "pull sets").events(None)] == [
        *({"code": "pulled", "seat": 0, "name": "sets", **move} for move in moves),
        {"code": "turn", "seat": 1},
    ]


@pytest.mark.parametrize(
    ("position", "field"),
    [
        ("", "cows"),
        ("0,0,0 p1", "cows"),
        ("9,0,0,0,0,0,0,0,0 p1", "cows"),
        ("0,0,0,0,0,0,0,0,2 p1", "cows"),
        ("6,6,6,-6,-6,-6,0,0,0 p1", "cows"),
        ("6,6,6,0,0,0,0,0,0 p2 22456 1", "cows"),
        (f"{CENTRE} p3", "turn"),
        (f"{CENTRE} p1 2245 1", "dice"),
        (f"{CENTRE} p1 22457 1", "dice"),
        (f"{CENTRE} p1 22456", "dice"),
        (f"{CENTRE} p1 22456 3", "rerolls"),
        (f"{CENTRE} p1 keep 22 2", "rerolls"),
    ],
)
def test_a_bad_position_names_the_field(position, field):
    with pytest.raises(ValueError, match=f"^{field}:"):
        at(position)
