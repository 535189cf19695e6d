import numpy as np
import pytest

import mooove
from mooove.core.engine import STEP_LIMIT
from mooove.rl.episode import rewards_for

TABLES = [("cosmic-cows", {"preset": "quick"}), ("long-cow", {"players": 3})]


def state_in(env, index):
    struct = type(env._start).from_buffer_copy(env._states[index])
    return mooove.State(env.game, struct)


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_each_step_shows_the_acting_seats_view_and_pays_by_the_outcome(game, options):
    env, endings = mooove.rl.vector_env(game, 6, **options), 0
    observations, info = env.reset(seed=1)
    for _ in range(700):
        states = [state_in(env, index) for index in range(env.num_envs)]
        for index, state in enumerate(states):
            assert info["seat"][index] == state.to_act
            assert np.array_equal(observations[index], state.view(state.to_act).encode())
            assert np.flatnonzero(info["action_mask"][index]).tolist() == state.legal_actions()
        actions = env.random_actions()
        observations, rewards, terminated, truncated, info = env.step(actions)
        assert not truncated.any()
        for index, state in enumerate(states):
            state.apply(actions[index])
            winners = state.outcome().winners if state.outcome() else []
            assert terminated[index] == bool(winners)
            assert rewards[index].tolist() == rewards_for(winners, env.game.players)
        endings += terminated.sum()
    assert endings >= env.num_envs


def test_a_seed_repeats_the_games_in_fresh_arrays():
    def run(seed):
        env = mooove.rl.vector_env("cosmic-cows", 32)
        seen = [env.reset(seed=seed)[0]]
        return np.array(seen + [env.step(env.random_actions())[0] for _ in range(20)])

    assert np.array_equal(run(1), run(1))
    assert not np.array_equal(run(1), run(2))
    assert not np.array_equal(run(1)[0], run(1)[-1])
    assert len(np.unique(run(1)[-1], axis=0)) > 16


def test_an_illegal_action_loses_that_game_alone():
    env = mooove.rl.vector_env("long-cow", 4, players=3, seed=1)
    env.reset()
    actions = env.random_actions()
    actions[1:] = env.game.parse_action("end"), -1, 10**9
    _, rewards, terminated, _, info = env.step(actions)
    assert terminated.tolist() == info["illegal_action"].tolist() == [False, True, True, True]
    assert rewards.tolist() == [[0, 0, 0]] + [[-1, 0.5, 0.5]] * 3
    assert env.action_masks().any(axis=1).all()


def test_the_step_limit_truncates_and_starts_again():
    env = mooove.rl.vector_env("cosmic-cows", 2, seed=1)
    env.reset()
    env._slots[1]["steps"] = STEP_LIMIT - 1
    _, rewards, terminated, truncated, _ = env.step(env.random_actions())
    assert (truncated.tolist(), terminated.any(), rewards.any()) == ([False, True], False, False)
    assert env._slots[1]["steps"] == 2


def test_mistakes_are_named():
    with pytest.raises(ValueError, match="num_envs"):
        mooove.rl.vector_env("cosmic-cows", 0)
    env = mooove.rl.vector_env("cosmic-cows", 2)
    with pytest.raises(ValueError, match="call reset"):
        env.step([0, 0])
    env.reset()
    for actions in ([], [0], [0.5, 1], [[0, 0]]):
        with pytest.raises(ValueError, match="must be 2 whole numbers"):
            env.step(actions)
