"""Attacks, defences and guards."""

import pytest

from games.helpers import legal, refusal
from games.long_cow.helpers import after, at, discards, herd, seen, some, spelt

ATTACKS = ["cow-tipper", "alien-abduction", "tornado", "rustler"]


def aimed(attack, more=""):
    state = at(f"p1 hand {attack}; p2 cow oH oM oT; {more}")
    after(state, f"play {attack}, target p2 c1")
    return after(state, "remove oM") if attack == "tornado" else state


@pytest.mark.parametrize("attack", ATTACKS)
def test_attacks_target_an_opponent_and_never_a_guarded_cow(attack):
    cows = "p1 cow lH lM lT; p2 cow oH oM oT barn; p2 cow oH oM oT; p3 cow iH iM iT branding-iron"
    state = after(at(f"p1 hand {attack}; {cows}", players=3), f"play {attack}")
    assert (legal(state), discards(state)) == ({"target p2 c2"}, attack)
    assert refusal(state, "target p2 c1") == "That cow is in a barn."
    assert refusal(state, "target p3 c1") == "That cow is branded, so it is safe."


@pytest.mark.parametrize("attack", ATTACKS)
def test_ruling_an_attack_needs_a_legal_target(attack):
    assert legal(at(f"p1 hand {attack}; p1 cow lH lM lT; p2 cow oH oM oT barn")) == {"end"}


def test_cow_tipper_removes_all_the_middles_of_a_cow_that_has_any():
    state = at("p1 hand cow-tipper; p2 cow lH lT; p2 cow oH oM wM oT; p2 cow iH iM iT")
    assert legal(after(state, "play cow-tipper")) == {"target p2 c2", "target p2 c3"}
    assert herd(after(state, "target p2 c2, allow"), 1) == ["lH lT", "oH oT", "iH iM iT"]
    assert discards(state) == spelt("oM wM cow-tipper")


def test_alien_abduction_removes_an_adult_cow_and_the_numbers_close_up():
    state = at("p1 hand alien-abduction; p2 cow lH lM lT; p2 cow oH oT barn; p2 cow iH iM iT")
    after(state, "play alien-abduction, target p2 c1, allow")
    assert herd(state, 1) == ["oH oT barn", "iH iM iT"]
    assert discards(state) == spelt("lH lM lT alien-abduction")


def test_tornado_removes_a_calf():
    state = after(at("p1 hand tornado; p2 cow oH oT; p2 calves 2"), "play tornado")
    assert legal(state) == {"target p2 calf"}
    after(state, "target p2 calf, allow")
    assert (seen(state)["players"][1]["calves"], discards(state)) == (1, "calf tornado")


def test_tornado_removes_the_middle_that_the_attacker_picks_nearest_the_head():
    state = after(at("p1 hand tornado; p2 cow oH oM wM oM wM oT"), "play tornado, target p2 c1")
    assert (state.to_act, legal(state)) == (0, some("remove oM, remove wM"))
    assert herd(after(state, "remove wM, allow"), 1) == ["oH oM oM wM oT"]
    assert discards(state) == "wild-middle tornado"


@pytest.mark.parametrize("card", ["cow-tipper", "alien-abduction", "rustler", "barn"])
def test_calves_cannot_be_guarded_and_only_a_tornado_takes_one(card):
    assert legal(at(f"p1 hand {card}; p1 calves 1; p2 calves 1")) == {"end"}


def test_rustler_moves_an_adult_cow_to_the_end_of_the_attackers_herd():
    state = after(aimed("rustler", "p1 cow lH lT; p2 cow iH iT"), "allow")
    assert (herd(state, 0), herd(state, 1)) == (["lH lT", "oH oM oT"], ["iH iT"])
    assert discards(state) == "rustler"


@pytest.mark.parametrize("attack", ATTACKS)
def test_the_target_is_always_asked_whatever_they_hold(attack):
    state = aimed(attack)
    assert (state.to_act, legal(state)) == (1, {"allow"})
    assert after(state, "allow").to_act == 0


@pytest.mark.parametrize("attack", ATTACKS)
@pytest.mark.parametrize("defence", ["cattle-dog", "veterinarian"])
def test_a_defence_stops_any_attack_and_both_cards_are_discarded(attack, defence):
    state = aimed(attack, f"p2 hand {defence} barn calf")
    assert legal(state) == {"allow", f"play {defence}"}
    after(state, f"play {defence}")
    assert (state.to_act, herd(state, 1)) == (0, ["oH oM oT"])
    assert discards(state) == f"{attack} {defence}"


def test_a_defence_cannot_be_played_on_your_own_turn():
    assert "when you are attacked" in refusal(at("p1 hand cattle-dog"), "play cattle-dog")


@pytest.mark.parametrize("guard", ["barn", "branding-iron"])
def test_a_guard_waits_for_its_target_and_stays_on_one_of_your_unguarded_cows(guard):
    state = at(f"p1 hand {guard}; p1 cow lH lT barn; p1 cow oH oT; p2 cow iH iT")
    assert legal(after(state, f"play {guard}")) == {"target p1 c2"}
    assert herd(after(state, "target p1 c2"), 0) == ["lH lT barn", f"oH oT {guard}"]
    assert discards(state) == ""


@pytest.mark.parametrize(("mine", "theirs"), [("barn", "branding-iron"), ("branding-iron", "barn")])
def test_ruling_a_guard_removes_the_other_kind_and_cannot_be_defended(mine, theirs):
    state = at(f"p1 hand {mine}; p2 cow oH oT {theirs}; p2 hand cattle-dog")
    after(state, f"play {mine}, target p2 c1")
    assert (state.to_act, herd(state, 1), discards(state)) == (0, ["oH oT"], "branding-iron barn")


def test_a_guard_does_not_remove_its_own_kind():
    assert legal(at("p1 hand barn; p2 cow oH oT barn")) == {"end"}


def test_guards_score_nothing_and_add_no_length():
    assert seen(at("p1 cow oH oM oM oT barn", first_cow_points=0))["scores"] == [4, 0]


def test_a_new_cow_is_unguarded_whatever_stood_in_its_place():
    cows = "p1 cow oH oT; p1 cow lH lT barn"
    state = at(f"turn p2 play; {cows}; p1 hand iH iT; p2 hand alien-abduction; deck calf")
    after(state, "play alien-abduction, target p1 c1, allow, end, draw, card calf, lay iH, lay iT")
    assert herd(state, 0) == ["lH lT barn", "iH iT"]
