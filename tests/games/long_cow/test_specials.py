"""The Lasso, the Auctioneer and Déjà Moo."""

from games.helpers import legal, odds, refusal
from games.long_cow.helpers import after, at, discards, seen


def test_lasso_takes_a_random_card_from_an_opponent_who_has_one():
    state = at("p1 hand lasso corn; p3 hand 3*calf cattle-dog", players=3)
    assert legal(after(state, "play lasso")) == {"target p3"}
    assert odds(after(state, "target p3")) == {"card calf": 0.75, "card cattle-dog": 0.25}
    after(state, "card calf")
    assert (state.to_act, seen(state, 0)["hand"], discards(state)) == (0, ["calf", "corn"], "lasso")
    assert seen(state, 2)["hand"] == ["calf", "calf", "cattle-dog"]


def test_ruling_a_lasso_needs_an_opponent_with_a_card():
    assert legal(at("p1 hand lasso corn")) == {"end"}


def test_only_the_two_of_them_see_the_card():
    state = after(at("p1 hand lasso; p2 hand barn", players=3), "play lasso, target p2, card barn")
    cards = [state.events(seat)[0].fields.get("card") for seat in (0, 1, 2, None)]
    assert cards == ["barn", "barn", None, None]


def test_auctioneer_takes_a_card_from_each_opponent_who_has_one_in_turn_order():
    hands = "p3 hand auctioneer; p1 hand corn; p2 hand water; p5 hand barn"
    state = after(at(f"turn p3 play; {hands}", players=5), "play auctioneer, from players")
    for card in ("barn", "corn", "water"):
        assert odds(state) == {f"card {card}": 1}
        state.apply(f"card {card}")
    assert (state.to_act, seen(state, 2)["hand"]) == (2, ["water", "corn", "barn"])


def test_auctioneer_passes_over_any_number_of_empty_hands():
    state = at("p1 hand auctioneer; p5 hand corn", players=5)
    assert odds(after(state, "play auctioneer, from players")) == {"card corn": 1}


def test_ruling_each_of_those_is_taken_as_by_lasso():
    state = at("p1 hand auctioneer; p2 hand corn; p3 hand barn", players=3)
    after(state, "play auctioneer, from players, card corn")
    assert ["card" in state.events(seat)[0].fields for seat in range(3)] == [True, True, False]


def test_auctioneer_takes_up_to_three_from_the_deck():
    state = after(at("p1 hand auctioneer"), "play auctioneer, from deck" + ", card calf" * 3)
    assert (state.to_act, seen(state, 0)["hand"]) == (0, ["calf"] * 3)
    state = at("p1 hand auctioneer; deck 2*calf")
    assert after(state, "play auctioneer, from deck, card calf, card calf").to_act == 0


def test_ruling_an_auctioneers_choice_that_would_bring_no_card_is_not_legal():
    assert legal(after(at("p1 hand auctioneer"), "play auctioneer")) == {"from deck"}
    state = at("p1 hand auctioneer; p2 hand corn; deck")
    assert legal(after(state, "play auctioneer")) == {"from players"}
    assert legal(at("p1 hand auctioneer; deck")) == {"end"}


def test_deja_moo_gives_a_whole_extra_turn_after_this_one():
    state = after(at("p1 hand deja-moo"), "play deja-moo")
    assert legal(state) == {"end"}
    assert (after(state, "end").to_act, legal(state)) == (0, {"draw"})
    assert after(state, "draw, card calf, card calf, end").to_act == 1


def test_ruling_several_deja_moos_add_up():
    state = after(at("p1 hand 2*deja-moo; discard 2*lM"), "play deja-moo, play deja-moo, end")
    assert [after(state, "take lM, end").to_act for _ in range(2)] == [0, 1]


def test_ruling_there_is_no_limit_to_the_extra_turns_owed():
    state = after(at("extra-turns 3; p1 hand deja-moo", deck={"deja-moo": 4}), "play deja-moo")
    assert seen(state)["extra_turns"] == 4


def test_ruling_deja_moo_cannot_be_played_once_the_deck_is_empty():
    assert refusal(at("p1 hand deja-moo; deck"), "play deja-moo") == "The deck is empty."


def test_ruling_extra_turns_still_owed_then_lapse():
    state = after(at("turn p1 draw; extra-turns 2; deck calf"), "draw, card calf, end")
    assert state.to_act == 1
