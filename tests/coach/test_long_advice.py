import pytest

import mooove
from coach.helpers import view_of
from mooove.bots.long_cow.search.rollouts import CHANCE_TO_WIN, Horizon, Rollouts
from mooove.bots.long_cow.weights import shipped_layers
from mooove.coach.advising import adviser_for, describe_gesture, hint, second_opinion
from mooove.coach.long_cow.adviser import SearchlessAdviser
from mooove.core.rng import new_rng

RIVAL = "p2 cow holstein-head holstein-middle holstein-middle holstein-tail; p2 calves 1"
MY_COW = "p1 cow highland-head highland-tail"
LAST_TURN = "turn p1 play; deck; last-seat p1"


def explained(position, steps):
    view = view_of("long-cow", position)
    actions = [view.game.parse_action(step) for step in steps.split(", ")]
    adviser = adviser_for(view.game)
    move, reasons = adviser.explain(view, actions)
    assert describe_gesture(adviser, view, actions)["steps"] == steps.split(", ")
    return " ".join(adviser.in_english(fact, ["Ana", "Ben"]) for fact in (move, *reasons))


def test_advice_is_a_whole_gesture_for_every_legal_action():
    hand = "tornado alien-abduction corn wild-head wild-middle wild-tail cow-love calf"
    position = f"turn p1 play; p1 hand {hand}; {MY_COW}; {RIVAL}"
    state = mooove.load("long-cow").parse_position(position)
    advice = mooove.advise(state.view(0))
    assert sorted(one.action for one in advice) == state.legal_actions()
    for one in advice:
        after = state.copy()
        for step in one.steps:
            after.apply(step)
        assert not after.view(None).mid_gesture
        assert 0 < one.margin < 0.05


def test_the_best_advice_is_the_cow_that_wins():
    hand = "p1 hand longhorn-head 3*longhorn-middle longhorn-tail"
    best = hint(view_of("long-cow", f"{LAST_TURN}; {hand}; {RIVAL}"))["advice"][0]
    assert best["steps"] == ["lay longhorn-head", *["lay longhorn-middle"] * 3, "lay longhorn-tail"]
    assert best["win_chance"] == 1


def test_advice_in_the_middle_of_a_gesture_finishes_it():
    view = view_of("long-cow", f"turn p1 target; playing tornado; {RIVAL}")
    gestures = [[view.game.action_text(step) for step in one.steps] for one in mooove.advise(view)]
    assert sorted(gestures) == [["target p2 c1", "remove holstein-middle"], ["target p2 calf"]]


def test_near_the_end_in_a_crowd_a_hint_and_a_verdict_give_the_same_chance():
    game = mooove.load("long-cow", players=3)
    states = mooove.play(game, ["expert:effort=0"] * 3, seed=1).replay()
    late = next(one for one in states if one.to_act >= 0 and one.struct.table.deck_size <= 12)
    view, adviser = late.view(late.to_act), adviser_for(game, seed=0)
    best = adviser.advise(view)[0]
    # One verdict rests on as few as eight worlds.
    chances = [adviser.judge(view, best.steps).played.win_chance for _ in range(8)]
    assert 0 < best.win_chance < 1
    assert sum(chances) / len(chances) == pytest.approx(best.win_chance, abs=0.03)


@pytest.mark.parametrize(
    ("players", "others"), [(2, "p2 hand 2*corn"), (3, "p2 hand corn; p3 hand corn")]
)
def test_a_sure_win_at_a_made_up_table_is_called_one(players, others):
    position = f"turn p1 play; p1 hand wild-head wild-tail; {others}; deck 2*holstein-head"
    assert mooove.advise(view_of("long-cow", position, players=players))[0].win_chance > 0.95


def test_where_the_network_is_far_off_a_hint_goes_by_the_rollouts():
    others = "p2 hand 2*corn; p3 hand 3*calf; deck 2*holstein-head"
    view = view_of("long-cow", f"turn p1 play; p1 hand wild-head wild-tail; {others}", players=3)
    best = mooove.advise(view)[0]
    found = Rollouts(view, new_rng(1), shipped_layers()).play([best.steps], 1000, Horizon.END)
    assert SearchlessAdviser(view.game, seed=0).advise(view)[0].win_chance < 0.5
    assert best.win_chance == pytest.approx(found[..., CHANCE_TO_WIN].mean(), abs=0.04)


def test_imagined_opponents_do_not_flatter_an_ending():
    game, gaps = mooove.load("long-cow"), []
    for seed in range(30):
        states = mooove.play(game, ["expert:effort=0"] * 2, seed).replay()
        late = next(one for one in states if one.to_act >= 0 and one.struct.table.deck_size <= 6)
        view = late.view(late.to_act)
        foreseen = SearchlessAdviser(game, seed=0).advise(view)[0]
        played = adviser_for(game, seed).judge(view, foreseen.steps).played
        gaps.append(played.win_chance - foreseen.win_chance)
    assert abs(sum(gaps) / len(gaps)) < 0.04


def test_hidden_cards_change_no_hint():
    position = f"turn p1 play; p1 hand alien-abduction wild-head wild-tail; {RIVAL}; p2 hand"
    armed, unarmed = (
        hint(view_of("long-cow", f"{position} {hand}"))
        for hand in ("cattle-dog veterinarian", "corn water")
    )
    assert armed == unarmed


def test_a_hint_leaves_out_a_move_that_reads_like_a_better_one():
    view = view_of("long-cow", f"turn p1 play; p1 hand corn water wild-middle; {MY_COW}")
    assert sorted(one["move"]["code"] for one in hint(view)["advice"]) == ["end", "feed"]


