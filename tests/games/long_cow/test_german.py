"""The cattle trade, free wilds and bonus points; and that without them nothing has changed."""

import hashlib
from pathlib import Path

import numpy as np
import pytest

import mooove
from games.helpers import legal, random_states, refusal
from games.long_cow.helpers import after, at, discards, herd, holder, seen, some, spelt
from mooove.core.game import view_of_position
from mooove.core.rule_files import parse_rule_text

HANDS = "p1 hand oH corn barn; p2 hand lT water calf; p3 hand iM lasso tornado"
WATCHERS = (0, 1, 2, None)


def trading(hands=HANDS, players=3):
    return after(at(f"turn p1 draw; {hands}", players=players, cattle_trade=True), "trade")


def known(state, owner):
    return [" ".join(seen(state, seat)["players"][owner]["known"]) for seat in WATCHERS]


@pytest.mark.parametrize(
    ("players", "expected"),
    [(2, (280, 338, "72df4376056b2ec4")), (4, (280, 249, "d7836d7e4d0bec27"))],
)
def test_the_standard_game_is_as_it_was_before_these_options(players, expected):
    game = mooove.load("long-cow", players=players)
    record = mooove.play(game, ["casual", "random", "gentle", "casual"][:players], seed=players)
    digest = hashlib.sha256(" ".join(map(game.action_text, range(game.num_actions))).encode())
    state = game.new_state()
    for action in record.actions:
        state.apply(action)
        digest.update(f"{action} {state.legal_actions()} {state.position()}".encode())
        digest.update(state.view(0).encode().astype("<f4").tobytes())
    assert (game.num_actions, len(record.actions), digest.hexdigest()[:16]) == expected


def test_the_preset_keeps_ninety_cards_and_the_standard_numbers():
    german, standard = mooove.load("long-cow", preset="german"), mooove.load("long-cow")
    texts = [german.action_text(action) for action in range(german.num_actions)]
    assert texts[:281] == [*map(standard.action_text, range(280)), "trade"]
    assert (sum(german.options.deck.values()), german.options.deck["rustler"]) == (90, 1)
    example = Path(__file__).parents[3] / "examples" / "rules" / "german.toml"
    assert mooove.load("long-cow", **parse_rule_text(example.read_text("utf-8"))) == german


def test_seats_give_in_turn_and_nobody_receives_before_all_have_chosen():
    state = after(trading(), "give oH, give corn, give lT, give water, give iM")
    assert (state.to_act, legal(state)) == (2, some("give lasso, give tornado"))
    assert [seen(state, seat)["hand"] for seat in (0, 1)] == [["barn"], ["calf"]]
    after(state, "give lasso")
    hands = [" ".join(seen(state, seat)["hand"]) for seat in range(3)]
    assert hands == [spelt("iM barn lasso"), spelt("oH calf corn"), spelt("lT water tornado")]
    assert (state.to_act, seen(state)["phase"]) == (0, "play")


def test_a_short_hand_gives_what_it_has():
    state = after(trading("p1 hand 2*oH; p3 hand corn"), "give oH, give oH, give corn")
    assert [seen(state, seat)["hand"] for seat in range(3)] == [["corn"], [spelt("oH")] * 2, []]
    assert known(state, 0) == ["", "", "corn", ""]


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("turn p1 draw; p1 hand oH", "You need two cards"),
        ("turn p1 draw; p1 hand 2*oH; dry-turns 6", "you must draw"),
        ("turn p1 play; p1 hand 2*oH; deck", "Not now"),
    ],
)
def test_a_trade_is_barred(position, why):
    state = at(position, cattle_trade=True)
    assert not legal(state, "trade")
    assert why in refusal(state, "trade")


def test_a_trade_is_a_turn_without_a_draw():
    state = after(trading("p1 hand 2*oH", players=2), "give oH, give oH, end")
    assert seen(state)["dry_turns"] == 1


def test_only_the_giver_and_the_receiver_ever_learn_a_card():
    one, other = trading(), trading()
    rest = ["give lT", "give water", "give iM", "give lasso"]
    for steps in [("give oH", "give corn"), ("give barn",) * 2, *zip(rest, rest, strict=True)]:
        after(one, steps[0]), after(other, steps[1])
        has_arrived = seen(one)["phase"] == "play"
        for seat in WATCHERS[1:]:
            views = one.view(seat), other.view(seat)
            samples = [view.sample_state(np.random.default_rng(1)).position() for view in views]
            alike = {
                bytes(views[0].struct) == bytes(views[1].struct),
                one.events(seat) == other.events(seat),
                samples[0] == samples[1],
            }
            assert alike == {not (seat == 1 and has_arrived)}
        assert one.game.ruleset.has_shown_hidden_cards(one.struct) == has_arrived


