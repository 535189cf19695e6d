"""The RL adapters' speed in CPU time, beside PettingZoo's own hold'em.

Needs the `rl` and `peers` extras.
"""

import time

import numpy as np
from pettingzoo.classic import texas_holdem_v4

import mooove
from mooove.games import GAME_NAMES

SECONDS = 2
NUM_ENVS = 4096


def vector_speed(game: str, **options: int | str) -> float:
    """The caller's decisions a second, choosing the random actions included."""
    env = mooove.rl.vector_env(game, NUM_ENVS, seed=1, **options)
    env.reset()
    env.step(env.random_actions())
    steps, start = 0, time.process_time()
    # Enough steps to pass through whole games, whose later positions cost more.
    while time.process_time() - start < SECONDS or steps < 400:
        env.step(env.random_actions())
        steps += 1
    return steps * NUM_ENVS / (time.process_time() - start)


def gymnasium_speed(game: str) -> float:
    env, rng, steps = mooove.rl.gymnasium_env(game), np.random.default_rng(1), 0
    _, info = env.reset(seed=1)
    start = time.process_time()
    while time.process_time() - start < SECONDS:
        legal = info["action_mask"].nonzero()[0]
        *_, terminated, truncated, info = env.step(legal[int(rng.random() * len(legal))])
        if terminated or truncated:
            _, info = env.reset()
        steps += 1
    return steps / (time.process_time() - start)


def aec_speed(env) -> float:
    """Decisions a second, each a `last` and a `step`, with resets and closing steps paid for."""
    rng, decisions = np.random.default_rng(1), 0
    env.reset(seed=1)
    env.last()
    start = time.process_time()
    while time.process_time() - start < SECONDS:
        env.reset()
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                legal = seen["action_mask"].nonzero()[0]
                env.step(legal[int(rng.random() * len(legal))])
                decisions += 1
    return decisions / (time.process_time() - start)


def main() -> None:
    for game in GAME_NAMES:
        print(f"vector_env, {game}: {vector_speed(game):,.0f} decisions/s")
    print(f"vector_env, long-cow for 5: {vector_speed('long-cow', players=5):,.0f} decisions/s")
    for game, players in ("cosmic-cows", 2), ("long-cow", 2), ("long-cow", 5):
        for skip_forced in (False, True):
            ours = vector_speed(game, players=players, opponent="casual", skip_forced=skip_forced)
            print(f"against casual, {game} for {players}, {skip_forced=}: {ours:,.0f} steps/s")
    for game in GAME_NAMES:
        print(f"gymnasium_env against casual, {game}: {gymnasium_speed(game):,.0f} steps/s")
    peer = aec_speed(texas_holdem_v4.env())
    print(f"PettingZoo's hold'em: {peer:,.0f} decisions/s")
    print(f"The same without its wrappers: {aec_speed(texas_holdem_v4.raw_env()):,.0f}")
    for game in GAME_NAMES:
        ours = aec_speed(mooove.rl.pettingzoo_env(game))
        print(f"pettingzoo_env, {game}: {ours:,.0f} decisions/s, {ours / peer:.1f} times hold'em")


if __name__ == "__main__":
    main()
