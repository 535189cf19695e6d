import random

import numpy as np
import pytest
from games.helpers import random_states
from games.long_cow.helpers import after, at, spelt

import mooove
from mooove.bots.long_cow import expert
from mooove.bots.long_cow.expert import Expert
from mooove.bots.long_cow.heuristic.policy import Heuristic
from mooove.bots.long_cow.search.plans import gesture_of, plans_for
from mooove.bots.long_cow.search.race import race
from mooove.bots.long_cow.search.rollouts import CHANCE_TO_WIN, Horizon, Rollouts
from mooove.bots.long_cow.weights import shipped_layers
from mooove.coach.adviser import STANDARD_ERRORS
from mooove.coach.long_cow import estimates
from mooove.core.errors import InputError
from mooove.core.rng import new_rng
from mooove.games.long_cow.cards import CARD_NAMES
from mooove.games.long_cow.table import Phase

LIGHT = 200
HOUSE_RULES = [
    {},
    {"players": 5},
    {"preset": "german", "players": 3},
    {"players": 3, "hand_limit": 8, "purebred_points": 2, "deck": {"rustler": 4, "barn": 3}},
    {"hand_limit": 0, "starting_hand": 0},
    {"starting_hand": 60, "hand_limit": 150, "deck": {"wild-middle": 30, "wild-head": 20}},
    {"players": 4, "longest_cow_points": 100, "purebred_points": 100, "deck": {"tornado": 40}},
    {"deck": dict.fromkeys(CARD_NAMES, 0) | {"lasso": 7, "auctioneer": 7}},
]
LAST_TURN = "turn p1 play; last-seat p1; deck"


def gesture(bot, state):
    seat, steps = state.to_act, []
    while not steps or state.view(seat).mid_gesture:
        action = bot.choose(state.view(seat))
        state.apply(action)
        steps.append(state.game.action_text(action))
    return ", ".join(steps)


def rollouts_of(view, seed=1):
    return Rollouts(view, new_rng(seed), shipped_layers())


def win_chances(view, effort, seed=1):
    return estimates.win_chances(rollouts_of(view, seed), effort)


def choices_in(game, seed):
    return (state for state in random_states(game, seed) if state.to_act >= 0)


@pytest.mark.parametrize("options", HOUSE_RULES)
def test_it_finishes_a_game_under_any_house_rules(options):
    game = mooove.load("long-cow", **options)
    players = [Expert(1, LIGHT), "random", "casual", "gentle", "random"][: game.players]
    assert mooove.play(game, players, seed=1).outcome()


@pytest.mark.parametrize("options", HOUSE_RULES)
def test_the_heuristic_is_legal_wherever_it_is_put(options):
    """Training applies its choices unchecked."""
    game = mooove.load("long-cow", **options)
    for seed in range(8):
        for state in choices_in(game, seed):
            assert Heuristic().choose(state.view(state.to_act)) in state.legal_actions()
        assert mooove.play(game, [Heuristic()] * game.players, seed).outcome()


@pytest.mark.parametrize("options", HOUSE_RULES)
def test_every_legal_action_begins_a_plan_and_every_plan_is_one_whole_gesture(options):
    """Rollouts apply them unchecked."""
    for state in choices_in(mooove.load("long-cow", **options), 1):
        view = state.view(state.to_act)
        plans, usual = plans_for(view), plans_for(view, is_thorough=False)
        assert sorted({plan[0] for plan in plans}) == state.legal_actions()
        assert usual
        for plan in random.Random(1).sample([*plans, *usual], min(len(plans), 12)):
            trial, length = state.copy(), len(gesture_of(plan))
            for step, action in enumerate(plan, 1):
                trial.apply(action)
                assert trial.view(None).mid_gesture == (step < length)


def test_unseen_cards_do_not_change_its_choice_in_any_phase():
    game, rng, phases = mooove.load("long-cow", players=3), np.random.default_rng(1), set()
    for seed in range(3):
        for state in choices_in(game, seed):
            view = state.view(state.to_act)
            other = view.sample_state(rng).view(state.to_act)
            assert Expert(seed, 1).choose(view) == Expert(seed, 1).choose(other)
            phases.add(view.struct.table.phase)
    assert phases == set(range(Phase.DEFEND + 1))


def test_a_seed_gives_the_same_games_and_another_seed_others():
    def actions(seed):
        game, players = mooove.load("long-cow"), [Expert(seed, LIGHT), Heuristic()]
        return [mooove.play(game, players, deal).actions for deal in range(4)]

    assert actions(1) == actions(1) != actions(2)


def test_it_thinks_once_for_a_whole_gesture(monkeypatch):
    races = []
    monkeypatch.setattr(expert, "race", lambda *arguments: races.append(1) or race(*arguments))
    state = at(f"{LAST_TURN}; p1 hand cow-love lH lM oM oT")
    assert len(gesture(Expert(1), state).split(", ")) == 5
    assert len(races) == 1


def test_it_takes_over_a_gesture_that_someone_else_began():
    state = after(at(f"{LAST_TURN}; p1 hand wH lM oM oM lT oT"), "lay wH")
    assert gesture(Expert(1), state) == spelt("lay oM, lay oM, lay oT")


