"""Our experts against OpenSpiel's Python MCTS (Cosmic Cows) and ISMCTS (Long Cow), unchanged.

After each game the search's simulations are set anew, to give it `--times` the expert's CPU time.
Seats alternate, and the two games of a pair draw chance from the same seed.
"""

import argparse
import math
import time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import mooove
from mooove.games import GAME_NAMES, folder_of
from mooove.lab.intervals import proportion

EXPLORATION = 2
FEWEST_SIMULATIONS = 2
"""The first simulation only makes the root."""


def searcher(game, simulations: int, rng):
    rollouts = mcts.RandomRolloutEvaluator(1, rng)
    if game.get_type().information == pyspiel.GameType.Information.PERFECT_INFORMATION:
        return mcts.MCTSBot(game, EXPLORATION, simulations, rollouts, random_state=rng)
    return ismcts.ISMCTSBot(game, rollouts, EXPLORATION, simulations, random_state=rng)


def play(game, number: int, simulations: int) -> tuple[float, np.ndarray, np.ndarray]:
    """The expert's share of the win; then seconds, and decisions, for the expert and the search."""
    seat, dice = number % 2, np.random.default_rng(number // 2)
    expert = mooove.load_bot("expert", seed=number)
    search = searcher(game, simulations, np.random.RandomState(number))
    state, seconds, decisions = game.new_initial_state(), np.zeros(2), np.zeros(2)
    while not state.is_terminal():
        if state.is_chance_node():
            actions, chances = zip(*state.chance_outcomes(), strict=True)
            action = dice.choice(actions, p=chances)
        elif len(state.legal_actions()) == 1:
            (action,) = state.legal_actions()
        else:
            side, start = int(state.current_player() != seat), time.process_time()
            action = search.step(state) if side else expert.choose(state.view(seat))
            seconds[side] += time.process_time() - start
            decisions[side] += 1
        state.apply_action(action)
    return (state.returns()[seat] + 1) / 2, seconds, decisions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_NAMES)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--times", type=float, default=1)
    arguments = parser.parse_args()
    mooove.rl.register_openspiel()
    game = pyspiel.load_game(f"mooove_{folder_of(arguments.game)}")

    play(game, 0, FEWEST_SIMULATIONS)  # compiles
    simulations = FEWEST_SIMULATIONS
    _, last_seconds, last_decisions = play(game, 1, simulations)
    wins, simulated, seconds, decisions = 0.0, 0, np.zeros(2), np.zeros(2)
    for number in range(arguments.games):
        experts, searchs = last_seconds / last_decisions
        wanted = math.ceil(simulations * arguments.times * experts / searchs)
        simulations = max(wanted, FEWEST_SIMULATIONS)
        won, last_seconds, last_decisions = play(game, number, simulations)
        wins, simulated = wins + won, simulated + simulations
        seconds, decisions = seconds + last_seconds, decisions + last_decisions

    share, low, high = proportion(wins, arguments.games)
    experts, searchs = 1000 * seconds / decisions
    print(f"The expert wins {share:.1%} ({low:.1%} to {high:.1%}) of {arguments.games} games.")
    print(f"A decision: the expert {experts:.2f} ms; the search {searchs:.2f} ms,", end=" ")
    print(f"for {simulated / arguments.games:.0f} simulations.")


if __name__ == "__main__":
    main()
