"""What each seat knows, remembers and samples."""

from collections import Counter

import numpy as np
import pytest

from games.long_cow.helpers import after, at, seen

HEAD = "holstein-head"


def known(state, holder):
    """What p1, p2, p3 and a spectator know of one hand."""
    return [seen(state, seat)["players"][holder]["known"] for seat in (0, 1, 2, None)]


def test_only_the_drawer_sees_a_drawn_card():
    state = after(at("turn p1 draw"), "draw, card barn")
    assert state.events(0)[0].fields == {"seat": 0, "card": "barn"}
    assert state.events(1)[0].fields == state.events(None)[0].fields == {"seat": 0}


def test_only_its_holder_sees_a_dealt_card():
    state = after(at("turn p1 deal; p1 hand 6*calf"), "card barn")
    assert ["card" in state.events(seat)[0].fields for seat in (0, 1, None)] == [False, True, False]


def test_a_card_taken_from_the_discard_pile_is_known_to_all():
    state = after(at("turn p1 draw; discard oH; p1 hand corn", players=3), "take oH")
    assert known(state, 0) == [[HEAD]] * 4


def test_it_is_forgotten_once_a_card_like_it_is_played():
    state = at("p1 hand 2*oH oT; p1 shown oH", players=3)
    assert known(after(state, "lay oH"), 0) == [[]] * 4


def test_after_a_lasso_only_the_thief_is_still_sure_of_it():
    state = at("p1 hand lasso; p2 hand oH corn; p2 shown oH", players=3)
    assert known(after(state, "play lasso, target p2, card corn"), 1) == [[HEAD], [], [], []]


def test_one_of_two_known_cards_survives_a_lasso():
    state = at("p1 hand lasso; p2 hand 2*oH corn; p2 shown 2*oH", players=3)
    assert known(after(state, "play lasso, target p2, card oH"), 1) == [[HEAD]] * 4


def test_the_victim_of_a_lasso_knows_what_the_thief_now_holds():
    state = at("p1 hand lasso; p2 hand oH corn", players=3)
    assert known(after(state, "play lasso, target p2, card oH"), 0) == [[], [HEAD], [], []]


def test_known_cards_add_up_and_are_forgotten_one_at_a_time():
    state = after(at("turn p1 draw; discard oH; p1 hand oH oT; p1 shown oH", players=3), "take oH")
    assert known(state, 0) == [[HEAD, HEAD]] * 4
    assert known(after(state, "lay oH"), 0) == [[HEAD]] * 4


def test_a_stolen_card_adds_to_what_its_victim_already_knew():
    state = at("p1 hand lasso oH; p1 shown oH; p2 hand oH corn", players=3)
    after(state, "play lasso, target p2, card oH")
    assert known(state, 0) == [[HEAD], [HEAD, HEAD], [HEAD], [HEAD]]


def test_onlookers_doubt_one_of_two_known_cards_even_if_another_was_stolen():
    state = at("p1 hand lasso; p2 hand 2*oH corn; p2 shown 2*oH", players=3)
    after(state, "play lasso, target p2, card corn")
    assert known(state, 1) == [[HEAD, HEAD], [HEAD], [HEAD], [HEAD]]


def test_a_known_defence_is_forgotten_once_it_is_played():
    hands = "p1 hand tornado; p2 hand cattle-dog corn; p2 shown-to p1 cattle-dog"
    state = at(f"{hands}; p2 calves 1", players=3)
    assert known(after(state, "play tornado, target p2 calf, play cattle-dog"), 1) == [[]] * 4


def test_what_one_seat_alone_knows_is_in_its_encoding():
    plain = "p2 hand oH corn"
    one, other = at(plain, players=3), at(f"{plain}; p2 shown-to p1 oH", players=3)
    differs = [(one.view(s).encode() != other.view(s).encode()).any() for s in (0, 1, 2, None)]
    assert differs == [True, False, False, False]


def test_a_stolen_card_is_known_to_whoever_knew_that_the_hand_held_nothing_else():
    state = at("p1 hand lasso; p2 hand oH; p2 shown-to p3 oH", players=3)
    assert known(after(state, "play lasso, target p2, card oH"), 0) == [[], [HEAD], [HEAD], []]


def samples(state, seat, count):
    rng, view = np.random.default_rng(1), state.view(seat)
    return [view.sample_state(rng) for _ in range(count)]


def test_in_a_sample_what_one_seat_alone_knows_stays_its_own():
    (sample,) = samples(at("p2 hand oH corn; p2 shown-to p1 oH", players=3), 0, 1)
    assert known(sample, 1) == [[HEAD], [], [], []]


def test_a_sample_may_finish_a_crossed_cow_with_another_breed():
    state = after(at("p1 hand cow-love oH lT; deck oT"), "play cow-love, lay oH")
    hands = {tuple(seen(sample, 0)["hand"]) for sample in samples(state, 1, 30)}
    assert hands == {("longhorn-tail",), ("holstein-tail",)}


def test_a_sample_keeps_known_cards_and_deals_the_rest_evenly():
    state = at("p2 hand oH corn; p2 shown oH; deck water 2*calf")
    hands = Counter(tuple(seen(sample, 1)["hand"]) for sample in samples(state, 0, 800))
    shares = {hand: count / 800 for hand, count in hands.items()}
    expected = {(HEAD, "calf"): 0.5, (HEAD, "water"): 0.25, (HEAD, "corn"): 0.25}
    assert shares == pytest.approx(expected, abs=0.06)


@pytest.mark.parametrize(
    ("position", "steps"),
    [
        ("p1 hand oH oT", "lay oH"),
        ("p1 hand cow-love oH lT", "play cow-love"),
        ("p1 hand corn oM; p1 cow oH oT", "play corn"),
        ("p1 hand corn oM; p1 cow oH oT; p1 cow lH lT", "play corn, target p1 c1"),
    ],
)
def test_a_sample_leaves_a_player_in_mid_gesture_able_to_finish_it(position, steps):
    sampled = samples(after(at(position), steps), 1, 50)
    assert all(sample.legal_actions() for sample in sampled)
    assert len({tuple(seen(sample, 0)["hand"]) for sample in sampled}) > 1


@pytest.mark.parametrize(
    ("position", "field"),
    [
        ("turn p3 play", "turn"),
        ("turn p1 dance", "turn"),
        ("p1 hand 8*calf", "p1 hand"),
        ("p1 hand unicorn", "p1 hand"),
        ("p1 cow oH oM", "p1 cow"),
        ("p1 hand corn; p1 shown calf", "p1 shown"),
        ("p1 calves 1; p1 laid no", "p1 calves"),
        ("p1 calves 3; p2 calves 4; biggest-herd p1", "biggest-herd"),
        ("deck calf; discard corn", "deck"),
        ("turn p1 draw; deck", "deck"),
        ("turn p1 over", "deck"),
        ("turn p1 drawing", "owed"),
        ("turn p1 discard", "turn"),
        ("turn p1 deal; p2 hand calf", "turn"),
        ("turn p1 target", "playing"),
        ("turn p1 build; laying oH; p1 hand lT", "hand"),
        ("turn p1 build; laying oH lM; p1 hand wT", "laying"),
        ("turn p1 defend; playing rustler; target p2 c1", "target"),
        ("turn p1 defend; playing tornado; target p2 c1; p2 cow oH oM oT", "remove"),
    ],
)
def test_an_impossible_position_names_the_field(position, field):
    with pytest.raises(ValueError, match=f"^{field}:"):
        at(position)
