"""A game whose luck is fixed beforehand, so that two ways to play it hardly differ by luck."""

from typing import Annotated

from mooove.core.compiled import rule
from mooove.core.rng import Rng, below, next_word
from mooove.core.structs import Row, Small, struct
from mooove.games.long_cow.actions import CARD
from mooove.games.long_cow.cards import KINDS, MOST_CARDS, NO_CARD
from mooove.games.long_cow.legal import chance_pile
from mooove.games.long_cow.piles import random_card
from mooove.games.long_cow.steps import apply
from mooove.games.long_cow.table import MOST_PLAYERS, Phase, State


@struct
class World:
    state: State
    deck: Annotated[Row[Small], MOST_CARDS]  # shuffled; a drawn card leaves a NO_CARD
    deck_size: int
    next_card: Annotated[Row[int], MOST_PLAYERS]  # each seat draws from its own part of the deck
    thefts: Rng


@rule
def shuffle(world: World, rng: Rng) -> None:
    size = 0
    for card in range(KINDS):
        for _ in range(world.state.deck.counts[card]):
            place = below(rng, size + 1)
            world.deck[size] = world.deck[place]
            world.deck[place] = card
            size += 1
    world.deck_size = size
    players = world.state.table.players
    for seat in range(players):
        world.next_card[seat] = seat * size // players
    thefts = world.thefts
    thefts.a, thefts.b = next_word(rng), next_word(rng)
    thefts.c, thefts.d = next_word(rng), next_word(rng)


@rule
def next_card(world: World) -> int:
    table = world.state.table
    if table.phase == Phase.STEALING:
        return random_card(chance_pile(world.state), world.thefts)
    place = world.next_card[table.turn]
    while world.deck[place] == NO_CARD:
        place = place + 1 if place + 1 < world.deck_size else 0
    card = world.deck[place]
    world.deck[place], world.next_card[table.turn] = NO_CARD, place
    return card


@rule
def play_chance(world: World) -> None:
    apply(world.state, CARD + next_card(world))
