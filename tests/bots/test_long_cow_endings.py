import pytest
from games.long_cow.helpers import at

from mooove.bots.long_cow.value.extraction import Room, extract
from mooove.bots.long_cow.value.features import POINTS_A_UNIT, Features
from mooove.bots.long_cow.value.layouts import Layout, Stock, lay_out, take_stock


def showdown(position):
    """For p1, who is about to draw the last two cards."""
    state, features = at(f"turn p1 draw; deck 2*lasso; {position}"), Features()
    extract(state.struct, 0, state.view(0).struct.unseen, Room(), features)
    return features.ending.showdowns[0]


@pytest.mark.parametrize(
    ("position", "options", "layout"),
    [
        ("p1 hand oH oM lM oT calf", {}, Layout(4, 2, 3, 0, 1)),
        ("p1 hand oH lT oM calf", {}, Layout(0, 0, 0, 0, 1)),
        ("p1 hand cow-love oH lT oM 2*lM iM wM", {}, Layout(6, 1, 6, 0, 1)),
        ("p1 hand franken-cow oH lT oM 2*lM iM wM", {}, Layout(7, 1, 7, 0, 0)),
        ("p1 hand wH oT oM lH lT 2*lM", {}, Layout(7, 2, 4, 0, 0)),
        ("p1 hand corn 2*oM lM; p1 cow oH oT; first-cow p1", {}, Layout(1, 0, 0, 1, 2)),
        ("p1 hand 2*wM; p1 cow oH oT; first-cow p1", {"free_wilds": True}, Layout(2, 0, 0, 2, 0)),
        ("p1 hand oH oM oT", {"purebred_points": 2}, Layout(6, 1, 3, 0, 0)),
    ],
)
def test_what_a_hand_would_lay(position, options, layout):
    state, stock = at(position, **options).struct, Stock()
    take_stock(state.table, 0, state.hands[0].cards, stock)
    assert lay_out(stock) == layout


@pytest.mark.parametrize(
    ("mine", "theirs", "attacks", "other_order"),
    [
        ("lH 3*lM lT", "alien-abduction", -8, 8),
        ("lH 3*lM lT", "cow-tipper", -6, 6),
        ("lH 3*lM lT cattle-dog", "alien-abduction", 0, 0),
        ("lH 3*lM lT cattle-dog", "alien-abduction tornado", -4, 3),
        ("lH 3*lM lT barn", "alien-abduction", 0, 0),
        ("lH 3*lM lT barn", "alien-abduction branding-iron", -8, 8),
    ],
)
def test_whoever_draws_last_is_attacked_in_the_cows_that_they_then_lay(
    mine, theirs, attacks, other_order
):
    found = showdown(f"p1 hand {mine}; p2 hand {theirs} 2*corn 2*water")
    assert POINTS_A_UNIT * found.attacks == attacks
    assert POINTS_A_UNIT * found.other_order == other_order


def test_it_sees_the_ribbon_that_the_rival_would_win_by_a_take():
    found = showdown("p1 cow lH 3*lM lT; first-cow p1; p1 hand barn; p2 hand oH 3*oM oT")
    assert found.ribbons == 0
    assert POINTS_A_UNIT * found.takes[2] == pytest.approx(7.1)
