"""What drawing each card, and holding each ribbon, does to the chance of winning.

Those who draw more cards also win more, so counting the winners' cards would flatter every card.
But each draw is a fair experiment. If a card comes up (I = 1) with chance p, and W is the drawer's
share of the win, then (I - p) * W averages p * (1 - p) times the card's effect on W.
"""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from mooove.core.compiled import rule
from mooove.core.engine import NOBODY
from mooove.core.structs import Row, struct
from mooove.games.long_cow.cards import CARD_NAMES, KINDS, WILD_MIDDLE
from mooove.games.long_cow.codes import Told
from mooove.games.long_cow.piles import Pile
from mooove.games.long_cow.scoring import score
from mooove.games.long_cow.table import MOST_PLAYERS, RIBBON_NAMES, RIBBONS, State, Table
from mooove.games.long_cow.words import title
from mooove.lab.simulation.figures import (
    Array,
    Figure,
    Kind,
    Played,
    Reading,
    Section,
    for_seats,
    shares_of,
)
from mooove.lab.simulation.probes import Probe
from mooove.lab.simulation.trace import Trace, begin_turn

CARDS = Section(
    "What drawing a card is worth",
    "Points of win chance from being dealt or drawing this card, and not another from the deck.",
    is_ranked=True,
)
HOLDERS = Section(
    "How often a ribbon's holder wins",
    "Among the games that end with the ribbon held. A player who is doing well anyway is likelier "
    "to hold it.",
)
RIBBON_POINTS = Section(
    "What a ribbon's own points are worth",
    "Points of win chance that its holder would lose if it were left out of the final count.",
)
GERMAN_RULES = Section("The German edition's rules", "How often in a game, by all the players.")
TRADES = Figure("trades", "Cattle trades", GERMAN_RULES, Kind.MEAN)
FREE_WILDS = Figure("free_wilds", "Wilds added for free", GERMAN_RULES, Kind.MEAN)


@struct
class Draws:
    counts: Annotated[Row[int], KINDS]
    expected: Annotated[Row[float], KINDS]


@struct
class Notes:
    draws: Annotated[Row[Draws], MOST_PLAYERS]
    variance: Annotated[Row[float], KINDS]
    holders: Annotated[Row[int], RIBBONS]
    points: Annotated[Row[int], RIBBONS]
    trades: int
    free_wilds: int


@rule
def note_draw(deck: Pile, seat: int, drawn: int, notes: Notes) -> None:
    """The card has already left the deck."""
    draws = notes.draws[seat]
    draws.counts[drawn] += 1
    for card in range(KINDS):
        chance = (deck.counts[card] + (card == drawn)) / (deck.size + 1)
        draws.expected[card] += chance
        notes.variance[card] += chance * (1 - chance)


@rule
def note_standing(table: Table, trace: Trace, notes: Notes) -> None:
    for seat in range(table.players):
        trace.result.scores[seat] = score(table, seat)
    for which in range(RIBBONS):
        notes.holders[which] = table.ribbons[which].holder
        notes.points[which] = table.ribbons[which].points


@rule
def watch(state: State, trace: Trace, notes: Notes) -> None:
    for index in range(state.log.count):
        event = state.log.entries[index]
        kind = event.kind
        if kind == Told.DEALT or kind == Told.DREW:
            note_draw(state.deck, event.seat, event.a, notes)
        elif kind == Told.TURN or kind == Told.EXTRA_TURN or kind == Told.LAST_TURN:
            note_standing(state.table, trace, notes)
            begin_turn(trace, event.seat)
        elif kind == Told.TRADED:
            notes.trades += 1
        elif kind == Told.PLAYED and event.a == WILD_MIDDLE:
            notes.free_wilds += 1
        elif kind == Told.GAME_OVER:
            note_standing(state.table, trace, notes)


def readings(played: Played) -> Iterator[Reading]:
    yield from _cards(played)
    yield from _ribbons(played)
    options = dict(played.game.options)
    yield TRADES, played.notes["trades"], options["cattle_trade"]
    yield FREE_WILDS, played.notes["free_wilds"], options["free_wilds"]


def _cards(played: Played) -> Iterator[Reading]:
    players = played.game.players
    draws = played.notes["draws"][:, :players]
    luck = draws["counts"] - draws["expected"]
    gains = (luck * (played.win_shares() - 1 / players)[:, :, None]).sum(axis=1)
    for card, name in enumerate(CARD_NAMES):
        figure = Figure(f"card_effect.{name}", _label(name), CARDS, Kind.EFFECT)
        yield figure, gains[:, card], played.notes["variance"][:, card]


def _ribbons(played: Played) -> Iterator[Reading]:
    shares, seats = played.win_shares(), np.arange(played.game.players)
    for which, name in enumerate(RIBBON_NAMES):
        holder, points = played.notes["holders"][:, which], played.notes["points"][:, which]
        is_held = holder != NOBODY
        holders_share = for_seats(shares, holder) * is_held
        figure = Figure(f"ribbon_holder_wins.{name}", _label(name), HOLDERS, Kind.SHARE)
        yield figure, holders_share, is_held

        scores = played.by_seat("scores") - (seats == holder[:, None]) * points[:, None]
        without = for_seats(shares_of(scores == scores.max(axis=1, keepdims=True)), holder)
        figure = Figure(f"ribbon_effect.{name}", _label(name), RIBBON_POINTS, Kind.EFFECT)
        yield figure, holders_share - without * is_held, is_held


def _label(name: str) -> str:
    words = title(name)
    return words[0].upper() + words[1:]


def columns(played: Played) -> dict[str, Array]:
    names = np.array([*(f"p{seat + 1}" for seat in range(played.game.players)), ""])
    holders = {
        name: names[played.notes["holders"][:, which]] for which, name in enumerate(RIBBON_NAMES)
    }
    draws = {
        f"p{seat + 1}-drew-{name}": played.notes["draws"]["counts"][:, seat, card]
        for seat in range(played.game.players)
        for card, name in enumerate(CARD_NAMES)
    }
    counts = {name: played.notes[name] for name in ("trades", "free_wilds")}
    return {name.replace("-", "_"): values for name, values in (holders | draws | counts).items()}


PROBE = Probe(watch, Notes, readings, columns)
