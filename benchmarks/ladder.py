"""Each level against the one below it, in both games. Fails if two intervals overlap."""

import argparse
import sys
from itertools import pairwise

from mooove.bots import LEVELS
from mooove.games import GAME_NAMES, load
from mooove.lab.arena.entrants import enter
from mooove.lab.arena.tournament import Tournament
from mooove.lab.runner import open_executor


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--expert-games", type=int, default=200)
    parser.add_argument("--workers", type=int, default=1)
    flags = parser.parse_args()
    all_apart = True
    with open_executor(flags.workers) as executor:
        for game in map(load, GAME_NAMES):
            for lower, higher in pairwise(LEVELS):
                games = flags.expert_games if higher == "expert" else flags.games
                entrants = [enter(higher, game), enter(lower, game)]
                bots = Tournament(game, entrants, seed=1).run(executor, games).bots
                (rate, low, high), below = (bot.win_rate for bot in bots)
                all_apart &= low > below.high
                print(
                    f"{game.name}: {higher} beats {lower} in {rate:.1%} ({low:.1%}-{high:.1%}) "
                    f"of {games:,} games, at {bots[0].thinking.mean * 1000:.3f} ms a decision",
                    flush=True,
                )
    sys.exit(0 if all_apart else "Some intervals overlap.")


if __name__ == "__main__":
    main()
