"""The Long Cow expert's strength against its effort, in two-player games.

    python benchmarks/long_cow_effort.py --plot docs/images/long-cow-effort.svg

Telling two efforts apart by their wins would take tens of thousands of games. So every effort
decides the same positions, and new rollouts measure what each choice gains on the default's. A
game's gains add up to a difference in win chance, as far as the expert's own judgement is right.
"""

import argparse
import time
from pathlib import Path

import numpy as np

import mooove
from mooove.bots.long_cow.expert import EFFORT, Expert
from mooove.bots.long_cow.heuristic.policy import Heuristic
from mooove.bots.long_cow.search.race import Search
from mooove.bots.long_cow.weights import find_layers
from mooove.core.rng import new_rng
from mooove.lab.intervals import mean

EFFORTS = (EFFORT // 64, EFFORT // 16, EFFORT // 4, EFFORT, 4 * EFFORT)
JUDGING_WORLDS = 2000


def positions_of(number):
    """One seat's real choices, in a game between a light expert and the heuristic."""
    seat, players = number % 2, [Heuristic(), Heuristic()]
    players[seat] = Expert(number, EFFORT // 16)
    for state in mooove.play(mooove.load("long-cow"), players, number).replay():
        view = state.view(seat)
        if len(view.legal_actions()) > 1 and not view.mid_gesture:
            yield view


def measure_game(number):
    """For each effort: the gains added up, and the mean seconds for a gesture."""
    gains, seconds = [], []
    for step, view in enumerate(positions_of(number)):
        seed, plans, times = 1000 * number + step, [], []
        for effort in EFFORTS:
            start = time.process_time()
            plans.append(Expert(seed, effort).best_plan(view))
            times.append(time.process_time() - start)
        distinct = list(dict.fromkeys([plans[EFFORTS.index(EFFORT)], *plans]))
        worlds = JUDGING_WORLDS if len(distinct) > 1 else 1
        search = Search(view, new_rng(-1 - seed), find_layers(view.game))
        wins = search.wins(distinct, worlds).mean(axis=1)
        gains.append([wins[distinct.index(plan)] - wins[0] for plan in plans])
        seconds.append(times)
    return 100 * np.sum(gains, axis=0), np.mean(seconds, axis=0)


def estimates(by_game):
    return [mean(len(column), column.sum(), (column**2).sum()) for column in by_game.T]


def plot(gaps, seconds, path):
    import matplotlib.pyplot as plt

    plt.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "mooove"}
    figure, axes = plt.subplots(figsize=(6.4, 3.6), layout="constrained")
    values, lows, highs = zip(*gaps, strict=True)
    axes.fill_between(EFFORTS, lows, highs, alpha=0.2, linewidth=0, label="95% interval")
    axes.plot(EFFORTS, values, marker="o")
    axes.axvline(EFFORT, color="grey", linestyle=":", label="default")
    axes.set_xscale("log")
    axes.minorticks_off()
    labels = [f"{e:,}\n{s * 1000:.0f} ms" for e, s in zip(EFFORTS, seconds, strict=True)]
    axes.set_xticks(EFFORTS, labels)
    axes.set_xlabel("Effort in steps, and processor time for a gesture")
    axes.set_ylabel("Points of win chance a game,\nagainst the default effort")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", frameon=False)
    figure.savefig(path, metadata={"Date": None})


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=24)
    parser.add_argument("--plot", type=Path, help="needs the extra lab")
    flags = parser.parse_args()
    gains, seconds = map(np.array, zip(*map(measure_game, range(flags.games)), strict=True))
    gaps, seconds = estimates(gains), seconds.mean(axis=0)
    for effort, gap, spent in zip(EFFORTS, gaps, seconds, strict=True):
        print(
            f"{effort:>9,} steps, {spent * 1000:4.1f} ms: {gap.value:+.1f} points a game "
            f"({gap.low:+.1f} to {gap.high:+.1f}) on the default"
        )
    if flags.plot:
        plot(gaps, seconds, flags.plot)


if __name__ == "__main__":
    main()
