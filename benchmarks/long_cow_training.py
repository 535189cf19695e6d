"""Train the Long Cow expert's network by TD(λ), in games against the rule of thumb.

    python benchmarks/long_cow_training.py src/mooove/bots/long_cow/shipped/duel.npz --players 2

The learner has one seat, and takes the gesture after which the network expects the best final
lead. The network then learns to expect, after each gesture, what it came to expect a little later.
"""

import argparse
from itertools import pairwise

import numpy as np
from threadpoolctl import threadpool_limits

import mooove
from mooove.bots.cosmic_cows.soap import Soap
from mooove.bots.long_cow.foresight import Mind, appraise, make_best_gesture
from mooove.bots.long_cow.network import POINTS_A_UNIT, WIDTHS, Network, lead
from mooove.bots.long_cow.rollouts import count_unseen
from mooove.bots.long_cow.style import Style, make_style, tuned_weights
from mooove.bots.long_cow.thumb import thumb
from mooove.core.compiled import compiled
from mooove.core.engine import CHANCE
from mooove.core.rng import below, new_rng
from mooove.core.structs import overwrite, struct
from mooove.games.long_cow.legal import to_act
from mooove.games.long_cow.piles import Pile
from mooove.games.long_cow.scoring import is_leading
from mooove.games.long_cow.steps import apply, random_outcome
from mooove.games.long_cow.table import Phase, State

BATCH = 2048
LONGEST_GAME = 1000
LAMBDA = 0.6
PEAK_RATE = 0.002
WARM_UP_STEPS = 50
CURIOSITY = 0.1
STRANGENESS = 0.6
"""In every other batch, the opponents' weights are off by about this share of themselves."""


@struct
class Bench:
    state: State
    mind: Mind
    unseen: Pile
    own_style: Style
    their_style: Style


@compiled
def play(opening, bench, network, traits, surprises):
    """Fills in each gesture of one game. Returns how many there were, and whether it was won."""
    state, mind, unseen = bench.state, bench.mind, bench.unseen
    overwrite(state, opening)
    learner, count, expected = below(mind.rng, state.table.players), 0, 0.0
    while state.table.phase != Phase.OVER:
        seat = to_act(state)
        if seat == CHANCE:
            apply(state, random_outcome(state, mind.rng))
            continue
        count_unseen(state, seat, unseen)
        if seat != learner:
            hand = state.hands[seat].cards
            apply(state, thumb(state.table, hand, unseen, bench.their_style))
            continue
        best = make_best_gesture(state, unseen, bench.own_style, network, mind)
        if count > 0:
            surprises[count - 1] = best - expected
        expected = appraise(state, seat, unseen, network, mind)
        for trait in range(traits.shape[1]):
            traits[count, trait] = max(network.units[0][trait], 0)
        count += 1
    surprises[count - 1] = lead(state.table, learner) - expected
    for gesture in range(count - 2, -1, -1):
        surprises[gesture] += LAMBDA * surprises[gesture + 1]
    return count, is_leading(state.table, learner)


def gradients(layers, traits, surprises):
    inputs = [traits]
    for layer in layers[:-1]:
        inputs.append(np.maximum(inputs[-1] @ layer[:-1] + layer[-1], 0))
    blame, found = -surprises[:, np.newaxis] / np.float32(POINTS_A_UNIT * len(traits)), []
    for layer, units in zip(layers[::-1], inputs[::-1], strict=True):
        found.append(np.vstack([units.T @ blame, blame.sum(axis=0)]))
        if units is not traits:
            blame = blame @ layer[:-1].T * (units > 0)
    return found[::-1]


def random_layers(rng):
    layers = [np.zeros((inputs + 1, units), np.float32) for inputs, units in pairwise(WIDTHS)]
    for layer in layers[:-1]:
        layer[:-1] = rng.normal(0, len(layer) ** -0.5, layer[:-1].shape)
    return tuple(layers)


def train(player_counts, steps, seed):
    rng, bench = np.random.default_rng(seed), Bench()
    bench.mind.rng, bench.mind.curiosity = new_rng(rng), CURIOSITY
    network = Network.of(random_layers(rng))
    optimisers = [Soap(layer) for layer in network.layers]
    openings = [mooove.load("long-cow", players=n).new_state().struct for n in player_counts]
    tuned = tuned_weights(player_counts[0])
    bench.own_style = make_style(tuned)
    traits = np.zeros((BATCH + LONGEST_GAME, WIDTHS[0]), np.float32)
    surprises, wins = np.zeros(len(traits), np.float32), []
    for step in range(steps):
        strangeness, size = STRANGENESS * (step % 2), 0
        style = {name: round(each * rng.normal(1, strangeness)) for name, each in tuned.items()}
        bench.their_style = make_style(style)
        while size < BATCH:
            opening = openings[rng.integers(len(openings))]
            count, won = play(opening, bench, network, traits[size:], surprises[size:])
            size += count
            wins += [] if strangeness else [won]
        rate = PEAK_RATE * min((step + 1) / WARM_UP_STEPS, 1) * (1 - step / steps) ** 1.5
        slopes = gradients(network.layers, traits[:size], surprises[:size])
        for optimiser, gradient in zip(optimisers, slopes, strict=True):
            optimiser.step(gradient, rate)
        if wins and (step + 1) % max(steps // 20, 1) == 0:
            print(
                f"{step + 1:,} steps: won or tied {np.mean(wins):.1%} of {len(wins):,}", flush=True
            )
            wins.clear()
    return network.layers


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("out")
    parser.add_argument("--players", type=int, nargs="+", default=[2])
    parser.add_argument("--steps", type=int, default=40_000)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    # More threads only slow matrices this small, and might add them up in another order.
    with threadpool_limits(1):
        layers = train(flags.players, flags.steps, flags.seed)
    np.savez(flags.out, *(layer.astype(np.float16) for layer in layers))


if __name__ == "__main__":
    main()
