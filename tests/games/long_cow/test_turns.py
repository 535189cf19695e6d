"""The deck, the deal, a turn, and the end of the game."""

import pytest

import mooove
from games.helpers import legal, odds, refusal
from games.long_cow.helpers import after, at, discards, seen, some

ELEVEN = "5*lM 6*oM"


def test_the_deck_has_the_german_editions_totals():
    deck = mooove.load("long-cow").options.deck
    parts = [
        sum(n for card, n in deck.items() if card.endswith(p)) for p in ("head", "dle", "tail")
    ]
    assert (parts, deck["calf"], deck["rustler"], sum(deck.values())) == ([17, 22, 17], 7, 0, 90)


def test_a_card_comes_up_by_its_count():
    state = mooove.load("long-cow").new_state()
    assert odds(state)["card calf"] == 7 / 90
    assert odds(after(state, "card barn"))["card calf"] == 7 / 89
    assert "no Barn" in refusal(state, "card barn")


def test_each_seat_is_dealt_its_whole_hand_in_turn_and_then_a_card_is_flipped():
    state = mooove.load("long-cow", players=3, starting_hand=2).new_state()
    after(state, "card calf, card calf, card corn, card corn, card water, card barn, card lasso")
    hands = [seen(state, seat)["hand"] for seat in range(3)]
    assert hands == [["calf", "calf"], ["corn", "corn"], ["water", "barn"]]
    assert (discards(state), state.to_act, legal(state)) == ("lasso", 0, {"draw"})


def test_the_flipped_card_has_no_effect():
    state = after(mooove.load("long-cow", starting_hand=0).new_state(), "card deja-moo")
    assert after(state, "draw, card calf, card calf, end").to_act == 1


def test_a_turn_begins_by_drawing_two():
    state = after(at("turn p1 draw"), "draw, card calf")
    assert state.to_act == mooove.CHANCE
    assert seen(after(state, "card corn"), 0)["hand"] == ["calf", "corn"]
    assert legal(state) == {"end"}


def test_only_one_is_drawn_if_only_one_is_left():
    assert after(at("turn p1 draw; deck calf"), "draw, card calf").to_act == 0


def test_or_by_taking_any_one_part_from_the_discard_pile():
    state = at("turn p1 draw; p1 hand lT; discard lH wM calf corn")
    assert legal(state) == some("draw, take lH, take wM")
    assert "head, a middle or a tail" in refusal(state, "take calf")
    assert legal(after(state, "take lH")) == some("lay lH, end")
    assert discards(state) == "wild-middle calf corn"


def test_play_goes_up_the_seats():
    assert [after(at(f"turn p{n} play", players=3), "end").to_act for n in (1, 2, 3)] == [1, 2, 0]


def test_you_discard_down_to_the_hand_limit():
    state = after(at(f"p1 hand {ELEVEN} corn"), "end")
    assert legal(state) == some("discard lM, discard oM, discard corn")
    assert after(state, "discard corn").to_act == 0
    assert after(state, "discard lM").to_act == 1
    assert discards(state) == "longhorn-middle corn"


def test_ruling_you_may_discard_while_holding_cards_that_you_could_play():
    assert "discard holstein-head" in legal(after(at("p1 hand oH oT 6*oM 3*lM"), "end"))


def test_ruling_there_is_no_other_discarding():
    state = at("p1 hand 5*lM 5*oM")
    assert legal(state) == {"end"}
    assert after(state, "end").to_act == 1


def test_you_discard_before_an_extra_turn_too():
    state = after(at(f"p1 hand {ELEVEN} deja-moo"), "play deja-moo, end")
    assert legal(state, "discard") == legal(state)
    assert (after(state, "discard lM").to_act, seen(state)["phase"]) == (0, "draw")


@pytest.mark.parametrize("players", [2, 3, 5])
def test_ruling_taking_stops_after_three_rounds_without_a_draw(players):
    state = at("turn p1 draw; discard 20*lM", players=players, deck={"longhorn-middle": 20})
    for _ in range(3 * players):
        after(state, "take lM, end")
    assert legal(state) == {"draw"}
    assert "must draw" in refusal(state, "take longhorn-middle")
    assert "take longhorn-middle" in legal(after(state, "draw, card calf, card calf, end"))


def test_ruling_a_turn_with_a_draw_is_not_one_of_those_rounds():
    state = after(at("turn p1 draw; dry-turns 4"), "draw, card calf, card calf, end")
    assert seen(state)["dry_turns"] == 0


def test_ruling_extra_turns_count_towards_those_rounds():
    state = after(at("dry-turns 5; p1 hand deja-moo; discard lM"), "play deja-moo, end")
    assert (state.to_act, legal(state)) == (0, {"draw"})


