"""How near to perfect the Cosmic Cows expert plays under `lock_in`, on a board that can be solved.

It solves the board, trains weights as `mooove train` does, and then values every choice in each
player's own games by the exact table. That takes about six minutes of one core.
"""

import argparse
import statistics

import mooove
from mooove.bots.cosmic_cows.expert import Expert
from mooove.bots.cosmic_cows.training import train
from mooove.solver.analyst import Analyst
from mooove.solver.layout import Layout
from mooove.solver.solving import solve

LAYOUT = Layout(reach=4, zone=2, cows_to_win=3, lock_in=True)


def given_away(game, exact, bot, seed):
    """Win chance, for one of the two players."""
    record = mooove.play(game, [bot, bot], seed=seed)
    lost = 0.0
    for state, action in zip(record.replay(), record.actions, strict=False):
        if state.to_act >= 0:
            values = exact.action_values(state.view(state.to_act))
            lost += max(values.values()) - values[game.parse_action(action)]
    return lost / 2


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--turns", type=int, default=10_000)
    flags = parser.parse_args()
    game = mooove.load("cosmic-cows", **LAYOUT.options)
    exact = Analyst(solve(LAYOUT, None, None, 1, lambda *progress: None))
    first_player_wins = exact.first_player_wins(game.new_state().view(None))
    print(f"{LAYOUT}: the first player wins {first_player_wins:.2%}")
    layers = train(LAYOUT, flags.turns, 1, lambda error: None).layers
    bots = {
        "expert": Expert(networks={game: layers}),
        "the expert without weights": Expert(networks={game: None}),
        "casual": "casual",
        "gentle": "gentle",
    }
    for name, bot in bots.items():
        points = [100 * given_away(game, exact, bot, seed) for seed in range(flags.games)]
        margin = 1.96 * statistics.stdev(points) / flags.games**0.5
        print(f"{name}: {statistics.fmean(points):.4f} +- {margin:.4f} points given away a game")


if __name__ == "__main__":
    main()
