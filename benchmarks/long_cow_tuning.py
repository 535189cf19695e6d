"""Tune the weights of Long Cow's rule of thumb by self-play, and print them as TOML.

It starts from the present weights. What it prints is a table of bots/long_cow/styles.toml: [duel]
with --players 2, and [crowd] with --players 4.
"""

import argparse
import sys

import numpy as np

import mooove
from mooove.bots.long_cow.measures import prospects, win_shares
from mooove.bots.long_cow.rollouts import Workshop, roll_out
from mooove.bots.long_cow.style import make_style, tuned_weights
from mooove.core.rng import new_rng

COPIES = 120
BLUR = 2.0


class Field:
    """Games of one set of weights against a table of another."""

    def __init__(self, players):
        self.players = players
        self.opening = mooove.load("long-cow", players=players).new_state().view(None).struct
        self.shop = Workshop()
        for player in self.shop.players:
            player.likelihood[:] = [1] * len(player.likelihood)

    def scores(self, challenger, others, games, seed):
        """By game and player, with the challenger, who tries every seat, first."""
        challenger, others, by_seat = make_style(challenger), make_style(others), []
        for seat in range(self.players):
            for other, player in enumerate(self.shop.players):
                player.style = challenger if other == seat else others
            rng = new_rng(seed * self.players + seat)
            scores = roll_out(self.opening, [()], games // self.players, self.shop, rng).scores
            by_seat.append(np.roll(scores[0], -seat, axis=1))
        return np.concatenate(by_seat)

    def win_rate(self, challenger, others, games, seed):
        return win_shares(self.scores(challenger, others, games, seed))[:, 0].mean()

    def results(self, challenger, others, games, seed):
        return prospects(self.scores(challenger, others, games, seed), 0, BLUR)


def nudge_size(name):
    """A weight that is multiplied by a count needs smaller nudges."""
    if name in ("late_cards", "wrecker", "tornado", "guard", "attack_late") or "defend" in name:
        return 100
    multiplied = "_per_" in name or name in ("cow_thrift", "cow_longest", "aim_at_leader")
    return 15 if multiplied or name == "unguard" else 40


def leap(field, weights, rng):
    """Try long jumps in one weight at a time: small nudges cannot cross a plateau."""
    for name in list(weights):
        for nudges in (-10, -5, -2, 2, 5):
            changed = {**weights, name: weights[name] + nudges * nudge_size(name)}
            if all(
                gains(field, changed, weights, *test, rng) for test in ((600, 0.5), (6000, 2.5))
            ):
                weights = changed
    return weights


def gains(field, changed, weights, games, errors, rng):
    deals = int(rng.integers(2**32))
    gaps = np.subtract(*(field.results(each, weights, games, deals) for each in (changed, weights)))
    return gaps.mean() > errors * gaps.std() / np.sqrt(games)


def evolve(field, weights, generations, games, rng):
    """Nudged copies play the same deals against the weights, which move toward the best copies."""
    sizes = np.array([nudge_size(name) for name in weights])
    centre = np.array(list(weights.values()), float)

    def named(numbers):
        return dict(zip(weights, numbers.round().astype(int).tolist(), strict=True))

    for generation in range(generations):
        cooling = 1 - 0.6 * generation / generations
        half = rng.normal(size=(COPIES // 2, len(sizes))) * sizes * cooling
        nudges, deals = np.concatenate([half, -half]), int(rng.integers(2**32))
        results = [
            field.results(named(centre + nudge), named(centre), games, deals).mean()
            for nudge in nudges
        ]
        centre += nudges[np.argsort(results)[-COPIES // 3 :]].mean(axis=0)
    return named(centre)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--generations", type=int, default=30)
    parser.add_argument("--games", type=int, default=240, help="for each copy in a generation")
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    field, rng = Field(flags.players), np.random.default_rng(flags.seed)
    start = tuned_weights(flags.players)
    tuned = evolve(field, leap(field, start, rng), flags.generations, flags.games, rng)
    wins = field.win_rate(tuned, start, 40_000, flags.seed)
    print(f"The new weights win {wins:.1%} against the old.", file=sys.stderr)
    for name, weight in tuned.items():
        print(f"{name} = {weight}")


if __name__ == "__main__":
    main()
