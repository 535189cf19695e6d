"""Tuning the heuristic's parameters by self-play, starting from the present ones."""

import functools
from collections.abc import Mapping

import numpy as np
import tomli_w

from mooove.bots.long_cow.heuristic.parameters import tuned_weights
from mooove.bots.long_cow.training.field import Field, Values
from mooove.core.game import Game
from mooove.core.progress import Progress

Weights = Mapping[str, int]

USUAL_GENERATIONS = 30
COPIES = 120
GAMES_A_COPY = 240
LEAP_TESTS = ((600, 0.5), (6000, 2.5))
"""The games that a leap plays, and the standard errors by which it must gain in them."""
FINAL_GAMES = 40_000
BLUR = 2.0

_field = functools.cache(Field)


def tune_for(game: Game, generations: int, seed: int, progress: Progress) -> tuple[str, float]:
    """A table for parameters.toml, and the share of games that it wins against the present one."""
    rng = np.random.default_rng(seed % 2**64)
    start = tuned_weights(game.players)
    leapt = _leap(game, start, rng, lambda share: progress(share / 2))
    tuned = _evolve(game, leapt, generations, rng, lambda share: progress((1 + share) / 2))
    text = tomli_w.dumps({"duel" if game.players == 2 else "crowd": tuned})
    return text, _field().win_rate(game, tuned, start, FINAL_GAMES, seed)


def _results(game: Game, challenger: Weights, others: Weights, games: int, seed: int) -> Values:
    """Win chances with the scores blurred, which tell styles apart in fewer games than wins do."""
    scores = _field().scores(game, challenger, others, games // game.players, seed)
    leads = (scores[..., :1] - scores).reshape(-1, game.players)
    shares: Values = 1 / np.exp(np.minimum(-leads / BLUR, 50)).sum(axis=1)
    return shares


def _nudge_size(name: str) -> int:
    """A weight that is multiplied by a count needs smaller nudges."""
    if name in ("late_cards", "wrecker", "tornado", "guard", "attack_late") or "defend" in name:
        return 100
    multiplied = "_per_" in name or name in ("cow_thrift", "cow_longest", "aim_at_leader")
    return 15 if multiplied or name == "unguard" else 40


def _leap(game: Game, weights: Weights, rng: np.random.Generator, progress: Progress) -> Weights:
    """Try long jumps in one weight at a time: small nudges cannot cross a plateau."""

    def gains(changed: Weights, games: int, errors: float) -> bool:
        deals = int(rng.integers(2**32))
        new, old = (_results(game, each, weights, games, deals) for each in (changed, weights))
        return bool((new - old).mean() > errors * (new - old).std() / np.sqrt(games))

    for done, name in enumerate(list(weights), 1):
        for nudges in (-10, -5, -2, 2, 5):
            changed = {**weights, name: weights[name] + nudges * _nudge_size(name)}
            if all(gains(changed, *test) for test in LEAP_TESTS):
                weights = changed
        progress(done / len(weights))
    return weights


def _evolve(
    game: Game, weights: Weights, generations: int, rng: np.random.Generator, progress: Progress
) -> Weights:
    """Nudged copies play the same deals against the weights, which move toward the best copies."""
    sizes = np.array([_nudge_size(name) for name in weights])
    centre = np.array(list(weights.values()), float)

    def named(numbers: Values) -> Weights:
        return dict(zip(weights, numbers.round().astype(int).tolist(), strict=True))

    for generation in range(generations):
        cooling = 1 - 0.6 * generation / generations
        half = rng.normal(size=(COPIES // 2, len(sizes))) * sizes * cooling
        nudges, deals = np.concatenate([half, -half]), int(rng.integers(2**32))
        results = [
            _results(game, named(centre + nudge), named(centre), GAMES_A_COPY, deals).mean()
            for nudge in nudges
        ]
        centre += nudges[np.argsort(results)[-COPIES // 3 :]].mean(axis=0)
        progress((generation + 1) / generations)
    return named(centre)
