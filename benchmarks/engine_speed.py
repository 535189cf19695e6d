"""The engine's speed beside RLCard and OpenSpiel, its start-up times, and its memory.

    pip install ".[peers]"
    python benchmarks/engine_speed.py

A decision is a player's step; chance's steps are paid for but not counted. Speeds are in CPU time
on one core, and each is the median of rounds that alternate with the peer's.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

import psutil
import pyspiel
import rlcard

import mooove

ROUNDS = 7
SECONDS_A_ROUND = 0.4
PEERS_IN_CPP = {"cosmic-cows": "pig", "long-cow": "crazy_eights"}
GAMES_A_SEARCH = 200

Work = Callable[[], float]
"""Plays a little, and returns how many decisions that took."""

rng = random.Random(1)


def our_game_from_python(game: mooove.Game) -> int:
    state, decisions = game.new_state(), 0
    while (actor := state.to_act) != mooove.OVER:
        if actor == mooove.CHANCE:
            state.apply(state.random_outcome(rng))
        else:
            state.apply(rng.choice(state.legal_actions()))
            decisions += 1
    return decisions


def our_playouts(game: mooove.Game) -> int:
    return mooove.playouts(game.new_state(), 1000, seed=rng.getrandbits(32)).decisions


def uno_from_python() -> Work:
    uno = rlcard.make("uno").game

    def play() -> int:
        uno.init_game()
        decisions = 0
        while not uno.is_over():
            uno.step(rng.choice(uno.get_legal_actions()))
            decisions += 1
        return decisions

    return play


def openspiel_in_cpp(name: str) -> Work:
    """A search of one simulation plays its evaluator's games without returning to Python."""
    game = pyspiel.load_game(name)

    def past_chance(state):
        while state.is_chance_node():
            actions, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(actions, chances)[0])
        return state

    def decisions_in_a_game() -> int:
        state, decisions = game.new_initial_state(), 0
        while not past_chance(state).is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
        return decisions

    decisions_a_game = statistics.mean(decisions_in_a_game() for _ in range(2000))
    first_decision = past_chance(game.new_initial_state())

    def search() -> float:
        evaluator = pyspiel.RandomRolloutEvaluator(GAMES_A_SEARCH, 1)
        pyspiel.MCTSBot(game, evaluator, 2.0, 1, 100, False, 1, False).mcts_search(first_decision)
        return GAMES_A_SEARCH * decisions_a_game

    return search


def speed(work: Work) -> float:
    start, decisions = time.process_time(), 0.0
    while (spent := time.process_time() - start) < SECONDS_A_ROUND:
        decisions += work()
    return decisions / spent


def compare(what: str, ours: Work, peer: str, theirs: Work) -> None:
    ours()
    rounds = [(speed(ours), speed(theirs)) for _ in range(ROUNDS)]
    mine, other = map(statistics.median, zip(*rounds, strict=True))
    print(f"{what:28}{mine:>12,.0f}/s   {peer:14}{other:>12,.0f}/s   {mine / other:.1f}x")


def seconds_to_run(*arguments: str, **environment: str) -> float:
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, *arguments],
        env=os.environ | environment,
        input=b"",
        capture_output=True,
        check=True,
    )
    return time.perf_counter() - start


def start_up(name: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        places = {"MOOOVE_CACHE": folder, "MOOOVE_DATA": folder}
        prompt = seconds_to_run("-m", "mooove", "play", name, **places)
        code = f"import mooove; mooove.playouts(mooove.load({name!r}).new_state(), 1)"
        first, later = (seconds_to_run("-c", code, **places) for _ in range(2))
    print(f"{name}: first prompt {prompt:.1f} s; first playout {first:.1f} s, then {later:.1f} s")


def memory_growth(game: mooove.Game) -> None:
    state, me = game.new_state(), psutil.Process()
    before = me.memory_info().rss
    mooove.playouts(state, 1_000_000, seed=1)
    growth = (me.memory_info().rss - before) / 1e6
    print(f"{game.name}: memory grows {growth:.1f} MB over a million playouts")


def main() -> None:
    for name, peer in PEERS_IN_CPP.items():
        game = mooove.load(name)
        compare(
            f"{name} from Python", partial(our_game_from_python, game), "uno", uno_from_python()
        )
        compare(f"{name} playouts", partial(our_playouts, game), peer, openspiel_in_cpp(peer))
        memory_growth(game)
        start_up(name)
    print(f"--help: {min(seconds_to_run('-m', 'mooove', '--help') for _ in range(3)):.2f} s")


if __name__ == "__main__":
    main()
