"""How strong the Long Cow expert is, at one seat of a table of some other player.

    python benchmarks/long_cow_strength.py baseline --games 1000   # the first expert, frozen
    python benchmarks/long_cow_strength.py baseline --players 4
    python benchmarks/long_cow_strength.py heuristic --preset german

Ctrl-C reports the deals that were finished. long_cow_network.py measures the network alone.
"""

import argparse
from functools import partial

from long_cow_baseline import Baseline

from mooove.bots.long_cow.expert import EFFORT, Expert
from mooove.bots.long_cow.heuristic.policy import Heuristic
from mooove.games import load
from mooove.lab.arena.entrants import Entrant
from mooove.lab.arena.tournament import Tournament
from mooove.lab.runner import open_executor

OPPONENTS = {"baseline": Baseline, "heuristic": Heuristic, "network": partial(Expert, effort=0)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("opponent", choices=OPPONENTS)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--preset", default="standard")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--effort", type=int, default=EFFORT)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    flags = parser.parse_args()
    game = load("long-cow", preset=flags.preset, players=flags.players)
    entrants = [Entrant("expert", partial(Expert, effort=flags.effort))]
    entrants += [Entrant(flags.opponent, OPPONENTS[flags.opponent])] * (game.players - 1)
    with open_executor(flags.workers) as executor:
        standings = Tournament(game, entrants, seed=flags.seed).run(executor, flags.games)
    for entrant, bot in zip(entrants, standings.bots, strict=True):
        rate, low, high = bot.win_rate
        print(
            f"{entrant.name:10}{rate:.1%} ({low:.1%}-{high:.1%}) of {standings.games:,} games; "
            f"{bot.thinking.mean * 1000:.1f} ms a decision, "
            f"slowest {bot.thinking.slowest * 1000:.0f} ms"
        )


if __name__ == "__main__":
    main()
