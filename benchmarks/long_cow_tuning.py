"""Tune the weights of Long Cow's rule-of-thumb policy by self-play, and print them as TOML.

    python benchmarks/long_cow_tuning.py --players 2

An evolution strategy: each generation, many nudged copies of the weights play the same deals
against the present weights, and the weights move toward the copies that did best. What it prints
belongs in src/mooove/bots/long_cow/styles.toml.
"""

import argparse
import sys

import numpy as np

import mooove
from mooove.bots.long_cow.rollouts import Workshop, roll_out
from mooove.bots.long_cow.search import SOFTNESS, soft_wins, win_shares
from mooove.bots.long_cow.style import make_style, tuned_weights
from mooove.core.engine import NO_ACTION
from mooove.core.rng import new_rng

NO_PLAN = np.full((1, 1), NO_ACTION, np.int64)
COPIES = 120


def nudge_size(name):
    """A weight that is multiplied by a count needs smaller nudges."""
    if name in ("late_cards", "wrecker", "tornado", "guard", "attack_late") or "defend" in name:
        return 100
    multiplied = "_per_" in name or name in ("cow_thrift", "cow_longest", "aim_at_leader")
    return 15 if multiplied or name == "unguard" else 40


class Field:
    """Games of one set of weights against a table of another, from every seat."""

    def __init__(self, players):
        self.players = players
        self.opening = mooove.load("long-cow", players=players).new_state().view(None).struct
        self.shop = Workshop()
        for player in self.shop.players:
            player.likelihood[:] = [1] * len(player.likelihood)

    def scores(self, challenger, others, games, seed):
        """By game and player, with the challenger first."""
        challenger, others = make_style(challenger), make_style(others)
        parts = []
        for seat in range(self.players):
            for other, player in enumerate(self.shop.players):
                player.style = challenger if other == seat else others
            scores = np.empty((1, games // self.players, self.players), np.int64)
            roll_out(self.opening, NO_PLAN, self.shop, new_rng([seed, seat]), scores)
            parts.append(np.roll(scores[0], -seat, axis=1))
        return np.concatenate(parts)

    def win_rate(self, challenger, others, games, seed):
        return win_shares(self.scores(challenger, others, games, seed))[:, 0].mean()


def tune(field, start, generations, games, boldness, seed):
    names = list(start)
    sizes = np.array([nudge_size(name) for name in names])
    centre = np.array([start[name] for name in names], float)
    rng = np.random.default_rng(seed)

    def named(weights):
        return dict(zip(names, weights.round().astype(int).tolist(), strict=True))

    for generation in range(generations):
        cooling = boldness * (1 - 0.6 * generation / generations)
        half = rng.normal(size=(COPIES // 2, len(names))) * sizes * cooling
        nudges = np.concatenate([half, -half])
        deals = int(rng.integers(2**32))
        results = [
            soft_wins(field.scores(named(centre + nudge), named(centre), games, deals), 0, SOFTNESS)
            for nudge in nudges
        ]
        best = np.argsort(np.mean(results, axis=1))[-COPIES // 3 :]
        centre += nudges[best].mean(axis=0)
        if generation % 10 == 9:
            wins = field.win_rate(named(centre), start, 10_000, deals + 1)
            print(
                f"generation {generation + 1}: wins {wins:.1%} against the start", file=sys.stderr
            )
    return named(centre)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--games", type=int, default=200, help="for each copy")
    parser.add_argument("--boldness", type=float, default=1.0, help="scales the nudges")
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    field, start = Field(flags.players), tuned_weights(flags.players)
    tuned = tune(field, start, flags.generations, flags.games, flags.boldness, flags.seed)
    for name, weight in tuned.items():
        print(f"{name} = {weight}")


if __name__ == "__main__":
    main()
