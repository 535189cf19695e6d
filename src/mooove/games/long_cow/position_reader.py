"""Text as a state. Cards that a position does not place are in the deck, or, if it gives the deck
and not the discard pile, in the discard pile."""

import re
from collections import Counter

from mooove.core.engine import NOBODY
from mooove.core.errors import BadChoice, InputError, quote
from mooove.core.events import code_of
from mooove.core.files import naming
from mooove.core.names import close_name, find_name
from mooove.games.long_cow import plays, position_checks, ribbons
from mooove.games.long_cow.cards import CARD_NAMES, GUARDS, MOST_CARDS, NO_CARD, breed_of, is_one_of
from mooove.games.long_cow.hands import receive, set_aside
from mooove.games.long_cow.herds import add_cow, greatest_length
from mooove.games.long_cow.options import LongCowOptions
from mooove.games.long_cow.piles import add
from mooove.games.long_cow.position_words import (
    UNKNOWN,
    read_cards,
    read_number,
    split_words,
    take_name,
)
from mooove.games.long_cow.position_writer import CLOCKS
from mooove.games.long_cow.table import (
    A_CALF,
    BIGGEST_HERD,
    LONGEST_COW,
    RIBBON_NAMES,
    THE_PLAYER,
    Pending,
    Phase,
    State,
    known_to,
    seat_before,
)

_CLAUSES = (
    *("turn", "playing", "target", "remove", "laying", "owed", "extra-turns", "dry-turns", "drew"),
    *("last-seat", *RIBBON_NAMES, *CLOCKS, "discard", "deck"),
)
_SEAT_CLAUSES = ("hand", "giving", "shown", "shown-to", "cow", "calves", "laid")
_PHASES = {code_of(phase): phase for phase in Phase}
_MOST_TURNS = 999


def _lacks_its_seat(words: list[str]) -> bool:
    """As `calves 2` and `ana calves 2` do, but not `discard cow love` or `first cow p2`."""
    return any(word in _SEAT_CLAUSES for word in words[:2]) and not any(
        close_name(" ".join(words[:length]), _CLAUSES) for length in (1, 2)
    )


def read_position(options: LongCowOptions, text: str) -> State:
    return Reader(options).read_all(text)


