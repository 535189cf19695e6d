"""Make the numbers behind the Long Cow expert, by self-play, and print them as TOML.

    python benchmarks/long_cow_tuning.py style --players 2      # a table of styles.toml
    python benchmarks/long_cow_tuning.py forecast --players 2   # a table of forecast.toml

Both files are in src/mooove/bots/long_cow/. [duel] is for 2 players, and [crowd] is made with 4.
`style` starts from the present weights; make the forecast again after changing them.
"""

import argparse
import sys

import numpy as np

import mooove
from mooove.bots.long_cow.forecast import DECK, FACT_NAMES, SCORE
from mooove.bots.long_cow.rollouts import TO_THE_END, Workshop, roll_out
from mooove.bots.long_cow.search import prospects, win_shares
from mooove.bots.long_cow.style import make_style, tuned_weights
from mooove.core.rng import new_rng

COPIES = 120
HAZE = 4.0


class Field:
    """Games of one set of weights against a table of another."""

    def __init__(self, players):
        self.players = players
        self.opening = mooove.load("long-cow", players=players).new_state()
        self.shop = Workshop()
        for player in self.shop.players:
            player.likelihood[:] = [1] * len(player.likelihood)

    def facts(self, challenger, others, seat, games, seed, stop_at=TO_THE_END):
        for other in range(self.players):
            self.shop.players[other].style = make_style(challenger if other == seat else others)
        seen, rng = self.opening.view(seat).struct, new_rng(seed * self.players + seat)
        return roll_out(seen, [()], games, self.shop, rng, stop_at)[0][0]

    def scores(self, challenger, others, games, seed):
        """By game and player, with the challenger, who tries every seat, first."""
        by_seat = [
            np.roll(self.facts(challenger, others, seat, games // self.players, seed), -seat, 1)
            for seat in range(self.players)
        ]
        return np.concatenate(by_seat)[..., SCORE]

    def results(self, challenger, others, games, seed):
        return prospects(self.scores(challenger, others, games, seed), 0, HAZE)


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


def tune_style(field, flags):
    start, rng = tuned_weights(field.players), np.random.default_rng(flags.seed)
    tuned = evolve(field, leap(field, start, rng), flags.generations, flags.games, rng)
    wins = win_shares(field.scores(tuned, start, 40_000, flags.seed))[:, 0].mean()
    print(f"The new weights win {wins:.1%} against the old.", file=sys.stderr)
    return tuned


def fit_forecast(field, flags):
    """Least squares on the points still to come, relative to the other seats'."""
    weights = tuned_weights(field.players)
    products, targets = 1e-3 * np.eye(2 * len(FACT_NAMES)), 0
    for stop_at in range(10, 66, 3):
        games = (weights, weights, stop_at % field.players, 8000, flags.seed * 100 + stop_at)
        facts, final = field.facts(*games, stop_at), field.facts(*games)[..., SCORE]
        stopped = facts[:, 0, DECK] > 0
        facts, final = facts[stopped].astype(float), final[stopped]
        rows = np.concatenate([facts, facts * facts[..., DECK, None]], axis=-1)
        rows = (rows - rows.mean(axis=1, keepdims=True)).reshape(-1, rows.shape[-1])
        products += rows.T @ rows
        targets += rows.T @ (final - facts[..., SCORE]).ravel()
    constant, growing = np.linalg.solve(products, targets).reshape(2, -1)
    pairs = zip(FACT_NAMES, constant, growing, strict=True)
    return {name: f"[{first:.4f}, {second:.6f}]" for name, first, second in pairs}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=["style", "forecast"])
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--generations", type=int, default=30)
    parser.add_argument("--games", type=int, default=240, help="for each copy in a generation")
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    make = tune_style if flags.what == "style" else fit_forecast
    for name, weight in make(Field(flags.players), flags).items():
        print(f"{name} = {weight}")


if __name__ == "__main__":
    main()
