"""Each library's own suite, on both games."""

import functools
import pickle

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from open_spiel.python.algorithms import ismcts, mcts
from pettingzoo.test import api_test, render_test, seed_test

import mooove

mooove.rl.register_openspiel()

TABLES = [("cosmic-cows", {}), ("long-cow", {}), ("long-cow", {"players": 5})]
SPIEL_GAMES = [
    "mooove_cosmic_cows(reach=5,zone=2)",
    "mooove_long_cow",
    "mooove_long_cow(players=4)",
]


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_pettingzoo_suites(game, options):
    make = functools.partial(mooove.rl.pettingzoo_env, game, **options)
    api_test(make(), num_cycles=2000)
    seed_test(make)
    render_test(make)


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(("game", "options"), TABLES)
def test_gymnasium_check_env(game, options):
    check_env(mooove.rl.gymnasium_env(game, **options))


@pytest.mark.parametrize("name", ["mooove/CosmicCows-v0", "mooove/LongCow-v0"])
def test_gymnasium_makes_a_registered_id(name):
    env = gymnasium.make(f"mooove.rl:{name}", opponent="random")
    observation, info = env.reset(seed=1)
    assert observation in env.observation_space
    assert np.array_equal(env.get_wrapper_attr("action_masks")(), info["action_mask"])


@pytest.mark.parametrize("name", SPIEL_GAMES)
def test_openspiel_random_sim_test_with_serialisation(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_openspiel_takes_switches_and_a_preset():
    trading = pyspiel.load_game("mooove_long_cow(cattle_trade=True)")
    assert trading.game == mooove.load("long-cow", cattle_trade=True)
    german = pyspiel.load_game("mooove_long_cow(preset=german,players=3)")
    assert german.game == mooove.load("long-cow", preset="german", players=3)


@pytest.mark.parametrize("name", SPIEL_GAMES)
def test_openspiel_games_and_states_pickle(name):
    game = pickle.loads(pickle.dumps(pyspiel.load_game(name)))
    state = game.new_initial_state()
    for _ in range(40):
        state.apply_action(state.legal_actions()[-1])
    twin = pickle.loads(pickle.dumps(state))
    assert (str(twin), twin.history()) == (str(state), state.history())


def play_against_random(game, bot, rng):
    state = game.new_initial_state()
    while not state.is_terminal():
        is_bots_turn = state.current_player() == 0
        state.apply_action(bot.step(state) if is_bots_turn else rng.choice(state.legal_actions()))
    return state.returns()


def test_openspiel_mcts_plays_cosmic_cows():
    game, rng = pyspiel.load_game("mooove_cosmic_cows(reach=3,zone=1)"), np.random.RandomState(1)
    bot = mcts.MCTSBot(game, 2, 4, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    assert sorted(play_against_random(game, bot, rng)) == [-1, 1]


def test_openspiel_ismcts_plays_long_cow():
    game, rng = pyspiel.load_game("mooove_long_cow"), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2, 3, random_state=rng)
    assert sorted(play_against_random(game, bot, rng)) in ([-1, 1], [0, 0])


def test_the_mask_is_at_hand_after_gymnasium_make():
    env = gymnasium.make("mooove.rl:mooove/LongCow-v0")
    _, info = env.reset(seed=1)
    assert env.action_masks().tolist() == info["action_mask"].astype(bool).tolist()
