"""Laying cows, cross-breeding, food and calves."""

import pytest

from games.helpers import legal, refusal
from games.long_cow.helpers import after, at, discards, herd, seen, some


def test_a_cow_is_a_head_any_middles_and_a_tail_in_that_order():
    state = at("p1 hand 2*oH 2*oM oT")
    assert legal(state) == some("lay oH, end")
    assert refusal(state, "lay holstein-tail") == "A cow starts with its head."
    assert legal(after(state, "lay oH")) == some("lay oM, lay oT")
    assert herd(after(state, "lay oM, lay oT"), 0) == ["oH oM oT"]


def test_nothing_else_comes_between_a_cows_parts():
    state = after(at("p1 hand oH oT deja-moo"), "lay oH")
    assert legal(state) == some("lay oT")
    assert refusal(state, "end") == "Not now. Finish laying your cow first."


def test_a_cow_has_at_most_one_breed():
    assert legal(after(at("p1 hand oH lM oM lT oT"), "lay oH")) == some("lay oM, lay oT")


def test_ruling_a_part_is_laid_only_if_a_tail_in_hand_still_completes_the_cow():
    assert legal(at("p1 hand oH oM lT")) == {"end"}
    assert legal(after(at("p1 hand wH oM lM lT"), "lay wH")) == some("lay lM, lay lT")


def test_wilds_have_no_breed():
    state = after(at("p1 hand wH wM oM lM wT"), "lay wH, lay wM")
    assert legal(state) == some("lay lM, lay oM, lay wT")
    assert legal(after(state, "lay oM")) == some("lay wT")


def test_ruling_an_all_wild_cow_is_legal():
    assert herd(after(at("p1 hand wH wM wT"), "lay wH, lay wM, lay wT"), 0) == ["wH wM wT"]


def test_any_number_of_cows_may_be_laid_in_a_turn():
    state = after(at("p1 hand oH oT lH lT"), "lay oH, lay oT, lay lH, lay lT")
    assert herd(state, 0) == ["oH oT", "lH lT"]


def test_cow_love_allows_two_breeds():
    state = after(at("p1 hand cow-love oH lM iM lT"), "play cow-love")
    assert (legal(state), discards(state)) == (some("lay oH"), "cow-love")
    assert legal(after(state, "lay oH")) == some("lay lM, lay lT")


@pytest.mark.parametrize("card", ["mad-scientist", "franken-cow"])
def test_the_other_cross_breeds_allow_three(card):
    state = after(at(f"p1 hand {card} oH iM lT"), f"play {card}, lay oH, lay iM, lay lT")
    assert herd(state, 0) == ["oH iM lT"]


def test_a_cross_breed_card_is_for_the_next_cow_only():
    state = after(at("p1 hand cow-love 2*oH 2*lT"), "play cow-love, lay oH, lay lT")
    assert legal(state) == {"end"}


def test_ruling_a_crossed_cow_may_have_fewer_breeds():
    state = after(at("p1 hand franken-cow wH wT"), "play franken-cow, lay wH, lay wT")
    assert herd(state, 0) == ["wH wT"]


@pytest.mark.parametrize("parts", ["oH oM", "oM oT"])
def test_ruling_a_cross_breed_card_needs_parts_that_complete_a_cow(parts):
    assert legal(at(f"p1 hand cow-love {parts}")) == {"end"}


@pytest.mark.parametrize("food", ["hay-round", "water", "corn"])
def test_food_adds_one_middle_next_to_the_tail(food):
    state = at(f"p1 hand {food} 2*wM; p1 cow oH oM oT; p1 cow lH lT")
    assert discards(after(state, f"play {food}")) == food
    assert herd(after(state, "target p1 c1, lay wM"), 0) == ["oH oM wM oT", "lH lT"]
    assert legal(state) == {"end"}


def test_food_takes_a_wild_or_the_cows_breed():
    state = after(at("p1 hand corn lM oM wM oH; p1 cow oH oT"), "play corn, target p1 c1")
    assert legal(state) == some("lay oM, lay wM")


def test_food_is_for_your_own_cows_guarded_or_not():
    state = at("p1 hand corn oM; p1 cow lH lT; p1 cow oH oT barn; p2 cow oH oT")
    assert legal(after(state, "play corn")) == {"target p1 c2"}


def test_ruling_food_needs_a_middle_that_fits():
    assert legal(at("p1 hand corn lM; p1 cow oH oT")) == {"end"}


def test_ruling_a_crossed_cow_takes_any_breed_that_it_contains():
    state = after(at("p1 hand corn lM oM iM; p1 cow oH lT"), "play corn, target p1 c1")
    assert legal(state) == some("lay lM, lay oM")


def test_ruling_an_all_wild_cow_takes_any_middle_and_is_then_of_that_breed():
    state = after(at("p1 hand 2*corn lM iM; p1 cow wH wT"), "play corn, target p1 c1")
    assert legal(state) == some("lay lM, lay iM")
    assert legal(after(state, "lay lM")) == {"end"}


def test_a_cows_breeds_are_those_of_the_parts_that_it_has_now():
    state = at("p1 hand cow-tipper; p2 cow wH oM wT; p2 hand corn lM; deck")
    after(state, "play cow-tipper, target p2 c1, allow, end")
    assert "play corn" in legal(state)


def test_a_calf_may_be_played_once_you_have_laid_a_cow():
    state = at("p1 hand calf oH oT; p2 cow lH lT")
    assert refusal(state, "play calf") == "Lay a cow before you play a calf."
    after(state, "lay oH, lay oT, play calf")
    assert (seen(state)["players"][0]["calves"], discards(state)) == (1, "")


def test_ruling_even_if_you_have_since_lost_it():
    state = at("p1 hand alien-abduction; p2 cow oH oT; p2 hand calf; deck")
    assert "play calf" in legal(after(state, "play alien-abduction, target p2 c1, allow, end"))


def test_ruling_a_rustled_cow_is_not_laid():
    state = at("p1 hand rustler calf; p2 cow oH oT")
    assert legal(after(state, "play rustler, target p2 c1, allow")) == {"end"}


def test_ruling_feeding_a_rustled_cow_is_not_laying_one():
    state = after(at("p1 hand rustler corn oM calf; p2 cow oH oT"), "play rustler, target p2 c1")
    assert legal(after(state, "allow, play corn, target p1 c1, lay oM")) == {"end"}
