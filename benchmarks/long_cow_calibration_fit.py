"""Prints the corrections for coach/long_cow/calibration.py, which new weights need anew.

The network plays every seat. long_cow_calibration.py then tests the coach, in other games.
"""

import argparse

import numpy as np
from long_cow_calibration import NO_CHOICE, TENTHS, network_among_equals, next_gesture

from mooove.bots.long_cow.search.rollouts import note_log_odds
from mooove.bots.long_cow.training.field import win_shares
from mooove.bots.long_cow.value.greedy import Scratch, make
from mooove.bots.long_cow.worlds import World, shuffle
from mooove.core.compiled import compiled
from mooove.core.rng import new_rng
from mooove.core.structs import overwrite
from mooove.games import load
from mooove.games.long_cow.legal import actor
from mooove.games.long_cow.scoring import score
from mooove.games.long_cow.table import Phase

MOST_CHOICES, KEPT_A_GAME, NEWTON_STEPS = 2000, 20, 12
SLOPES = np.arange(0.7, 1.3, 0.01)


@compiled
def play_game(opening, world, network, scratch, choices, log_odds, scores):
    """Notes each choice's seat and chance, and each turn's log-odds. Returns how many of each."""
    state, table, choice, turn = world.state, world.state.table, 0, 0
    overwrite(state, opening)
    shuffle(world, scratch.rng)
    while table.phase != Phase.OVER:
        chosen, chance = next_gesture(world, network, scratch)
        if table.phase == Phase.DRAW:
            note_log_odds(state, network, scratch.unseen, log_odds[turn])
            turn += 1
        if chance != NO_CHOICE:
            choices[choice, 0], choices[choice, 1] = actor(table), chance
            choice += 1
        make(state, scratch.gestures.items[chosen])
    for seat in range(table.players):
        scores[seat] = score(table, seat)
    return choice, turn


def samples(game, games, seed):
    """Chances and what came of them, and then likewise every seat's log-odds."""
    scratch, rng, found = Scratch(), np.random.default_rng(seed), []
    scratch.rng = new_rng(10 * seed + game.players)
    choices, log_odds = np.zeros((MOST_CHOICES, 2)), np.zeros((MOST_CHOICES, game.players))
    scores = np.zeros(game.players, np.int64)
    arguments = game.ruleset.new_state(), World(), network_among_equals(), scratch
    for _ in range(games):
        counts = play_game(*arguments, choices, log_odds, scores)
        own, turns = (rng.integers(count, size=KEPT_A_GAME) for count in counts)
        (seats, chances), won = choices[own].T, win_shares(scores)
        found.append((chances, won[seats.astype(int)], log_odds[turns], [won] * KEPT_A_GAME))
    return map(np.concatenate, zip(*found, strict=True))


def curve(chances, won):
    """Beta calibration is a logistic regression on the logarithms of both chances."""
    is_open = (chances > 0.01) & (chances < 0.99)
    chances, won = chances[is_open], won[is_open]
    inputs = np.stack([np.ones_like(chances), np.log(chances), -np.log(1 - chances)], axis=1)
    weights = np.array([0.0, 1.0, 1.0])
    for _ in range(NEWTON_STEPS):
        fitted = 1 / (1 + np.exp(-inputs @ weights))
        bend = inputs.T * fitted * (1 - fitted) @ inputs
        weights += np.linalg.solve(bend, inputs.T @ (won - fitted))
    return tuple(round(float(each), 2) for each in (np.exp(weights[0]), *weights[1:]))


def open_slope(log_odds, won):
    """By the miss in each tenth. A likelihood would hardly heed the high ones, which are rare."""

    def squared_misses(slope):
        odds = np.exp(slope * (log_odds - log_odds.max(axis=1, keepdims=True)))
        chances = (odds / odds.sum(axis=1, keepdims=True)).ravel()
        tenths = np.minimum((chances * TENTHS).astype(int), TENTHS - 1)
        return ((np.bincount(tenths, won.ravel() - chances) / np.bincount(tenths)) ** 2).sum()

    return round(float(min(SLOPES, key=squared_misses)), 2)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=16_000, help="for each size of table")
    parser.add_argument("--seed", type=int, default=0)
    flags, curves, slopes = parser.parse_args(), {}, {}
    for players in range(2, 6):
        game = load("long-cow", players=players)
        chances, won, log_odds, all_won = samples(game, flags.games, flags.seed)
        curves[players], slopes[players] = curve(chances, won), open_slope(log_odds, all_won)
    print(f"CURVES = {curves}\nOPEN_SLOPES = {slopes}")


if __name__ == "__main__":
    main()
