"""Points: one for each part and calf on the table, the ribbons, and any bonus."""

from mooove.core.compiled import rule
from mooove.games.long_cow.cards import CARD_NAMES, WILDS, breed_count
from mooove.games.long_cow.herds import kinds_in, part_count, parts_of
from mooove.games.long_cow.table import RIBBON_NAMES, RIBBONS, Phase, Seat, State, Table


@rule
def is_purebred(owner: Seat, number: int) -> bool:
    return breed_count(owner.herd[number].breeds) == 1 and kinds_in(owner, number) & WILDS == 0


@rule
def purebred_bonus(table: Table, seat: int) -> int:
    """What purebred cows score beyond the point a card that every cow does."""
    owner = table.seats[seat]
    cards = 0
    if table.purebred_points != 1:
        for number in range(owner.cows):
            if is_purebred(owner, number):
                cards += owner.herd[number].length
    return cards * (table.purebred_points - 1)


@rule
def points_for_wild(table: Table, seat: int, number: int) -> int:
    """What one more wild middle would add to a cow. It spoils a purebred one."""
    owner = table.seats[seat]
    return 1 - is_purebred(owner, number) * owner.herd[number].length * (table.purebred_points - 1)


@rule
def ribbon_points(table: Table, seat: int) -> int:
    points = 0
    for which in range(RIBBONS):
        if table.ribbons[which].holder == seat:
            points += table.ribbons[which].points
    return points


@rule
def score(table: Table, seat: int) -> int:
    owner = table.seats[seat]
    cards = part_count(owner) + owner.calves
    return cards + purebred_bonus(table, seat) + ribbon_points(table, seat) + owner.bonus_points


@rule
def is_leading(table: Table, seat: int) -> bool:
    for other in range(table.players):
        if score(table, other) > score(table, seat):
            return False
    return True


@rule
def has_won(state: State, seat: int) -> bool:
    return state.table.phase == Phase.OVER and is_leading(state.table, seat)


@rule
def score_in(state: State, seat: int) -> int:
    return score(state.table, seat)


def score_parts(table: Table, seat: int) -> list[tuple[str, int]]:
    owner = table.seats[seat]
    cows = [parts_of(owner, number) for number in range(owner.cows)]
    ribbons = zip(RIBBON_NAMES, table.ribbons, strict=True)
    parts = [
        *((" ".join(CARD_NAMES[part] for part in cow), len(cow)) for cow in cows),
        ("purebred cows", purebred_bonus(table, seat)),
        ("calves", owner.calves),
        *((name, ribbon.points) for name, ribbon in ribbons if ribbon.holder == seat),
        ("bonus", owner.bonus_points),
    ]
    return [(what, points) for what, points in parts if points]
