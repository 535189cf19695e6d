"""Fitting the expert's beliefs about its opponents, for `mooove train long-cow --beliefs`."""

from concurrent.futures import ThreadPoolExecutor
from itertools import repeat

import numpy as np

from mooove.bots.long_cow.beliefs.scorer import INPUTS, SHAPES
from mooove.bots.long_cow.training.belief_cases import GAMES_A_JOB, TURNS_A_CASE, Cases, watch_games
from mooove.bots.long_cow.training.run import THREADS
from mooove.bots.optimiser import Soap, rates
from mooove.bots.training import Trained
from mooove.bots.weight_files import Layers
from mooove.core.progress import Progress
from mooove.solver.simd import Floats

USUAL_BELIEF_TURNS = 12_000
GAMES_A_TURN, MOST_GAMES = 5, 60_000
BATCH, PEAK_RATE, HELD_OUT_SHARE = 2048, 0.01, 0.1
WATCHING_SHARE = 0.7
"""Of the time."""


def fit_beliefs(turns: int, seed: int, progress: Progress) -> Trained:
    """To games of the shipped network."""
    seed %= 2**64
    jobs = -(-min(GAMES_A_TURN * turns, MOST_GAMES) // GAMES_A_JOB)
    tables, swaps, runs = _watch(jobs, seed, lambda share: progress(WATCHING_SHARE * share))
    rng = np.random.default_rng(seed)
    of_tables, opponents_right = _fit(tables, turns // 4, rng, lambda _: None)
    of_hands, hands_right = _fit(
        swaps, turns, rng, lambda share: progress(WATCHING_SHARE + (1 - WATCHING_SHARE) * share)
    )
    of_turns, turns_right = _fit(runs, turns // 4, rng, lambda _: None)
    summary = (
        f"In other games it told strong opponents from weak in {opponents_right:.1%} of positions,"
        f"\nand in {turns_right:.1%} of runs of {TURNS_A_CASE} turns of a duel."
        f"\nIt told the true hands from the same with two cards swapped in {hands_right:.1%}."
    )
    figures = {
        "opponents_right": opponents_right,
        "hands_right": hands_right,
        "turns_right": turns_right,
    }
    return Trained(of_tables + of_hands + of_turns, figures, summary)


def _watch(jobs: int, seed: int, progress: Progress) -> list[Cases]:
    done = []
    with ThreadPoolExecutor(THREADS) as pool:
        for cases in pool.map(watch_games, repeat(seed), range(jobs)):
            done.append(cases)
            progress(len(done) / jobs)
    return [Cases.joined(list(kind)) for kind in zip(*done, strict=True)]


def _fit(
    cases: Cases, turns: int, rng: np.random.Generator, progress: Progress
) -> tuple[Layers, float]:
    """A scorer, and the share of the held-out cases that it judges rightly."""
    layers = tuple(rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in SHAPES)
    optimisers, held_out = [*map(Soap, layers)], int(HELD_OUT_SHARE * len(cases.rows))
    for number, rate in enumerate(rates(turns, PEAK_RATE), 1):
        picked = rng.integers(held_out, len(cases.rows), size=BATCH)
        rows, signs = (each[picked].astype(np.float32) for each in cases)
        units, right = _judge(layers, rows, signs)
        blame = ((right - 1) * signs).reshape(-1, 1) / BATCH
        first = rows.reshape(-1, INPUTS + 1).T @ (blame * layers[1].T * (units > 0))
        optimisers[0].step(first, rate, number)
        optimisers[1].step(units.T @ blame, rate, number)
        progress(number / turns)
    right = _judge(layers, *(each[:held_out].astype(np.float32) for each in cases))[1]
    return tuple(layer.astype("float16") for layer in layers), float((right > 0.5).mean())


def _judge(layers: Layers, rows: Floats, signs: Floats) -> tuple[Floats, Floats]:
    """The hidden units, and the chance that each case is judged rightly."""
    units = np.maximum(rows.reshape(-1, INPUTS + 1) @ layers[0], 0)
    log_odds = ((units @ layers[1]).reshape(signs.shape) * signs).sum(axis=1, keepdims=True)
    return units, (1 + np.tanh(log_odds / 2)) / 2
