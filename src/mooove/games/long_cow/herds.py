"""How a seat's cows are stored: all their parts in one row, which closes up as parts leave."""

from mooove.core.compiled import rule
from mooove.core.structs import Row
from mooove.games.long_cow.cards import NO_BREEDS, NO_CARD, breed_of, only
from mooove.games.long_cow.table import Seat


@rule
def part_count(owner: Seat) -> int:
    if owner.cows == 0:
        return 0
    newest = owner.herd[owner.cows - 1]
    return newest.start + newest.length


@rule
def part_at(owner: Seat, number: int, place: int) -> int:
    """A cow's part, counting from 0 at the head."""
    return owner.parts[owner.herd[number].start + place]


@rule
def kinds_in(owner: Seat, number: int) -> int:
    kinds = 0
    for place in range(owner.herd[number].length):
        kinds |= only(part_at(owner, number, place))
    return kinds


@rule
def greatest_length(owner: Seat) -> int:
    greatest = 0
    for number in range(owner.cows):
        greatest = max(greatest, owner.herd[number].length)
    return greatest


@rule
def add_cow(owner: Seat, parts: Row[int] | list[int], first: int, length: int) -> None:
    cow = owner.herd[owner.cows]
    cow.start, cow.length, cow.guard = part_count(owner), length, NO_CARD
    for place in range(length):
        owner.parts[cow.start + place] = parts[first + place]
    owner.cows += 1
    _note_breeds(owner, owner.cows - 1)


@rule
def add_middle(owner: Seat, number: int, middle: int) -> None:
    """Put a middle next to a cow's tail."""
    cow = owner.herd[number]
    tail = cow.start + cow.length - 1
    for index in range(part_count(owner), tail, -1):
        owner.parts[index] = owner.parts[index - 1]
    owner.parts[tail] = middle
    _resize(owner, number, 1)


@rule
def cut_parts(owner: Seat, number: int, place: int, count: int) -> None:
    for index in range(owner.herd[number].start + place, part_count(owner) - count):
        owner.parts[index] = owner.parts[index + count]
    _resize(owner, number, -count)


@rule
def remove_cow(owner: Seat, number: int) -> None:
    cut_parts(owner, number, 0, owner.herd[number].length)
    owner.cows -= 1
    for later in range(number, owner.cows):
        owner.herd[later] = owner.herd[later + 1]


@rule
def _resize(owner: Seat, number: int, change: int) -> None:
    owner.herd[number].length += change
    for later in range(number + 1, owner.cows):
        owner.herd[later].start += change
    _note_breeds(owner, number)


@rule
def _note_breeds(owner: Seat, number: int) -> None:
    breeds = NO_BREEDS
    for place in range(owner.herd[number].length):
        breeds |= breed_of(part_at(owner, number, place))
    owner.herd[number].breeds = breeds


def parts_of(owner: Seat, number: int) -> list[int]:
    cow = owner.herd[number]
    return owner.parts[cow.start : cow.start + cow.length]
