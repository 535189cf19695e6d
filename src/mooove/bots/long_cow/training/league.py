"""Whom the learner meets, and under which rules."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

import numpy as np

from mooove.bots.long_cow.heuristic.parameters import tuned_weights
from mooove.bots.long_cow.house_rules import HAND_LIMITS, PUREBRED_POINTS, RIBBON_POINTS
from mooove.bots.long_cow.training.field import Contender
from mooove.bots.weight_files import Layers
from mooove.core.errors import InputError
from mooove.core.game import Game
from mooove.games import load
from mooove.games.long_cow.options import STANDARD_DECK

Tables = Callable[[np.random.Generator], Game]
Opponents = Callable[[Game, Sequence[Layers], np.random.Generator], Contender | None]

PLAYERS = {2: 0.32, 3: 0.09, 4: 0.51, 5: 0.08}
GERMAN_SHARE, HOUSE_SHARE = 0.12, 0.1
HEAD_START_SHARE, MOST_HEAD_START = 0.4, 10
HOUSE_TABLES = 1500
SELF_SHARE, PAST_SELF_SHARE = 0.25, 0.08
"""Over the number of players, since the network then has every seat."""
STRANGE_SHARE, WEAK_DUELS_STRANGE_SHARE, STRANGENESS = 0.3, 0.1, 0.6
"""That share of the styles have the rule of thumb's weights off by about this much."""
VAGUENESS = 0.15
"""Near 0 the learner would always be told for sure how strong its opponents are."""


def every_table(seed: int) -> Tables:
    """The standard game, the German edition and house rules, at every size of table."""
    houses: dict[int, Game] = {}
    presets = {
        (preset, players): load("long-cow", preset=preset, players=players)
        for preset in ("standard", "german")
        for players in PLAYERS
    }

    def pick(rng: np.random.Generator) -> Game:
        kind = rng.random()
        if kind >= HOUSE_SHARE:
            return presets["german" if kind > 1 - GERMAN_SHARE else "standard", _players(rng)]
        number = int(rng.integers(HOUSE_TABLES))
        if number not in houses:
            houses[number] = _house_game(np.random.default_rng([seed, number]))
        return houses[number]

    return pick


def every_duel(seed: int) -> Tables:
    any_table = every_table(seed)

    def pick(rng: np.random.Generator) -> Game:
        while (game := any_table(rng)).players > 2:
            pass
        return game

    return pick


def _players(rng: np.random.Generator) -> int:
    return int(rng.multinomial(1, list(PLAYERS.values())).argmax()) + min(PLAYERS)


def _house_game(rng: np.random.Generator) -> Game:
    ranges = {"hand_limit": HAND_LIMITS, "purebred_points": PUREBRED_POINTS}
    ranges |= {
        f"{name}_points": RIBBON_POINTS for name in ("first_cow", "biggest_herd", "longest_cow")
    }
    ranges |= {"starting_hand": range(11), "cattle_trade": range(2), "free_wilds": range(2)}
    while True:
        options = {
            name: int(rng.choice(each)) for name, each in ranges.items() if rng.random() < 0.4
        }
        share = rng.choice([0.1, 0.3, 0.6])
        deck = {
            card: max(count + int(rng.integers(-3, 5)), 0)
            for card, count in STANDARD_DECK.items()
            if rng.random() < share
        }
        players = _players(rng)
        bonuses = rng.integers(MOST_HEAD_START + 1, size=players) * (
            rng.random() < HEAD_START_SHARE
        )
        with suppress(InputError):
            return load(
                "long-cow", players=players, deck=deck, bonus_points=bonuses.tolist(), **options
            )


def opponent(
    game: Game, past_selves: Sequence[Layers], rng: np.random.Generator
) -> Contender | None:
    """None is the learner itself."""
    kind = rng.random() * game.players
    if kind < SELF_SHARE:
        return None
    if kind < SELF_SHARE + PAST_SELF_SHARE and past_selves:
        return past_selves[int(rng.integers(len(past_selves)))]
    return style(game, rng)


def weak_opponent(
    game: Game, _past_selves: Sequence[Layers], rng: np.random.Generator
) -> Contender:
    return style(game, rng, WEAK_DUELS_STRANGE_SHARE)


def strong_share(other: Contender | None, rng: np.random.Generator) -> float:
    """What the learner is told of its opponents. It is as often wrong as it says, like a belief."""
    is_weak = isinstance(other, Mapping)
    return rng.beta(VAGUENESS + (not is_weak), VAGUENESS + is_weak)


def style(
    game: Game, rng: np.random.Generator, strange_share: float = STRANGE_SHARE
) -> Mapping[str, int]:
    """Of the rule of thumb."""
    tuned = tuned_weights(game.players)
    if rng.random() >= strange_share:
        return tuned
    changes = rng.normal(1, STRANGENESS, len(tuned)).tolist()
    return {name: round(each * by) for (name, each), by in zip(tuned.items(), changes, strict=True)}
