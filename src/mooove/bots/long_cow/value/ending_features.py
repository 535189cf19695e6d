"""The features of an ending: a showdown against the hand that the chief rival likeliest holds.

While players take from the discard pile the deck stays as it is, so each take hands the last turn
to the other side.
"""

from typing import Annotated

from mooove.bots.long_cow.value.features import (
    POINTS_A_UNIT,
    TAKES_FORESEEN,
    EndingFeatures,
    ShowdownFeatures,
    fill_ladder,
)
from mooove.bots.long_cow.value.layouts import Layout, lay_out
from mooove.bots.long_cow.value.rival_features import hidden_share
from mooove.bots.long_cow.value.showdown import (
    Herd,
    Showdown,
    aim,
    final_lead,
    grown,
    herd_of,
    longest,
    note_bystanders,
    peaceful_lead,
    take_side,
)
from mooove.bots.long_cow.value.turns import has_finished, last_seat, takes_left
from mooove.core.compiled import rule
from mooove.core.structs import Row, struct
from mooove.games.long_cow.cards import (
    BREEDS,
    CALF,
    CROSS_BREEDS,
    FOODS,
    KINDS,
    NO_CARD,
    PARTS,
    only,
    split_first,
)
from mooove.games.long_cow.piles import Pile, count_in
from mooove.games.long_cow.scoring import score
from mooove.games.long_cow.table import Known, Phase, State, Table, known_to
from mooove.games.long_cow.turns import DRAWN_CARDS

ME, RIVAL = range(2)
MOST_POINTS = 24.0
MOST_TAKES = 6


@struct
class Ending:
    """Room to work in."""

    guess: Pile
    showdown: Showdown
    to_take: Annotated[Row[int], CALF]
    leads: Annotated[Row[int], MOST_TAKES + 1]  # if the deck is drawn on after so many takes


@rule
def in_units(points: float) -> float:
    return min(max(points, -MOST_POINTS), MOST_POINTS) / POINTS_A_UNIT


@rule
def guess_hand(known: Known, unseen: Pile, share: float, guess: Pile) -> None:
    guess.kinds = 0
    for card in range(KINDS):
        sure = known.counts[card]
        guess.counts[card] = sure + int(share * (unseen.counts[card] - sure) + 0.5)
        guess.kinds |= only(card) * (guess.counts[card] > 0)


@rule
def lead_with(
    table: Table, showdown: Showdown, side: int, herd: Herd, layout: Layout, other: Herd
) -> float:
    """That side's, with no attacks. Length breaks ties, since more of it may win a ribbon."""
    own = grown(herd, layout)
    lead = peaceful_lead(table, showdown, 1 - side, (own, other) if side == ME else (other, own))
    return lead * (1 - 2 * side) + 0.1 * longest(own)


@rule
def take_best(
    table: Table, ending: Ending, side: int, herd: Herd, layout: Layout, other: Herd
) -> Layout:
    showdown, kinds = ending.showdown, table.discard.kinds & PARTS
    stock, best = showdown.sides[side].stock, NO_CARD
    highest = lead_with(table, showdown, side, herd, layout, other)
    while kinds:
        part, kinds = split_first(kinds)
        if ending.to_take[part] > 0:
            stock.parts[part] += 1
            found = lay_out(stock)
            stock.parts[part] -= 1
            lead = lead_with(table, showdown, side, herd, found, other)
            if lead > highest:
                best, highest, layout = part, lead, found
    if best != NO_CARD:
        stock.parts[best] += 1
        ending.to_take[best] -= 1
    return layout


@rule
def gain_by_a_draw(
    table: Table, showdown: Showdown, unseen: Pile, herd: Herd, layout: Layout, other: Herd
) -> float:
    """The mean over the unseen cards."""
    stock, kinds = showdown.sides[ME].stock, unseen.kinds & PARTS
    now, gain = lead_with(table, showdown, ME, herd, layout, other), float(unseen.counts[CALF])
    while kinds:
        part, kinds = split_first(kinds)
        stock.parts[part] += 1
        lead = lead_with(table, showdown, ME, herd, lay_out(stock), other)
        stock.parts[part] -= 1
        gain += unseen.counts[part] * (lead - now)
    stock.foods += 1
    lead = lead_with(table, showdown, ME, herd, lay_out(stock), other)
    gain += count_in(unseen, FOODS) * (lead - now)
    most_breeds = stock.most_breeds
    stock.foods, stock.crosses, stock.most_breeds = stock.foods - 1, stock.crosses + 1, BREEDS
    lead = lead_with(table, showdown, ME, herd, lay_out(stock), other)
    stock.crosses, stock.most_breeds = stock.crosses - 1, most_breeds
    return (gain + count_in(unseen, CROSS_BREEDS) * (lead - now)) / max(unseen.size, 1)


@rule
def lead_by_stalling(ending: Ending, takes: int, first: int, draw_gain: float) -> float:
    """If each side in turn draws or takes, as suits it."""
    lead = 0.0
    for done in range(takes, -1, -1):
        is_mine = (first + done) % 2 == ME
        by_drawing = ending.leads[done] + DRAWN_CARDS * draw_gain * is_mine
        if done == takes or (by_drawing > lead) == is_mine:
            lead = by_drawing
    return lead


