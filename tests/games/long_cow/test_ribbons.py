"""First Cow, Biggest Herd and Longest Cow."""

from games.long_cow.helpers import after, at, holder, seen

LONG = "3*lM lT"
TORNADO_ON_CALF = "play tornado, target p1 calf, allow"


def test_first_cow_goes_to_the_first_completed_cow():
    state = after(at("turn p2 play; p2 hand oH oT"), "lay oH")
    assert holder(state, "first-cow") is None
    assert holder(after(state, "lay oT"), "first-cow") == 1


def test_first_cow_never_moves():
    state = at("p2 cow lH lT; p1 hand alien-abduction oH oT")
    after(state, "play alien-abduction, target p2 c1, allow, lay oH, lay oT")
    assert holder(state, "first-cow") == 1


def test_biggest_herd_needs_three_calves_included():
    state = after(at("p1 cow oH oT; p1 hand 2*calf"), "play calf")
    assert holder(state, "biggest-herd") is None
    assert holder(after(state, "play calf"), "biggest-herd") == 0


def test_biggest_herd_stays_until_someone_has_more():
    state = after(at("p1 calves 2; p1 hand 2*calf; p2 calves 3"), "play calf")
    assert holder(state, "biggest-herd") == 1
    assert holder(after(state, "play calf"), "biggest-herd") == 0


def test_ruling_biggest_herd_stays_even_after_shrinking_to_a_tie():
    state = at("turn p2 play; p1 calves 4; p2 calves 3; p2 hand tornado")
    assert holder(after(state, TORNADO_ON_CALF), "biggest-herd") == 0


def test_otherwise_biggest_herd_goes_to_the_leader_who_has_had_their_total_the_longest():
    herds = "p1 cow oH oT; p1 calves 2; p2 cow lH lT; p2 calves 2; p3 cow iH iT; p3 calves 2"
    state = at(f"turn p2 play; {herds}; herd-clock p1 p3 p2; p2 hand tornado", players=3)
    assert holder(after(state, TORNADO_ON_CALF), "biggest-herd") == 2


def test_nobody_holds_biggest_herd_while_nobody_has_three():
    state = at("turn p2 play; p1 calves 3; p2 hand tornado")
    assert holder(after(state, TORNADO_ON_CALF), "biggest-herd") is None


def test_longest_cow_needs_five_cards():
    state = at("p1 cow oH oM oM oT; p1 hand corn oM")
    assert holder(state, "longest-cow") is None
    assert holder(after(state, "play corn, target p1 c1, lay oM"), "longest-cow") == 0


def test_a_cow_counts_only_once_it_is_complete():
    state = after(at("p1 hand oH 4*oM oT"), "lay oH" + ", lay oM" * 4)
    assert holder(state, "longest-cow") is None


def test_on_a_tie_longest_cow_is_with_whoever_has_had_that_length_the_longest():
    state = at(f"p2 cow lH {LONG}; p1 cow oH oM oM oT; p1 hand 2*corn 2*oM")
    feed = "play corn, target p1 c1, lay oM"
    assert holder(after(state, feed), "longest-cow") == 1
    assert holder(after(state, feed), "longest-cow") == 0


def test_a_holder_who_is_shortened_to_a_tie_loses_longest_cow():
    state = at(f"turn p2 play; p1 cow oH 4*oM oT; p2 cow lH {LONG}; p2 hand tornado")
    assert holder(after(state, "play tornado, target p1 c1, remove oM, allow"), "longest-cow") == 1


def test_nobody_holds_longest_cow_while_no_cow_has_five_cards():
    state = at(f"p1 hand cow-tipper; p2 cow lH {LONG}")
    assert holder(after(state, "play cow-tipper, target p2 c1, allow"), "longest-cow") is None


def test_ruling_a_clock_restarts_only_when_its_figure_changes():
    cows = f"p1 cow oH 3*oM oT; p1 cow iH 3*iM iT; p2 cow lH {LONG}"
    state = at(f"turn p2 play; {cows}; length-clock p1 p2; p2 hand alien-abduction")
    assert holder(after(state, "play alien-abduction, target p1 c1, allow"), "longest-cow") == 0


def test_ruling_when_a_rustler_changes_two_figures_the_victims_changed_first():
    herds = "p1 calves 3; p2 cow oH oT; p2 calves 4"
    state = at(f"p1 hand rustler; {herds}; herd-clock p1 p2")
    assert "herd-clock p2 p1" in after(state, "play rustler, target p2 c1, allow").position()


def test_a_rustled_cow_of_equal_length_leaves_longest_cow_with_the_victim():
    state = at(f"p1 hand rustler; p2 cow lH {LONG}; p2 cow oH 3*oM oT")
    assert holder(after(state, "play rustler, target p2 c1, allow"), "longest-cow") == 1


def test_ruling_a_longer_cow_does_not_restart_the_clock_of_a_herd():
    herds = "p1 cow oH oT; p1 calves 2; p2 calves 3; herd-clock p1 p2"
    state = after(at(f"{herds}; p1 hand corn oM"), "play corn, target p1 c1, lay oM")
    assert seen(state)["seniority"]["biggest-herd"] == [0, 1]


def test_ruling_a_restarted_clock_is_the_youngest_of_all_five():
    state = after(
        at("p1 calves 1; p1 hand calf; herd-clock p1 p2 p3 p4 p5", players=5), "play calf"
    )
    assert seen(state)["seniority"]["biggest-herd"] == [1, 2, 3, 4, 0]


def test_a_rustled_ribbon_changes_hands_once():
    state = at(f"p1 hand rustler; p2 cow lH {LONG}")
    events = after(state, "play rustler, target p2 c1, allow").events(None)
    assert [event.fields for event in events if event.code == "ribbon"] == [
        {"seat": 0, "ribbon": "longest-cow", "previous": 1}
    ]


def test_a_ribbon_that_changes_hands_is_announced():
    state = after(at("p1 calves 3; p1 hand calf; p2 calves 3; biggest-herd p2"), "play calf")
    assert state.events(None)[-1].to_json() == {
        "code": "ribbon",
        "seat": 0,
        "ribbon": "biggest-herd",
        "previous": 1,
    }


def test_the_feats_are_each_seats_score_and_longest_cow():
    state = at("p1 cow oH oT; p1 cow lH lM lT")
    assert state.game.ruleset.feats(state.struct) == {"best-score": [6, 0], "longest-cow": [3, 0]}
