"""The weights of the heuristic policy, in hundredths of a point, and the mood of a turn."""

import functools
import tomllib
from collections.abc import Mapping
from importlib.resources import files
from typing import NamedTuple

from mooove.core.structs import struct

POINT = 100
NEVER = -1_000_000


@struct
class Style:
    # What a card in hand is worth keeping.
    keep_paired_end: int  # a head or tail whose other end is in hand
    keep_lone_end: int
    keep_per_surplus_end: int
    keep_end_per_middle: int  # for the only head, or tail, of its breed
    keep_wild_end: int
    keep_middle: int
    keep_middle_per_end: int
    keep_wild_middle: int
    keep_food: int
    keep_cross_breed: int
    keep_wrecker: int  # an attack that takes more than one card
    keep_tornado: int
    keep_defence: int
    keep_guard: int
    keep_other: int
    keep_per_spare: int  # for each further card of the same use
    # The urge to take a part instead of drawing. An urge above zero is acted on.
    take_end: int  # one that completes a cow
    take_end_per_middle: int
    take_scarce_end: int  # times the chance of not drawing it anyway
    take_scarce_per_middle: int
    take_for_first_cow: int
    take_middle: int  # one that has a cow to go in
    take_middle_per_middle: int
    take_wild: int
    take_when_free: int  # when it leaves this player as many draws in the game
    take_when_full: int
    take_to_stall: int  # when drawing would start the last round
    # The urge to lay a cow.
    cow: int
    cow_per_middle: int
    cow_per_middle_at_risk: int
    cow_thrift: int  # the share of its ends' worth that counts against it
    cow_crossed: int
    cow_first: int
    cow_longest: int
    cow_late: int
    # The urge to play another card.
    calf: int
    food: int
    food_longest: int
    guard: int
    unguard: int  # what each card of an opponent's guarded cow adds to that
    lasso: int
    auctioneer: int
    wrecker: int
    tornado: int
    attack_late: int
    defend: int
    defend_with_last: int  # with the last defence, while a wrecker may still come
    # Aiming.
    ribbon_swing: int  # for each point of a ribbon that the victim would lose
    aim_at_leader: int  # for each point by which the victim leads
    stolen_card: int  # against POINT for a card from the deck
    # The mood.
    late_cards: int  # the game is late with this many cards a player left, in hundredths
    relief: int  # for each discard that a play saves


class Mood(NamedTuple):
    is_final: bool  # there is no later turn to keep a card for
    is_late: bool
    excess: int  # cards over the hand limit
    wreckers: int  # that this player has not seen


@functools.cache
def styles() -> Mapping[str, Mapping[str, int]]:
    return tomllib.loads(files(__package__).joinpath("parameters.toml").read_text(encoding="utf-8"))


def make_style(weights: Mapping[str, int]) -> Style:
    style = Style()
    for name in Style.__annotations__:
        setattr(style, name, weights[name])
    return style


def tuned_weights(players: int) -> Mapping[str, int]:
    return styles()["duel" if players == 2 else "crowd"]


@functools.cache
def tuned_style(players: int) -> Style:
    return make_style(tuned_weights(players))