def test_its_work_is_bounded_even_with_a_huge_hand():
    game = mooove.load("long-cow", **HOUSE_RULES[5])
    view = next(s for s in choices_in(game, 1) if s.struct.table.phase == Phase.PLAY).view(0)
    rollouts, plans = rollouts_of(view), plans_for(view)
    race(rollouts, plans, 50_000)
    assert len(plans) > 100
    assert rollouts.work < 1.2 * 50_000


@pytest.mark.parametrize("effort", [-1, 10**9, 1.5, "much", True])
def test_an_effort_that_makes_no_sense_is_refused(effort):
    with pytest.raises(InputError, match="effort: must be"):
        Expert(1, effort)


def test_it_attacks_for_the_ribbon_and_not_for_the_most_cards():
    state = at(
        f"{LAST_TURN}; p1 hand tornado; p1 cow lH lM lM lM lT; p1 cow lH lT; "
        "p2 cow oH oM oM oM oM oT; length-clock p1 p2; first-cow p1"
    )
    assert gesture(Expert(1), state) == spelt("play tornado, target p2 c1, remove oM")


def test_it_takes_the_tail_that_a_long_cow_lacks():
    state = at("turn p1 draw; p1 hand oH 5*oM; deck 2*corn")
    assert gesture(Expert(1), state) in (spelt("take oT"), spelt("take wT"))


def test_where_the_search_overrules_the_network_it_wins_more():
    game, gains = mooove.load("long-cow"), []
    for seed in range(3):
        # They follow the whole game, and so learn that their opponent is the network.
        searchers = [Expert(seed), Expert(seed)]
        for state in mooove.play(game, [Expert(1, 0), Expert(1, 0)], seed).replay():
            view = state.view(max(state.to_act, 0))
            if view.legal_actions() and not view.mid_gesture:
                plans = [bot.best_plan(view) for bot in (searchers[view.seat], Expert(seed, 0))]
                if view.struct.table.deck_size <= 6 and plans[0] != plans[1]:
                    wins = rollouts_of(view, 99).play(plans, 300, Horizon.END)[..., CHANCE_TO_WIN]
                    gains.append(wins[0].mean() - wins[1].mean())
    assert sum(gains) > 0.05


def test_weak_and_strong_opponents_each_get_their_share_of_an_endings_worlds():
    """At this table the network puts off the end and builds from the pile."""
    others = "p2 hand 2*corn; p3 hand 3*calf; deck 2*holstein-head"
    view = at(f"turn p1 play; p1 hand wH wT; {others}", players=3).view(0)

    def chance(strong_share):
        rollouts = Rollouts(view, new_rng(1), shipped_layers(), strong_share=strong_share)
        rollouts._network.expect(strong_share=1)  # So that only the worlds differ.
        end = min(plans_for(view), key=len)
        return rollouts.play([end], 600, Horizon.END)[..., CHANCE_TO_WIN].mean()

    weak, mixed, strong = map(chance, (0, 0.25, 1))
    assert abs(strong - weak) > 0.15
    assert mixed == pytest.approx(0.75 * weak + 0.25 * strong, abs=0.04)


def test_under_the_german_rules_it_trades_now_and_then():
    game = mooove.load("long-cow", preset="german")
    records = [mooove.play(game, [Expert(1, 0), Expert(2, 0)], seed) for seed in range(10)]
    actions = [action for record in records for action in record.actions]
    assert 0 < actions.count("trade") < actions.count("draw")


def test_it_counts_on_a_card_that_it_saw_taken():
    """p2 has the last turn, and wins if the tail is in that hand and not in p3's."""
    position = (
        "turn p2 play; last-seat p2; deck; p1 cow lH lT; first-cow p1; "
        "p2 hand oH oM oM oT; p3 hand 4*corn; p2 shown oH oM oM"
    )

    def chance(position):
        return win_chances(at(position, players=3, deck={"corn": 4}).view(0), 20_000)[0].value

    assert 0.1 < chance(position) < 0.8
    assert chance(f"{position} oT") == 0


def test_every_action_is_weighed_and_the_best_comes_first():
    state = at(f"{LAST_TURN}; p1 hand lH lM lM lT; p2 cow oH oT; first-cow p2")
    advice = estimates.weigh(state.view(0), rollouts_of(state.view(0)), LIGHT)
    assert [(len(one.steps), one.win_chance, one.margin) for one in advice] == [
        (4, 1, 0),
        (1, 0, 0),
    ]


def test_any_view_has_win_chances_that_add_up():
    for state in random_states(mooove.load("long-cow", players=3), 2):
        chances = win_chances(state.view(random.Random(state.position()).choice([0, None])), 1)
        assert sum(chance.value for chance in chances) == pytest.approx(1)
    assert [seat for seat in range(3) if chances[seat].value] == state.outcome().winners


def test_the_stated_error_is_the_real_spread():
    view = mooove.load("long-cow").new_state().view(0)
    values, margins = np.array([win_chances(view, 1000, seed)[0] for seed in range(100)]).T
    errors = margins / STANDARD_ERRORS
    assert values.std() == pytest.approx(errors.mean(), rel=0.25)
