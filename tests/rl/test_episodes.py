"""Rewards, endings and refusals in the PettingZoo and Gymnasium adapters."""

import subprocess
import sys

import numpy as np
import pyspiel
import pytest

import mooove
from mooove.rl import episode, spiel


def any_legal(mask, rng):
    return rng.choice(np.flatnonzero(mask))


def play_aec(env, seed):
    """Each agent's final (reward, terminated, truncated)."""
    rng, endings = np.random.default_rng(seed), {}
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            assert not seen["action_mask"].any()
            endings[agent] = (reward, terminated, truncated)
            env.step(None)
        else:
            assert reward == 0
            env.step(any_legal(seen["action_mask"], rng))
    return [endings[agent] for agent in env.possible_agents]


def play_gym(env, seed):
    rng, (observation, _) = np.random.default_rng(seed), env.reset(seed=seed)
    observations = [observation]
    while True:
        observation, reward, terminated, truncated, _ = env.step(any_legal(env.action_masks(), rng))
        observations.append(observation)
        if terminated or truncated:
            return observations, (reward, terminated, truncated)
        assert reward == 0


@pytest.mark.parametrize(
    ("winners", "rewards"),
    [
        ([0], [1, -1]),
        ([1], [-0.5, 1, -0.5]),
        ([0, 2], [0.5, -1, 0.5]),
        ([0, 1, 2], [0, 0, 0]),
        ([], [0, 0]),
    ],
)
def test_rewards_are_shared_and_sum_to_zero(winners, rewards):
    assert episode.rewards_for(winners, len(rewards)) == rewards


def test_every_agent_is_paid_by_the_outcome():
    env = mooove.rl.pettingzoo_env("long-cow", players=3)
    for seed in range(5):
        endings = play_aec(env, seed)
        rewards = episode.rewards_for(env.episode.state.outcome().winners, 3)
        assert endings == [(reward, True, False) for reward in rewards]


def test_the_learner_is_paid_for_its_own_seat():
    env, seats = mooove.rl.gymnasium_env("cosmic-cows", "random", preset="quick"), set()
    for seed in range(12):
        _, ending = play_gym(env, seed)
        seats.add(env.seat)
        assert ending == (
            1 if env.episode.state.outcome().winners == [env.seat] else -1,
            True,
            False,
        )
    assert seats == {0, 1}


def test_the_step_limit_truncates_with_no_reward(monkeypatch):
    monkeypatch.setattr(episode, "STEP_LIMIT", 40)
    monkeypatch.setattr(spiel, "STEP_LIMIT", 40)
    assert play_aec(mooove.rl.pettingzoo_env("long-cow"), 1) == [(0, False, True)] * 2
    assert play_gym(mooove.rl.gymnasium_env("long-cow", "random"), 1)[1] == (0, False, True)
    mooove.rl.register_openspiel()
    state = pyspiel.load_game("mooove_long_cow").new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0])
    assert (len(state.history()), state.returns()) == (40, [0, 0])


def test_an_illegal_action_loses_the_game():
    table = mooove.rl.pettingzoo_env("long-cow", players=3)
    table.reset(seed=1)
    table.step(table.game.parse_action("end"))
    assert list(table.rewards.values()) == [-1, 0.5, 0.5]
    assert all(table.terminations.values())
    assert table.infos["player_0"]["illegal_action"]

    seat = mooove.rl.gymnasium_env("cosmic-cows")
    seat.reset(seed=1)
    _, reward, terminated, truncated, info = seat.step(seat.game.parse_action("roll 12345"))
    assert (reward, terminated, truncated) == (-1, True, False)
    assert info["illegal_action"]
    with pytest.raises(ValueError, match="call reset"):
        seat.step(0)


def test_a_seed_repeats_an_episode_in_fresh_arrays():
    env = mooove.rl.gymnasium_env("long-cow", ["random", "casual"], seat=2, players=3)
    first, again, other = (play_gym(env, seed)[0] for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first[0], other[0])
    assert len({observation.tobytes() for observation in first}) > len(first) / 2
    assert env.seat == 2


def test_a_game_that_ends_before_the_learner_moves_is_dealt_again():
    env = mooove.rl.gymnasium_env("cosmic-cows", reach=1, zone=1, cows_to_win=1)
    for seed in range(10):
        env.reset(seed=seed)
        assert env.action_masks().any()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"opponent": "casuall"}, "Did you mean 'casual'"),
        ({"opponent": ["casual", "random"]}, "a list of 1"),
        ({"opponent": 7}, "bot must be a name"),
        ({"seat": 2}, "seat: must be 0 to 1"),
        ({"render_mode": "rgb_array"}, "render_mode"),
        ({"players": 9}, "players"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        mooove.rl.gymnasium_env("long-cow", **arguments)


def test_a_missing_extra_says_how_to_install_it():
    script = (
        "import sys; sys.modules.update(gymnasium=None, pettingzoo=None, pyspiel=None)\n"
        "import mooove\n"
        "print(mooove.rl.vector_env('cosmic-cows', 2).num_envs)\n"
        "mooove.rl.pettingzoo_env('long-cow')"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout == "2\n"
    assert run.stderr.endswith('pip install ".[rl]"\n')


def test_gymnasium_can_skip_forced_steps_and_ends_with_the_learners_score_first():
    env = mooove.rl.gymnasium_env("long-cow", seat=1, skip_forced=True)
    rng, (_, info), is_over = np.random.default_rng(1), env.reset(seed=1), False
    while not is_over:
        assert info["action_mask"].sum() > 1
        assert "final_scores" not in info
        _, _, is_over, _, info = env.step(any_legal(info["action_mask"], rng))
    assert info["final_scores"].tolist() == env.episode.state.outcome().scores[::-1]