@rule
def extract_takes(
    table: Table,
    ending: Ending,
    first: int,
    last: int,
    herds: tuple[Herd, Herd],
    layouts: tuple[Layout, Layout],
    features: ShowdownFeatures,
) -> tuple[Layout, Layout]:
    """Each side in turn takes what does it most good. Returns the layouts that come of that."""
    for part in range(CALF):
        ending.to_take[part] = table.discard.counts[part]
    showdown, takes = ending.showdown, min(takes_left(table), MOST_TAKES)
    for done in range(takes):
        side = (first + done) % 2
        if done < 2 * TAKES_FORESEEN:
            other, old = grown(herds[1 - side], layouts[1 - side]), layouts[side]
            new = take_best(table, ending, side, herds[side], old, other)
            gain = lead_with(table, showdown, side, herds[side], new, other)
            gain -= lead_with(table, showdown, side, herds[side], old, other)
            features.takes[side * TAKES_FORESEEN + done // 2] = in_units(gain)
            layouts = (new, layouts[RIVAL]) if side == ME else (layouts[ME], new)
        ending.leads[done + 1] = final_lead(table, showdown, (last + done + 1) % 2, herds, layouts)
    if takes > 0:
        features.first_take[first] = in_units(ending.leads[1] - ending.leads[0])
    return layouts


@rule
def take_sides(
    state: State, seat: int, rival: int, unseen: Pile, defences_spent: int, ending: Ending
) -> float:
    """Returns the share of the unseen cards that the rival has, or will draw."""
    table, hand, sides = state.table, state.hands[seat].cards, ending.showdown.sides
    known, size = known_to(state.hands[rival], seat), table.seats[rival].hand_size
    share = min(hidden_share(known, size + table.deck_size // table.players, unseen), 1.0)
    guess_hand(known, unseen, share, ending.guess)
    i_play, rival_plays = not has_finished(table, seat), not has_finished(table, rival)
    take_side(table, seat, hand, i_play, sides[ME])
    take_side(table, rival, ending.guess, rival_plays, sides[RIVAL])
    aim(sides[ME], hand, max(sides[RIVAL].defences - defences_spent, 0))
    aim(sides[RIVAL], ending.guess, sides[ME].defences)
    sides[ME].hits *= i_play
    sides[RIVAL].hits *= rival_plays
    note_bystanders(table, ending.showdown)
    return share


@rule
def extract_ending(
    table: Table, unseen: Pile, share: float, ending: Ending, features: EndingFeatures
) -> None:
    """After `take_sides`."""
    showdown, players, deck = ending.showdown, table.players, table.deck_size - table.owed
    seat, rival = showdown.sides[ME].seat, showdown.sides[RIVAL].seat
    own = features.showdowns[2 if players > 2 else int(deck > DRAWN_CARDS)]
    end = last_seat(table)
    last = ME if (end - seat) % players < (end - rival) % players else RIVAL
    herds = herd_of(table, seat), herd_of(table, rival)
    layouts = lay_out(showdown.sides[ME].stock), lay_out(showdown.sides[RIVAL].stock)
    mine, theirs = grown(herds[ME], layouts[ME]), grown(herds[RIVAL], layouts[RIVAL])
    peaceful = peaceful_lead(table, showdown, last, (mine, theirs))
    lead = ending.leads[0] = final_lead(table, showdown, last, herds, layouts)
    own.certainty = share
    own.my_points, own.their_points = in_units(layouts[ME].points), in_units(layouts[RIVAL].points)
    gain = peaceful - score(table, seat) + score(table, rival)
    own.ribbons = in_units(gain - layouts[ME].points + layouts[RIVAL].points)
    own.attacks = in_units(lead - peaceful)
    own.other_order = in_units(final_lead(table, showdown, 1 - last, herds, layouts) - lead)
    features.my_exposed, features.their_exposed = in_units(mine.first), in_units(theirs.first)
    fill_ladder(features.herd_lead, mine.animals - theirs.animals + 3)
    fill_ladder(features.length_lead, longest(mine) - longest(theirs) + 3)
    if deck > 0 or table.owed > 0:
        draw_gain = gain_by_a_draw(table, showdown, unseen, herds[ME], layouts[ME], theirs)
        own.draw_gain, own.drawing_gain = draw_gain, in_units(draw_gain * table.owed)
        if deck > 0:
            chooser = table.turn + (table.phase != Phase.DRAW and table.extra_turns == 0)
            first = ME if (seat - chooser) % players < (rival - chooser) % players else RIVAL
            layouts = extract_takes(table, ending, first, last, herds, layouts, own)
            takes = min(takes_left(table), MOST_TAKES)
            own.stalling = in_units(lead_by_stalling(ending, takes, first, draw_gain) - lead)
    mine, theirs = grown(herds[ME], layouts[ME]), grown(herds[RIVAL], layouts[RIVAL])
    fill_ladder(features.length_lead_after_takes, longest(mine) - longest(theirs) + 2)