class Reader:
    def __init__(self, options: LongCowOptions) -> None:
        self.state = options.empty_state()
        self.table = self.state.table
        self.unplaced = Counter({CARD_NAMES.index(name): n for name, n in options.deck.items()})
        self.seat_names = [f"p{seat + 1}" for seat in range(options.players)]
        self.given: set[str] = set()

    def read_all(self, text: str) -> State:
        for clause in re.split(r"[;\n]", text.lower()):
            if words := split_words(clause):
                self.read(words)
        return self.finish()

    def read(self, words: list[str]) -> None:
        seat = None
        if re.fullmatch(r"p\d+", words[0]):
            seat, words = self.seat(words[:1]), words[1:] or [""]
        elif _lacks_its_seat(words):
            raise InputError(f"{quote(' '.join(words))} must begin with a seat, such as p1 or p2.")
        name, words = take_name(words, _CLAUSES if seat is None else _SEAT_CLAUSES, "clause")
        field = name if seat is None else f"p{seat + 1} {name}"
        with naming(field):
            if field in self.given and name not in ("cow", "shown-to"):
                raise InputError("is given twice.")
            self.given.add(field)
            if seat is None:
                self.read_table_clause(name, words)
            else:
                self.read_seat_clause(seat, name, words)

    def read_table_clause(self, name: str, words: list[str]) -> None:
        table = self.table
        match name:
            case "turn":
                table.turn = self.seat(words[:1])
                table.phase = _PHASES[find_name(" ".join(words[1:]), _PHASES, "phase")]
            case "playing" | "target" | "remove" | "laying":
                self.read_pending(table.pending, name, words)
            case "owed" | "extra-turns" | "dry-turns":
                setattr(table, name.replace("-", "_"), read_number(words, _MOST_TURNS))
            case "drew":
                table.drew = _yes(words)
            case "last-seat":
                table.last_seat = self.seat(words)
            case "first-cow" | "biggest-herd" | "longest-cow":
                table.ribbons[RIBBON_NAMES.index(name)].holder = self.seat(words)
            case "discard" | "deck":
                for card in self.place_pile(name, words):
                    add(self.state.deck if name == "deck" else table.discard, card)
            case _:
                if sorted(words) != self.seat_names:
                    raise InputError("must list every seat once.")
                for place, word in enumerate(words):
                    table.ribbons[CLOCKS[name]].seniority[place] = self.seat([word])

    def read_pending(self, pending: Pending, name: str, words: list[str]) -> None:
        match name:
            case "playing":
                pending.card = _card(" ".join(words))
                if plays.waits_for_its_target(pending.card):
                    self.place([CARD_NAMES[pending.card]])
            case "remove":
                pending.middle = _card(" ".join(words))
            case "target":
                pending.target = self.seat(words[:1])
                pending.cow = _cow_number(" ".join(words[1:]))
            case "laying":
                for part in self.place(words):
                    pending.parts[pending.length] = part
                    pending.length += 1
                    pending.breeds |= breed_of(part)

    def read_seat_clause(self, seat: int, name: str, words: list[str]) -> None:
        owner, hand = self.table.seats[seat], self.state.hands[seat]
        match name:
            case "hand":
                for card in self.place_pile(f"p{seat + 1} hand", words):
                    receive(self.state, seat, card)
            case "giving":
                for card in self.place_pile(f"p{seat + 1} giving", words):
                    receive(self.state, seat, card)
                    set_aside(self.state, seat, card)
            case "shown" | "shown-to":
                watchers = list(range(NOBODY, self.table.players))
                if name == "shown-to":
                    watchers, words = [self.seat(words[:1])], words[1:]
                for card in _named_cards(words):
                    for watcher in watchers:
                        counts = known_to(hand, watcher).counts
                        counts[card] = min(counts[card], MOST_CARDS) + 1
            case "cow":
                parts = self.place(words)
                guard = parts.pop() if parts and is_one_of(parts[-1], GUARDS) else NO_CARD
                position_checks.check_cow(parts)
                add_cow(owner, parts, 0, len(parts))
                owner.herd[owner.cows - 1].guard = guard
            case "calves":
                owner.calves = len(self.place(["calf"] * read_number(words, MOST_CARDS)))
            case "laid":
                owner.has_laid = _yes(words)

    def seat(self, words: list[str]) -> int:
        return self.seat_names.index(find_name(" ".join(words), self.seat_names, "seat"))

    def place_pile(self, field: str, words: list[str]) -> list[int]:
        return self.place(words)

    def place(self, words: list[str]) -> list[int]:
        return self.use_up(_named_cards(words))

    def use_up(self, cards: list[int]) -> list[int]:
        """Cards that take their place in the position, so that there are fewer left to place."""
        self.unplaced.subtract(cards)
        for card in cards:
            if self.unplaced[card] < 0:
                name = CARD_NAMES[card]
                raise BadChoice(
                    f"there are more of {name} than the game has. If your deck has more, say how "
                    f"many in the option deck.{name}.",
                    "too-many",
                    card=name,
                )
        return cards

    def finish(self) -> State:
        if "turn" not in self.given:
            raise InputError("turn: a position needs one, such as 'turn p1 draw'.")
        self.place_the_rest()
        table = self.table
        if table.deck_size == 0 and "last-seat" not in self.given:
            is_over = table.phase == Phase.OVER
            table.last_seat = table.turn if is_over else seat_before(table, table.turn)
        self.settle_ribbons()
        position_checks.check(self.state)
        return self.state

    def settle_ribbons(self) -> None:
        for seat in range(self.table.players):
            self.sum_up_herd(seat)
        if "biggest-herd" not in self.given:
            self.table.ribbons[BIGGEST_HERD].holder = ribbons.biggest_herd(self.table)
        self.settle_longest_cow()

    def settle_longest_cow(self) -> None:
        ribbon = self.table.ribbons[LONGEST_COW]
        if ribbon.holder != NOBODY and "length-clock" not in self.given:
            order = sorted(range(self.table.players), key=lambda seat: seat != ribbon.holder)
            for place, seat in enumerate(order):
                ribbon.seniority[place] = seat
        if ribbon.holder not in (NOBODY, ribbons.longest_cow(self.table)):
            raise InputError(
                "longest-cow: the holder needs a cow of at least five cards, and nobody may have a "
                "longer one, or one as long with an earlier place in length-clock."
            )
        ribbon.holder = ribbons.longest_cow(self.table)

    def place_the_rest(self) -> None:
        rest = list(self.unplaced.elements())
        if rest and {"deck", "discard"} <= self.given:
            raise InputError(f"deck: a {CARD_NAMES[rest[0]]} is nowhere in the position.")
        for card in rest:
            add(self.table.discard if "deck" in self.given else self.state.deck, card)
        self.table.deck_size = self.state.deck.size

    def sum_up_herd(self, seat: int) -> None:
        owner, (first, biggest, longest) = self.table.seats[seat], self.table.ribbons
        if f"p{seat + 1} laid" not in self.given:
            owner.has_laid = bool(owner.cows or owner.calves) or first.holder == seat
        if owner.has_laid and first.holder == NOBODY:
            first.holder = seat
        biggest.figures[seat] = owner.cows + owner.calves
        longest.figures[seat] = greatest_length(owner)


def _card(word: str) -> int:
    return CARD_NAMES.index(find_name(word, CARD_NAMES, "card"))


def _named_cards(words: list[str]) -> list[int]:
    cards = read_cards(words)
    if UNKNOWN in cards:
        raise InputError("unknown cards go only in a hand, deck or discard pile, for a hint.")
    return cards


def _cow_number(text: str) -> int:
    if re.fullmatch(r"c[1-9][0-9]?", text):
        return int(text[1:]) - 1
    if text not in ("", "calf"):
        raise InputError(f"after the seat comes a cow such as c1, or calf, not {quote(text)}.")
    return A_CALF if text else THE_PLAYER


def _yes(words: list[str]) -> bool:
    return find_name(" ".join(words), ("yes", "no"), "answer") == "yes"
