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
            scores = state.outcome().scores if winners else [0] * env.game.players
            assert info["final_scores"][index].tolist() == scores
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


def endings_against(opponent, steps, num_envs=64, game="cosmic-cows", **options):
    """For each game that a random learner finishes: its seat, its reward, and the scores."""
    env, endings = mooove.rl.vector_env(game, num_envs, opponent=opponent, seed=1, **options), []
    observations, info = env.reset()
    for _ in range(steps):
        seats, state = info["seat"], state_in(env, 0)
        assert np.array_equal(observations[0], state.view(seats[0]).encode())
        assert np.flatnonzero(info["action_mask"][0]).tolist() == state.legal_actions()
        observations, rewards, ended, _, info = env.step(env.random_actions())
        assert np.array_equal(info["seat"][~ended], seats[~ended])
        assert not rewards[~ended].any()
        endings += zip(seats[ended], rewards[ended], info["final_scores"][ended], strict=True)
    return map(np.array, zip(*endings, strict=True))


def test_against_a_bot_the_rewards_and_the_first_score_are_the_learners():
    seats, rewards, scores = endings_against("casual", 200, preset="quick")
    assert 0.4 < seats.mean() < 0.6
    assert rewards.mean() < -0.8
    assert np.array_equal(rewards, np.sign(scores[:, 0] - scores[:, 1]))


def test_a_list_of_opponents_sits_in_turn_order_from_the_learner():
    table = {"game": "long-cow", "players": 3, "seat": 2}
    seats, _, scores = endings_against(["random", "casual"], 100, **table)
    mine, random, casual = scores.mean(axis=0)
    assert set(seats) == {2}
    assert max(mine, random) + 5 < casual


def test_any_other_bot_plays_through_python_and_is_new_in_every_game(tmp_path):
    (tmp_path / "bot.py").write_text(
        "import mooove\n"
        "class Wrapped:\n"
        "    def __init__(self, seed): self.bot, self.deck = mooove.load_bot('casual', seed), 999\n"
        "    def choose(self, view):\n"
        "        before, self.deck = self.deck, view.struct.table.deck_size\n"
        "        assert self.deck <= before\n"
        "        return view.game.action_text(self.bot.choose(view))\n"
    )
    _, rewards, _ = endings_against(f"{tmp_path / 'bot.py'}:Wrapped", 300, 3, "long-cow")
    assert len(rewards) > 3
    assert rewards.mean() < -0.5


@pytest.mark.parametrize("skip_forced", [False, True])
def test_forced_steps_can_be_skipped(skip_forced):
    env, choices = mooove.rl.vector_env("long-cow", 16, seed=1, skip_forced=skip_forced), []
    env.reset()
    for _ in range(200):
        choices += env.step(env.random_actions())[4]["action_mask"].sum(axis=1).tolist()
    assert min(choices) == 1 + skip_forced


def test_rules_that_leave_the_learner_no_choice_are_refused():
    only_corn = dict.fromkeys(mooove.load("long-cow").options.deck, 0) | {"corn": 14}
    with pytest.raises(ValueError, match="before the learner has a move"):
        mooove.rl.vector_env("long-cow", skip_forced=True, deck=only_corn).reset()


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        ({"seat": 0}, "needs an opponent"),
        ({"opponent": "casual", "seat": 2}, "seat: must be 0 to 1"),
        ({"opponent": ["casual"] * 2}, "a list of 1"),
        ({"opponent": "casul"}, "casual"),
        ({"opponent": mooove.load_bot("casual")}, "a bot of its own"),
    ],
)
def test_a_mistaken_opponent_is_named(given, complaint):
    with pytest.raises(ValueError, match=complaint):
        mooove.rl.vector_env("cosmic-cows", **given)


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