def test_a_giver_remembers():
    state = after(trading(), "give oH, give corn, give lT, give water, give iM, give lasso")
    assert known(state, 1) == [spelt("oH corn"), "", "", ""]
    told = [state.game.ruleset.narrate(event, "ABC") for event in state.events(0)]
    assert [sentence for sentence in told if sentence] == [
        "A passes a Holstein head and a Corn to B.",
        "B passes two cards to C.",
        "C passes a Highland middle and a Lasso to A.",
    ]


def test_only_the_receiver_is_still_sure_of_a_known_card_that_stayed():
    state = trading("p1 hand oH corn barn; p1 shown oH")
    assert known(after(state, "give corn, give barn"), 0) == ["", spelt("oH"), "", ""]


def test_everyone_follows_a_known_card_that_had_to_go():
    state = after(trading("p1 hand oH corn; p1 shown oH"), "give oH, give corn")
    assert known(state, 1) == [spelt("oH corn"), *[spelt("oH")] * 3]


def test_what_is_known_of_a_hand_is_true_throughout_games_with_many_trades():
    game = mooove.load("long-cow", preset="german", players=3, hand_limit=3)
    trades = 0
    for state in random_states(game, 1):
        assert game.parse_position(state.position()).position() == state.position()
        trades += any(event.code == "traded" for event in state.events(None))
    assert trades > 3


def test_a_hint_takes_a_trade_with_unknown_cards():
    game = mooove.load("long-cow", preset="german")
    position = "turn p1 give; p1 hand 3*unknown; p1 giving 2*unknown; p2 hand corn calf barn"
    view = view_of_position(game, f"{position}; deck 20*unknown")
    mine, theirs = view.to_json(), view.to_json()["players"][0]
    assert (mine["seat"], theirs["hand_size"], theirs["giving"]) == (1, 3, 2)


@pytest.mark.parametrize(
    ("position", "field"),
    [
        ("turn p1 play; p1 giving corn", "giving"),
        ("turn p1 give; p1 hand corn", "turn"),
        ("turn p1 give; p1 hand 2*calf; p2 giving corn", "giving"),
        ("turn p1 give; p1 giving 2*calf", "giving"),
        ("turn p1 give; p1 giving 3*calf; p2 hand corn", "giving"),
        ("turn p1 target; playing wM; p1 cow oH oT", "playing"),
    ],
)
def test_an_impossible_position_names_the_field(position, field):
    with pytest.raises(ValueError, match=f"^{field}:"):
        at(position, cattle_trade=True)


def test_a_free_wild_joins_any_cow_of_your_own_next_to_its_tail():
    state = at("p1 hand wM; p1 cow oH oM oM oT barn; p2 cow lH lT", free_wilds=True)
    assert legal(after(state, "play wM")) == {"target p1 c1"}
    after(state, "target p1 c1")
    assert (herd(state, 0), discards(state)) == (["oH oM oM wM oT barn"], "")
    assert holder(state, "longest-cow") == 0


def test_a_free_wild_needs_the_option_a_cow_and_a_wild_middle():
    assert "laid, not played" in refusal(at("p1 hand wM; p1 cow oH oT"), spelt("play wM"))
    assert "nothing to use" in refusal(at("p1 hand wM", free_wilds=True), spelt("play wM"))
    state = at("p1 hand oM wM corn; p1 cow oH oT", free_wilds=True)
    assert legal(state, "play") == some("play wM, play corn")
    assert herd(after(state, "play corn, target p1 c1, lay wM"), 0) == ["oH wM oT"]


@pytest.mark.parametrize("bonus", [[0, 3], "0,3", " [0, 3] ", (0, 3, 0)])
def test_bonus_points_count_towards_the_win(bonus):
    state = at("turn p1 over; deck; p1 calves 1", bonus_points=bonus)
    assert (state.outcome().winners, state.outcome().scores) == ([1], [2, 3])
    assert seen(state)["players"][1]["score"]["bonus"] == 3


@pytest.mark.parametrize("bonus", [3, [0, 0, 1], [-1], [101], [True], "two", {"a": 1}])
def test_a_bad_bonus_is_refused(bonus):
    with pytest.raises(ValueError, match=r"^bonus_points: "):
        mooove.load("long-cow", bonus_points=bonus)


@pytest.mark.parametrize("level", ["gentle", "casual"])
def test_a_bot_spoils_no_purebred_cow_with_a_wild(level):
    bot, options = mooove.load_bot(level, seed=1), {"free_wilds": True, "purebred_points": 2}
    state = at("p1 hand wM; p1 cow oH oM oT; p1 cow lH wT", **options)
    while state.to_act == 0:
        state.apply(bot.choose(state.view(0)))
    assert herd(state, 0) == ["oH oM oT", "lH wM wT"]
