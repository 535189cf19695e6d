"""Locked cows, and the lead for going second."""

import pytest

import mooove
from games.helpers import after
from mooove.coach.advising import adviser_for
from mooove.core.rule_files import parse_rule_text, parse_setting
from mooove.games import load_with

LOCKED = mooove.load("cosmic-cows", lock_in=True)


def told(state):
    narrate = state.game.ruleset.narrate
    return " ".join(filter(None, (narrate(e, ["Ana", "Ben"]) for e in state.events(None))))


@pytest.mark.parametrize(
    ("before", "pull", "then"),
    [
        ("-8,0,0,0,0,0,0,0,0 p1 11234 0", "sets", "-8,0,0,0,0,0,0,0,0 p2"),
        ("-7,0,0,0,0,0,0,0,0 p1 11234 0", "sets", "-5,0,0,0,0,0,0,0,0 p2"),
        ("8,0,0,0,0,0,0,0,0 p2 11226 2", "sets", "8,-2,0,0,0,0,0,0,0 p1"),
        ("0,0,0,0,0,0,-8,0,0 p1 12345 0", "straight", "0,0,0,0,0,0,-8,0,0 p2"),
        ("0,0,0,0,0,0,0,0,-1 p1 33333 0", "super", "0,0,0,0,0,0,0,0,0 p2"),
    ],
)
def test_only_a_cow_on_the_last_space_of_a_long_beam_stays_put(before, pull, then):
    assert after(LOCKED.parse_position(before), f"pull {pull}").position() == then


def test_the_super_cow_is_free_even_where_every_beam_is_as_short():
    game = mooove.load("cosmic-cows", reach=1, zone=1, lock_in=True, cows="-1,0,0,0,0,0,0,0,-1")
    assert game.new_state().view(None).to_json()["locked"] == [0]


def test_locking_and_a_locked_cow_are_told_and_drawn():
    state = after(LOCKED.parse_position("-8,7,0,0,0,0,0,0,0 p1 11226 0"), "pull sets")
    assert told(state) == (
        "Ana can't move the 1 cow: she is locked in. Ana pulls the 2 cow 1 space (Sets). "
        "The 2 cow is locked in for Ana."
    )
    assert [line.endswith("locked in") for line in str(state).splitlines()[1:4]] == [1, 1, 0]


@pytest.mark.parametrize("level", ["gentle", "casual", "expert"])
def test_no_bot_chases_a_locked_cow(level):
    view = LOCKED.parse_position("0,0,0,-8,0,0,0,0,0 p1 14446 2").view(0)
    assert "44" not in LOCKED.action_text(action := mooove.load_bot(level).choose(view))
    assert action != LOCKED.parse_action("pull sets")


def test_the_coach_names_a_lock():
    view = LOCKED.parse_position("-8,5,0,0,0,0,0,0,0 p1 11222 0").view(0)
    coach = adviser_for(LOCKED)
    reasons = coach.explain(view, [LOCKED.parse_action("pull sets")]).reasons
    assert [reason.code for reason in reasons] == ["locked", "locks"]
    assert "Locks the 2 cow in" in coach.in_english(reasons[1], [])
    assert not coach.is_rough


@pytest.mark.parametrize(("dice", "then"), [("5 3", "-2,0 p1"), ("1 2", "2,0 p2")])
def test_the_lead_goes_to_whoever_moves_second(dice, then):
    state = after(mooove.load("cosmic-cows", second_player_lead=2).new_state(), f"start {dice}")
    assert state.position() == f"0,0,0,0,0,0,0,{then}"
    second = "Ben" if then.endswith("p1") else "Ana"
    assert told(state).endswith(f"For going second, {second} pulls the Chance cow 2 spaces.")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"lock_in": "maybe"}, "lock_in: must be true or false, not 'maybe'."),
        ({"lock_in": 2}, "lock_in: must be true or false, not 2."),
        ({"lock_in": True, "cows_to_win": 6}, "lock_in: needs a cows_to_win of at most 5"),
        ({"second_player_lead": 9}, "second_player_lead: must be at most reach"),
        ({"second_player_lead": 6, "cows_to_win": 1}, "second_player_lead: a player would have"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(options, complaint):
    with pytest.raises(ValueError, match=complaint):
        mooove.load("cosmic-cows", **options)


@pytest.mark.parametrize("typed", ["true", "True", " TRUE ", "yes", '"true"', "on # for Gran"])
def test_a_switch_is_read_as_people_type_it(typed):
    assert load_with("cosmic-cows", parse_rule_text(f"Lock In = {typed}")) == LOCKED
    assert load_with("cosmic-cows", parse_setting("lock-in=true")) == LOCKED
    assert load_with("cosmic-cows", parse_setting("lock-in=False")) != LOCKED