def test_ruling_a_turn_that_ends_in_discarding_counts_towards_those_rounds():
    state = after(at(f"dry-turns 5; p1 hand {ELEVEN}"), "end, discard lM")
    assert legal(state) == {"draw"}


def test_ruling_an_extra_turn_counts_even_if_the_turn_before_it_drew():
    state = at("turn p1 draw; p1 hand deja-moo; discard lM")
    after(state, "draw, card calf, card calf, play deja-moo, end, take lM, end")
    assert seen(state)["dry_turns"] == 1


def test_ruling_an_auctioneers_draw_lets_taking_go_on():
    state = at("dry-turns 5; p1 hand auctioneer; discard lM")
    after(state, "play auctioneer, from deck, card calf, card calf, card calf, end")
    assert legal(state) == some("draw, take lM")


def test_after_the_last_card_every_other_player_has_one_more_turn():
    state = after(at("turn p2 draw; deck calf corn", players=4), "draw, card calf, card corn")
    assert [state.to_act] + [after(state, "end").to_act for _ in range(4)] == [1, 2, 3, 0, -2]


def test_an_auctioneer_can_draw_the_last_card():
    state = after(at("p1 hand auctioneer; deck calf"), "play auctioneer, from deck, card calf")
    assert after(state, "end, end").to_act == mooove.OVER


def test_ruling_the_drawer_finishes_their_turn_first():
    state = after(at("turn p1 draw; p1 hand lH; deck lT"), "draw, card lT")
    assert legal(state) == some("lay lH, end")


def test_ruling_the_last_turns_have_neither_draw_nor_take():
    state = after(at("turn p1 draw; deck calf"), "draw, card calf, end")
    assert (state.to_act, legal(state)) == (1, {"end"})


def test_ruling_a_player_who_has_finished_can_be_attacked_and_defend():
    state = at("p1 cow lH lT; p1 hand cattle-dog; p2 hand alien-abduction; deck")
    after(state, "end, play alien-abduction, target p1 c1")
    assert (state.to_act, legal(state)) == (0, {"allow", "play cattle-dog"})


def test_ruling_nobody_discards_after_the_very_last_turn():
    state = at(f"p1 hand {ELEVEN}; p2 hand 6*iM 5*iH; deck")
    assert seen(after(state, "end"))["phase"] == "discard"
    assert after(state, "discard lM, end").to_act == mooove.OVER


def test_parts_calves_and_ribbons_score_and_cards_in_hand_do_not():
    state = at("turn p2 over; p1 cow lH 3*lM lT; p1 hand oH oT; p2 cow oH oT; p2 calves 2; deck")
    assert state.outcome() == mooove.Outcome(winners=[0], scores=[5 + 1 + 3, 4 + 2])


def test_ruling_tied_leaders_share_the_win():
    state = at("turn p3 over; p1 cow lH lT; p3 cow oH oM oT; deck", players=3)
    assert state.outcome() == mooove.Outcome(winners=[0, 2], scores=[3, 0, 3])


def test_option_purebred_points_is_for_one_breed_and_no_wilds():
    cows = "p1 cow lH lM lT; p2 cow oH wM oT; p3 cow iH oT; p4 cow wH wT"
    state = at(cows, players=4, purebred_points=2, first_cow_points=0)
    assert seen(state)["scores"] == [6, 3, 2, 2]


@pytest.mark.parametrize(("points", "scores"), [(0, [0, 3]), (3, [6, 3])])
def test_option_purebred_points_may_be_none_and_is_never_for_three_breeds(points, scores):
    state = at("p1 cow lH lT; p2 cow oH lM iT", purebred_points=points, first_cow_points=0)
    assert seen(state)["scores"] == scores


def test_option_ribbon_points():
    points = {"first_cow_points": 10, "biggest_herd_points": 20, "longest_cow_points": 40}
    state = at("p1 cow lH lT; p2 cow oH oT; p2 calves 2; p3 cow iH 3*iM iT", players=3, **points)
    assert seen(state)["scores"] == [12, 24, 45]


def test_option_hand_limit():
    assert seen(after(at("p1 hand 4*lM", hand_limit=3), "end"))["phase"] == "discard"


def test_the_largest_decks_fit():
    none = dict.fromkeys(mooove.load("long-cow").options.deck, 0)
    most_cows = {**none, "wild-head": 75, "wild-tail": 75}
    state = at("; ".join(["p1 hand wH wT", *["p1 cow wH wT"] * 74]), deck=most_cows)
    assert seen(after(state, "lay wH, lay wT"))["scores"] == [153, 0]
    longest = {**none, "wild-head": 1, "wild-middle": 148, "wild-tail": 1}
    state = at("p1 hand wH 148*wM wT", deck=longest)
    assert seen(after(state, "lay wH, " + "lay wM, " * 148 + "lay wT"))["scores"] == [154, 0]