@pytest.mark.parametrize(
    ("position", "steps", "words"),
    [
        ("turn p1 draw", "draw", "Draw Brings 2 cards from the deck."),
        ("turn p1 draw; deck calf", "draw", "Brings 1 card from the deck. That empties the deck"),
        (
            "turn p1 draw; discard wild-tail; p1 hand holstein-head holstein-middle",
            "take wild-tail",
            "Take the Wild tail Makes a cow of 3 cards to lay.",
        ),
        (
            "turn p1 play; p1 hand wild-head wild-tail",
            "lay wild-head, lay wild-tail",
            "Scores 3 points. Wins the First Cow ribbon.",
        ),
        (
            f"turn p1 play; p1 hand corn wild-middle; {MY_COW}",
            "play corn, target p1 c1, lay wild-middle",
            "Feed the cow of 2 a Wild middle Scores 1 point.",
        ),
        (
            f"turn p1 play; p1 hand barn; {MY_COW}",
            "play barn, target p1 c1",
            "Put the Barn on the cow of 2 Keeps 2 cards safe",
        ),
        (
            "turn p1 play; p1 hand barn; p2 cow wild-head wild-tail branding-iron",
            "play barn, target p2 c1",
            "Remove the Branding Iron from Ben's cow of 2 That cow can then be attacked.",
        ),
        (
            f"turn p1 play; p1 hand alien-abduction; {RIVAL}",
            "play alien-abduction, target p2 c1",
            "Ben's cow of 4 Costs Ben 4 points. They have nothing to stop it with.",
        ),
        (
            f"turn p1 play; p1 hand tornado; {RIVAL}; p2 hand cattle-dog; p2 shown cattle-dog",
            "play tornado, target p2 calf",
            "Tornado on Ben's calf Costs Ben 1 point. They hold a card that can stop it.",
        ),
        (
            f"turn p1 play; p1 hand cow-tipper; {RIVAL}; p2 hand corn; deck 3*calf veterinarian",
            "play cow-tipper, target p2 c1",
            "Costs Ben 2 points. It gets through 8 times in 10.",
        ),
        (
            f"turn p1 defend; playing cow-tipper; target p2 c1; {RIVAL}; p2 hand cattle-dog",
            "play cattle-dog",
            "Defend with the Cattle Dog Saves 2 points.",
        ),
        (
            f"turn p1 defend; playing cow-tipper; target p2 c1; {RIVAL}; p2 hand cattle-dog",
            "allow",
            "Let it happen Loses 2 points. Keeps the defence",
        ),
        ("turn p1 play; p1 hand lasso; p2 hand corn", "play lasso, target p2", "Lasso Ben Takes 1"),
        ("turn p1 play; p1 hand auctioneer", "play auctioneer, from deck", "Brings 3 cards"),
        ("turn p1 play; p1 hand deja-moo", "play deja-moo", "extra turn"),
        ("turn p1 play; p1 hand holstein-head wild-tail", "end", "Keeps a cow of 2 in the hand"),
        (
            "turn p1 play; p1 hand 7*calf 5*holstein-middle; p2 hand",
            "end",
            "Keeps 10 cards for later. The hand limit then takes 2 cards.",
        ),
        (
            "turn p1 play; p1 hand wild-head 5*holstein-middle 4*wild-middle wild-tail",
            "end",
            "Keeps a cow of 10 ",
        ),
        ("turn p1 discard; p1 hand 7*calf 4*wild-middle", "discard calf", "another one"),
    ],
)
def test_reasons_are_facts_of_the_position(position, steps, words):
    assert words in explained(position, steps)


@pytest.mark.parametrize(
    ("steps", "best", "shortfall"),
    [
        ("end", "play cow-tipper, target p2 c1", ("best-scores", {"count": 2})),
        ("play cow-tipper, target p2 c1", "end", ("best-later", {})),
        (
            "play tornado, target p3 calf",
            "play tornado, target p2 calf",
            ("best-hits-leader", {"seat": 1}),
        ),
    ],
)
def test_a_worse_move_is_told_where_it_falls_short_of_the_best(steps, best, shortfall):
    position = f"turn p1 play; p1 hand tornado cow-tipper; {RIVAL}; p3 calves 1"
    view = view_of("long-cow", position, players=3)
    gestures = [list(map(view.game.parse_action, one.split(", "))) for one in (steps, best)]
    last = adviser_for(view.game).explain_worse(view, *gestures).reasons[-1]
    assert (last.code, last.fields) == shortfall


def test_the_tutor_shows_the_very_hint_and_a_cost_that_agrees_with_it():
    view = view_of("long-cow", f"{LAST_TURN}; p1 hand wild-head 4*wild-middle wild-tail; {RIVAL}")
    warning, shown = second_opinion(view, [view.game.parse_action("end")]), hint(view)
    chances = {one["action"]: one["win_chance"] for one in shown["advice"]}
    assert warning["hint"] == shown
    assert warning["loss"] == max(chances.values()) - chances["end"]


@pytest.mark.parametrize(
    ("position", "said"),
    [
        ("turn p1 draw; p1 hand corn water", "Turn the mooer over, and trade"),
        ("turn p1 give; p1 hand corn water", "Give B a Corn and a Water"),
        ("turn p1 play; p1 hand wild-middle; p1 cow wild-head wild-tail", "Add the Wild middle to"),
    ],
)
def test_the_german_moves_are_weighed_and_put_into_words(position, said):
    view = view_of("long-cow", f"{position}; p2 hand 2*calf; deck 4*holstein-head", preset="german")
    adviser = adviser_for(view.game, seed=0)
    explained = [adviser.explain(view, advice.steps) for advice in adviser.advise(view)]
    facts = [fact for move, reasons in explained for fact in (move, *reasons)]
    assert any(adviser.in_english(fact, "AB").startswith(said) for fact in facts)
