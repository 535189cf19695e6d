"""What the beliefs are fitted to: games in which the network watches itself, or the rule of thumb.

A table is a case for the scorer of tables. True hands, beside the same with two hidden cards
swapped, are a case for the scorer of hands: that is the very choice that a guess is made of. A run
of the other player's turns in a duel is a case for the scorer of turns, so that its scores add up.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mooove.bots.long_cow.beliefs.features import extract_hand, extract_holder, extract_opponents
from mooove.bots.long_cow.beliefs.guesses import DECK, Hidden, changes_a_hand, list_hidden, swap
from mooove.bots.long_cow.beliefs.scorer import INPUTS, Inputs
from mooove.bots.long_cow.beliefs.turn_features import extract_turn
from mooove.bots.long_cow.training import league
from mooove.bots.long_cow.training.bench import Bench, Role, move
from mooove.bots.long_cow.training.field import Field
from mooove.bots.long_cow.value.extraction import is_ending
from mooove.bots.long_cow.value.layouts import Stock
from mooove.bots.long_cow.value.network import Network
from mooove.bots.long_cow.weights import shipped_layers
from mooove.bots.long_cow.worlds import shuffle
from mooove.core.compiled import compiled, rule
from mooove.core.rng import below, fraction, new_rng
from mooove.core.structs import clear, overwrite, struct
from mooove.games.long_cow.legal import actor
from mooove.games.long_cow.table import Phase, State
from mooove.games.long_cow.view import View, look
from mooove.solver.simd import Floats

GAMES_A_JOB, MOST_CASES_A_GAME = 500, 2000
LOOK_SHARE, ENDING_LOOK_SHARE, SWAPS_A_LOOK = 0.15, 0.5, 3
TURNS_A_CASE = 4
SWAP_SIGNS = (1, 1, -1, -1)
"""Two true hands, and then the same after a swap. The deck is a row of zeros."""


class Cases(NamedTuple):
    """A case is judged rightly if the scores of its rows, times their signs, add up to over 0."""

    rows: NDArray[np.float16]
    signs: NDArray[np.float16]

    @classmethod
    def of(cls, rows: Floats, signs: tuple[int, ...]) -> "Cases":
        return cls(rows.astype(np.float16), np.full(rows.shape[:2], signs, np.float16))

    @classmethod
    def joined(cls, parts: list["Cases"]) -> "Cases":
        return cls(*(np.concatenate(each) for each in zip(*parts, strict=True)))


@struct
class Watcher:
    seat: int
    are_others_strong: bool
    hidden: Hidden
    stock: Stock
    inputs: Inputs
    before: View
    now: View


@rule
def note(inputs: Inputs, row: Floats) -> None:
    for feature in range(inputs.count):
        row[feature] = inputs.values[feature]
    row[INPUTS] = 1


@rule
def note_swap(state: State, one: int, other: int, watcher: Watcher, rows: Floats) -> None:
    is_strong, inputs = watcher.are_others_strong, watcher.inputs
    for half in range(2):
        for side in range(2):
            holder = watcher.hidden.holders[other if side else one]
            if holder != DECK:
                extract_holder(state.table, holder, is_strong, inputs)
                extract_hand(state.table, holder, state.hands[holder].cards, watcher.stock, inputs)
                note(inputs, rows[2 * half + side])
        swap(state, watcher.hidden, one, other)


@rule
def note_turn(state: State, watcher: Watcher, row: Floats) -> bool:
    """At each of the watcher's gestures in a duel. Returns whether there was a turn to note."""
    look(state, watcher.seat, watcher.now)
    has_turn = state.table.phase == Phase.DRAW and watcher.before.table.players > 0
    if has_turn:
        extract_turn(watcher.before, watcher.now, watcher.inputs)
        note(watcher.inputs, row)
    overwrite(watcher.before, watcher.now)
    return has_turn


@compiled
def watch_game(
    opening: State,
    watcher: Watcher,
    bench: Bench,
    network: Network,
    tables: Floats,
    swaps: Floats,
    turns: Floats,
) -> tuple[int, int, int]:
    """Returns how many tables, swaps and turns it noted."""
    state, table, rng = bench.world.state, bench.world.state.table, bench.deals
    seat, hidden, looks, count, noted = watcher.seat, watcher.hidden, 0, 0, 0
    clear(watcher.before)
    overwrite(state, opening)
    shuffle(bench.world, rng)
    while table.phase != Phase.OVER and max(count + SWAPS_A_LOOK, looks, noted) < MOST_CASES_A_GAME:
        if table.players == 2 and actor(table) == seat == table.turn:
            noted += note_turn(state, watcher, turns[noted])
        share = ENDING_LOOK_SHARE if is_ending(table) else LOOK_SHARE
        if actor(table) == seat and table.phase != Phase.GIVE and fraction(rng) < share:
            extract_opponents(table, seat, watcher.inputs)
            note(watcher.inputs, tables[looks, 0])
            looks += 1
            list_hidden(state, seat, hidden)
            for _ in range(SWAPS_A_LOOK * (hidden.in_hands > 0)):
                one, other = below(rng, hidden.in_hands), below(rng, hidden.count)
                if changes_a_hand(hidden, one, other):
                    note_swap(state, one, other, watcher, swaps[count])
                    count += 1
        move(bench.world, bench, network, network, bench.scratch)
    return looks, count, noted


def watch_games(seed: int, job: int) -> tuple[Cases, Cases, Cases]:
    """Under the league's rules. Returns the cases of tables, of hands and of turns."""
    rng, field, watcher = np.random.default_rng((seed, job)), Field(), Watcher()
    network, pick = Network.of(shipped_layers()), league.every_table(seed)
    field.bench.deals = new_rng(rng)
    tables = np.zeros((MOST_CASES_A_GAME, 1, INPUTS + 1), np.float32)
    swaps = np.zeros((MOST_CASES_A_GAME, len(SWAP_SIGNS), INPUTS + 1), np.float32)
    turns = np.zeros((MOST_CASES_A_GAME, INPUTS + 1), np.float32)
    of_tables, of_hands, of_turns = [], [], []
    for number in range(GAMES_A_JOB):
        game, is_strong = pick(rng), number % 2 == 1
        watcher.seat, watcher.are_others_strong = int(rng.integers(game.players)), is_strong
        role = Role.LEARNER if is_strong else Role.RULE_OF_THUMB
        field.seat(range(game.players), role, league.style(game, rng))
        field.seat([watcher.seat], Role.LEARNER, ())
        # At random, or the watcher's own herd would give the answer away.
        network.expect(rng.random())
        opening = game.ruleset.new_state()
        looks, count, noted = watch_game(
            opening, watcher, field.bench, network, tables, swaps, turns
        )
        sign = (1 if is_strong else -1,)
        of_tables.append(Cases.of(tables[:looks], sign))
        of_hands.append(Cases.of(swaps[:count], SWAP_SIGNS))
        runs = turns.reshape(-1, TURNS_A_CASE, INPUTS + 1)[: -(-noted // TURNS_A_CASE)]
        of_turns.append(Cases.of(runs, sign))
        swaps[:count] = turns[:noted] = 0
    return Cases.joined(of_tables), Cases.joined(of_hands), Cases.joined(of_turns)
