"""Fits the Long Cow expert's beliefs about its opponents, and tests them on other games.

    python benchmarks/long_cow_beliefs.py --out src/mooove/bots/long_cow/shipped/beliefs.npz

The network watches a table of itself, or of the heuristic, under the rules that it trains with.
One scorer learns to tell those tables apart. The other learns to tell the true hands from the same
hands with two hidden cards swapped, which is the very choice that a guess is made of.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from mooove.bots.long_cow.beliefs import weights
from mooove.bots.long_cow.beliefs.features import extract_hand, extract_opponents
from mooove.bots.long_cow.beliefs.guesses import DECK, Hidden, changes_a_hand, list_hidden, swap
from mooove.bots.long_cow.beliefs.scorer import INPUTS, SHAPES, Inputs
from mooove.bots.long_cow.training import league
from mooove.bots.long_cow.training.bench import Role, move
from mooove.bots.long_cow.training.field import Field
from mooove.bots.long_cow.value.extraction import is_ending
from mooove.bots.long_cow.value.layouts import Stock
from mooove.bots.long_cow.value.network import Network
from mooove.bots.long_cow.weights import shipped_layers
from mooove.bots.long_cow.worlds import shuffle
from mooove.bots.optimiser import Soap, rates
from mooove.bots.weight_files import write_layers
from mooove.core.compiled import compiled, rule
from mooove.core.rng import below, fraction, new_rng
from mooove.core.structs import overwrite, struct
from mooove.games.long_cow.legal import actor
from mooove.games.long_cow.table import Phase

MOST_ROWS, SWAPS_A_LOOK = 2000, 3
LOOK_SHARE, ENDING_LOOK_SHARE = 0.15, 0.5
GAMES_A_JOB, TEST_SHARE = 500, 0.1
BATCH, PEAK_RATE = 2048, 0.01
SWAP_SIGNS = (1, 1, -1, -1)
"""Two true hands, and then the same after a swap. The deck is a row of zeros."""


@struct
class Room:
    hidden: Hidden
    stock: Stock
    inputs: Inputs


@rule
def note(inputs, row):
    for feature in range(inputs.count):
        row[feature] = inputs.values[feature]
    row[INPUTS] = 1


@rule
def note_swap(state, one, other, is_strong, room, rows):
    for half in range(2):
        for side in range(2):
            holder, inputs = room.hidden.holders[other if side else one], room.inputs
            if holder != DECK:
                hand = state.hands[holder].cards
                extract_hand(state.table, holder, hand, is_strong, room.stock, inputs)
                note(inputs, rows[2 * half + side])
        swap(state, room.hidden, one, other)


@compiled
def watch_game(opening, seat, is_strong, bench, network, room, tables, swaps):
    """Returns how many tables and swaps it noted."""
    state, hidden, rng, looks, count = bench.world.state, room.hidden, bench.deals, 0, 0
    overwrite(state, opening)
    shuffle(bench.world, rng)
    while state.table.phase != Phase.OVER and max(count + SWAPS_A_LOOK, looks) < MOST_ROWS:
        share = ENDING_LOOK_SHARE if is_ending(state.table) else LOOK_SHARE
        if actor(state.table) == seat and state.table.phase != Phase.GIVE and fraction(rng) < share:
            extract_opponents(state.table, seat, room.inputs)
            note(room.inputs, tables[looks, 0])
            looks += 1
            list_hidden(state, seat, hidden)
            for _ in range(SWAPS_A_LOOK * (hidden.in_hands > 0)):
                one, other = below(rng, hidden.in_hands), below(rng, hidden.count)
                if changes_a_hand(hidden, one, other):
                    note_swap(state, one, other, is_strong, room, swaps[count])
                    count += 1
        move(bench.world, bench, network, network, bench.scratch)
    return looks, count


def watch_games(seed):
    """Tables with their signs, which are 1 for strong opponents, and then swaps with theirs."""
    rng, field, room = np.random.default_rng(seed), Field(), Room()
    network, pick, found = Network.of(shipped_layers()), league.every_table(seed[0]), []
    field.bench.deals = new_rng(rng)
    tables, swaps = (np.zeros((MOST_ROWS, rows, INPUTS + 1), np.float32) for rows in (1, 4))
    for number in range(GAMES_A_JOB):
        game, is_strong = pick(rng), number % 2 == 1
        seat = int(rng.integers(game.players))
        role = Role.LEARNER if is_strong else Role.RULE_OF_THUMB
        field.seat(range(game.players), role, league.style(game, rng))
        field.seat([seat], Role.LEARNER, ())
        opening = game.ruleset.new_state()
        looks, count = watch_game(
            opening, seat, is_strong, field.bench, network, room, tables, swaps
        )
        found.append(
            (
                tables[:looks].astype(np.float16),
                np.full((looks, 1), 2 * is_strong - 1, np.float16),
                swaps[:count].astype(np.float16),
                np.full((count, 4), SWAP_SIGNS, np.float16),
            )
        )
        swaps[:count] = 0
    return [np.concatenate(each) for each in zip(*found, strict=True)]


def forward(layers, rows, signs):
    """The hidden units, and the chance that each case is judged rightly."""
    units = np.maximum(rows.reshape(-1, INPUTS + 1) @ layers[0], 0)
    log_odds = ((units @ layers[1]).reshape(signs.shape) * signs).sum(axis=1, keepdims=True)
    return units, (1 + np.tanh(log_odds / 2)) / 2


def fit(name, rows, signs, steps, rng):
    layers = [rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in SHAPES]
    optimisers, tested = [*map(Soap, layers)], int(TEST_SHARE * len(rows))
    for number, rate in enumerate(rates(steps, PEAK_RATE), 1):
        picked = rng.integers(tested, len(rows), size=BATCH)
        inputs, own_signs = rows[picked].astype(np.float32), signs[picked].astype(np.float32)
        units, right = forward(layers, inputs, own_signs)
        blame = ((right - 1) * own_signs).reshape(-1, 1) / BATCH
        first = inputs.reshape(-1, INPUTS + 1).T @ (blame * layers[1].T * (units > 0))
        optimisers[0].step(first, rate, number)
        optimisers[1].step(units.T @ blame, rate, number)
    right = forward(layers, rows[:tested].astype(np.float32), signs[:tested])[1]
    print(
        f"{name}: right in {(right > 0.5).mean():.1%} of {tested:,} other cases, "
        f"with a loss of {-np.log2(right + 1e-9).mean():.3f} bits against a coin's 1"
    )
    return [layer.astype(np.float16) for layer in layers]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=60_000)
    parser.add_argument("--steps", type=int, default=12_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--out", type=Path)
    flags = parser.parse_args()
    with ThreadPoolExecutor(flags.workers) as executor:
        jobs = [(flags.seed, job) for job in range(flags.games // GAMES_A_JOB)]
        found = [*map(np.concatenate, zip(*executor.map(watch_games, jobs), strict=True))]
    rng = np.random.default_rng(flags.seed)
    layers = fit("Opponents", *found[:2], flags.steps // 4, rng)
    layers += fit("Hands", *found[2:], flags.steps, rng)
    if flags.out:
        write_layers(flags.out, tuple(layers), weights.LABEL, weights.RULES, private=False)


if __name__ == "__main__":
    main()
