"""Training the network by TD(λ), in games against the heuristic.

The learner has one seat, and takes the gesture after which the network expects the best final
lead. The network then learns to expect, after each gesture, what it came to expect a little later.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from mooove.bots.long_cow.heuristic.parameters import Style, make_style, tuned_weights
from mooove.bots.long_cow.heuristic.policy import heuristic_action
from mooove.bots.long_cow.value.greedy import Scratch, appraise, make_best_gesture
from mooove.bots.long_cow.value.network import POINTS_A_UNIT, WIDTHS, Floats, Network, lead
from mooove.bots.optimiser import descend
from mooove.bots.training import Progress, Trained
from mooove.core.compiled import compiled
from mooove.core.engine import CHANCE
from mooove.core.errors import InputError
from mooove.core.game import Game
from mooove.core.rng import below, new_rng
from mooove.core.structs import overwrite, struct
from mooove.games import load_with
from mooove.games.long_cow.legal import to_act
from mooove.games.long_cow.piles import Pile
from mooove.games.long_cow.scoring import is_leading
from mooove.games.long_cow.steps import apply, random_outcome
from mooove.games.long_cow.table import Phase, State
from mooove.games.long_cow.view import count_unseen

USUAL_TURNS = 40_000
BATCH = 2048
LONGEST_GAME = 10_000
"""In the learner's gestures. The rules limit turns without a draw, so no game comes near it."""
LAST_TURNS = 0.95
"""The games that are reported are those from this share of the training on."""
CROWDS = (3, 4, 4, 5)
LAMBDA = 0.6
PEAK_RATE = 0.002
EXPLORATION = 0.1
STRANGENESS = 0.6
"""In every other batch, the opponents' weights are off by about this share of themselves."""


@struct
class Bench:
    state: State
    scratch: Scratch
    unseen: Pile
    own_style: Style
    their_style: Style


@compiled
def _play(
    opening: State, bench: Bench, network: Network, features: Floats, surprises: Floats
) -> tuple[int, bool]:
    """Fills in each gesture of one game. Returns how many there were, and whether it was won."""
    state, scratch, unseen = bench.state, bench.scratch, bench.unseen
    overwrite(state, opening)
    learner, count, expected = below(scratch.rng, state.table.players), 0, 0.0
    while state.table.phase != Phase.OVER:
        seat = to_act(state)
        if seat == CHANCE:
            apply(state, random_outcome(state, scratch.rng))
            continue
        count_unseen(state, seat, unseen)
        if seat != learner:
            hand = state.hands[seat].cards
            apply(state, heuristic_action(state.table, hand, unseen, bench.their_style))
            continue
        best = make_best_gesture(state, unseen, bench.own_style, network, scratch)
        if count > 0:
            surprises[count - 1] = best - expected
        expected = appraise(state, seat, unseen, network, scratch)
        for feature in range(features.shape[1]):
            features[count, feature] = max(network.units[0][feature], 0)
        count += 1
    surprises[count - 1] = lead(state.table, learner) - expected
    for gesture in range(count - 2, -1, -1):
        surprises[gesture] += LAMBDA * surprises[gesture + 1]
    return count, is_leading(state.table, learner)


def _gradients(layers: Sequence[Floats], features: Floats, surprises: Floats) -> list[Floats]:
    inputs = [features]
    for layer in layers[:-1]:
        inputs.append(np.maximum(inputs[-1] @ layer[:-1] + layer[-1], 0))
    blame, found = -surprises[:, np.newaxis] / np.float32(POINTS_A_UNIT * len(features)), []
    for layer, units in zip(layers[::-1], inputs[::-1], strict=True):
        found.append(np.vstack([units.T @ blame, blame.sum(axis=0)]))
        if units is not features:
            blame = blame @ layer[:-1].T * (units > 0)
    return found[::-1]


def train_for(game: Game, turns: int, seed: int, progress: Progress) -> Trained:
    """A turn is one batch of gestures, and one step of the optimiser."""
    rng, bench, network = np.random.default_rng(seed % 2**64), Bench(), Network.of(None)
    bench.scratch.rng, bench.scratch.exploration = new_rng(rng), EXPLORATION
    for layer in network.layers[:-1]:
        layer[:-1] = rng.normal(0, len(layer) ** -0.5, layer[:-1].shape)
    openings = [table.new_state().struct for table in _tables_like(game)]
    tuned = tuned_weights(game.players)
    bench.own_style = make_style(tuned)
    features = np.zeros((BATCH + LONGEST_GAME, WIDTHS[0]), np.float32)
    surprises, wins = np.zeros(len(features), np.float32), []
    for turn, step in enumerate(descend(network.layers, turns, PEAK_RATE)):
        strangeness, size = STRANGENESS * (turn % 2), 0
        style = {name: round(each * rng.normal(1, strangeness)) for name, each in tuned.items()}
        bench.their_style = make_style(style)
        while size < BATCH:
            opening = openings[rng.integers(len(openings))]
            count, won = _play(opening, bench, network, features[size:], surprises[size:])
            size += count
            if not strangeness and turn >= LAST_TURNS * turns - 2:
                wins.append(won)
        step(_gradients(network.layers, features[:size], surprises[:size]))
        progress((turn + 1) / turns)
    share = float(np.mean(wins))
    summary = f"With no search, it won or tied {share:.1%} of its last {len(wins):,} games."
    halved: tuple[Any, ...] = tuple(layer.astype(np.float16) for layer in network.layers)
    return Trained(halved, {"wins_without_search": share}, summary)


def _tables_like(game: Game) -> list[Game]:
    """A crowd's network learns at every size of table that the deck allows."""
    tables = []
    for players in CROWDS if game.players > 2 else [2]:
        with suppress(InputError):
            tables.append(load_with(game.name, game.options.model_dump() | {"players": players}))
    return tables
