"""Tuning the heuristic's parameters by self-play, starting from the present ones."""

from collections.abc import Mapping

import numpy as np
import tomli_w

from mooove.bots.long_cow.heuristic.parameters import make_style, tuned_weights
from mooove.bots.long_cow.search.payoffs import Values, prospects, win_shares
from mooove.bots.long_cow.search.rollouts import Scores, Workspace, roll_out
from mooove.bots.long_cow.value.network import Network
from mooove.bots.training import Progress
from mooove.core.game import Game
from mooove.core.rng import new_rng

Weights = Mapping[str, int]

USUAL_GENERATIONS = 30
COPIES = 120
GAMES_A_COPY = 240
LEAP_TESTS = ((600, 0.5), (6000, 2.5))
"""The games that a leap plays, and the standard errors by which it must gain in them."""
FINAL_GAMES = 40_000
BLUR = 2.0


def tune_for(game: Game, generations: int, seed: int, progress: Progress) -> tuple[str, float]:
    """A table for parameters.toml, and the share of games that it wins against the present one."""
    field, rng = Field(game), np.random.default_rng(seed % 2**64)
    start = tuned_weights(game.players)
    leapt = _leap(field, start, rng, lambda share: progress(share / 2))
    tuned = _evolve(field, leapt, generations, rng, lambda share: progress((1 + share) / 2))
    text = tomli_w.dumps({"duel" if game.players == 2 else "crowd": tuned})
    return text, field.win_rate(tuned, start, FINAL_GAMES, seed)


class Field:
    """Games of one set of weights against a table of another."""

    def __init__(self, game: Game) -> None:
        self.players = game.players
        self.opening = game.new_state().view(None).struct
        self.workspace, self.unused = Workspace(), Network.of(None)
        for player in self.workspace.players:
            for card in range(len(player.likelihood)):
                player.likelihood[card] = 1

    def scores(self, challenger: Weights, others: Weights, games: int, seed: int) -> Scores:
        """By game and player, with the challenger, who tries every seat, first."""
        own, theirs, by_seat = make_style(challenger), make_style(others), []
        for seat in range(self.players):
            for other, player in enumerate(self.workspace.players):
                player.style = own if other == seat else theirs
            tools = self.workspace, new_rng(seed * self.players + seat), self.unused
            scores = roll_out(self.opening, [()], games // self.players, *tools).scores
            by_seat.append(np.roll(scores[0], -seat, axis=1))
        return np.concatenate(by_seat)

    def win_rate(self, challenger: Weights, others: Weights, games: int, seed: int) -> float:
        return float(win_shares(self.scores(challenger, others, games, seed))[:, 0].mean())

    def results(self, challenger: Weights, others: Weights, games: int, seed: int) -> Values:
        return prospects(self.scores(challenger, others, games, seed), 0, BLUR)


def _nudge_size(name: str) -> int:
    """A weight that is multiplied by a count needs smaller nudges."""
    if name in ("late_cards", "wrecker", "tornado", "guard", "attack_late") or "defend" in name:
        return 100
    multiplied = "_per_" in name or name in ("cow_thrift", "cow_longest", "aim_at_leader")
    return 15 if multiplied or name == "unguard" else 40


def _leap(field: Field, weights: Weights, rng: np.random.Generator, progress: Progress) -> Weights:
    """Try long jumps in one weight at a time: small nudges cannot cross a plateau."""

    def gains(changed: Weights, games: int, errors: float) -> bool:
        deals = int(rng.integers(2**32))
        new, old = (field.results(each, weights, games, deals) for each in (changed, weights))
        return bool((new - old).mean() > errors * (new - old).std() / np.sqrt(games))

    for done, name in enumerate(list(weights), 1):
        for nudges in (-10, -5, -2, 2, 5):
            changed = {**weights, name: weights[name] + nudges * _nudge_size(name)}
            if all(gains(changed, *test) for test in LEAP_TESTS):
                weights = changed
        progress(done / len(weights))
    return weights


def _evolve(
    field: Field, weights: Weights, generations: int, rng: np.random.Generator, progress: Progress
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
            field.results(named(centre + nudge), named(centre), GAMES_A_COPY, deals).mean()
            for nudge in nudges
        ]
        centre += nudges[np.argsort(results)[-COPIES // 3 :]].mean(axis=0)
        progress((generation + 1) / generations)
    return named(centre)
