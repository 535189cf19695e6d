"""A position as someone at a real table writes it: with unknown cards, and nothing to be guessed.

Unknown cards are dealt from those that the position does not name. Which ones they get shows in no
view but their holder's. Discards that nobody names stay among the unseen cards, in the state's deck
but beyond `deck_size`, so that none can be taken or counted out.
"""

from collections import Counter
from random import Random

from mooove.core.errors import BadChoice, InputError
from mooove.core.structs import copy_of
from mooove.games.long_cow import legal, position_checks
from mooove.games.long_cow.cards import KINDS, PARTS, is_one_of, split_first
from mooove.games.long_cow.hands import receive, set_aside
from mooove.games.long_cow.options import LongCowOptions
from mooove.games.long_cow.piles import add
from mooove.games.long_cow.position_reader import Reader
from mooove.games.long_cow.position_words import UNKNOWN, read_cards
from mooove.games.long_cow.ribbons import possible_holders
from mooove.games.long_cow.table import LONGEST_COW, RIBBON_NAMES, Phase, State


def read_seen_position(options: LongCowOptions, text: str, dealer: Random | None = None) -> State:
    """A dealer shuffles the unknown cards, and puts the unnamed discards in the pile."""
    reader = _SeenReader(options, dealer)
    state = reader.read_all(text)
    reader.refuse_guesses(reader.missing_hands())
    return state


def read_herds(options: LongCowOptions, text: str) -> State:
    reader = _HerdsReader(options)
    state = reader.read_all(text)
    reader.refuse_guesses([])
    return state


class _SeenReader(Reader):
    def __init__(self, options: LongCowOptions, dealer: Random | None = None) -> None:
        super().__init__(options)
        self.dealer = dealer
        self.unknown: Counter[str] = Counter()
        self.places_every_card = False
        self.viewer = 0

    def place_pile(self, field: str, words: list[str]) -> list[int]:
        cards = read_cards(words)
        self.unknown[field] = cards.count(UNKNOWN)
        return self.use_up([card for card in cards if card != UNKNOWN])

    def place_the_rest(self) -> None:
        self.viewer = self.find_viewer()
        spare = self.unplaced.total() - self.unknown.total()
        self.places_every_card = spare == 0
        if spare < 0:
            message = f"The position has {-spare} more cards than the game."
            raise BadChoice(message, "too-many-in-all", count=-spare)
        if spare and {"deck", "discard"} <= self.given:
            raise InputError(f"discard: the cards do not add up. Add {spare}*unknown to it.")
        if self.unknown.total() == 0:
            super().place_the_rest()
            return
        for seat, name in enumerate(self.seat_names):
            self.unknown[f"{name} hand"] += self.unknown[f"{name} giving"]
            self.deal_known_cards(seat, f"{name} hand")
        in_deck = self.unknown["deck"] if "deck" in self.given else spare
        rest = list(self.unplaced.elements())
        if self.dealer:
            self.dealer.shuffle(rest)
            in_hands = sum(self.unknown[f"{name} hand"] for name in self.seat_names)
            self.discard_from(rest, len(rest) - in_hands - in_deck)
            self.dealer.shuffle(rest)
        for seat, name in enumerate(self.seat_names):
            for _ in range(self.unknown[f"{name} hand"]):
                receive(self.state, seat, rest.pop(0))
            for _ in range(self.unknown[f"{name} giving"]):
                set_aside(self.state, seat, split_first(self.state.hands[seat].cards.kinds)[0])
        self.table.deck_size = self.state.deck.size + in_deck
        for card in rest:
            add(self.state.deck, card)

    def discard_from(self, cards: list[int], count: int) -> None:
        """Cow parts go last: the writer names those in the pile, since they can be taken."""
        cards.sort(key=lambda card: is_one_of(card, PARTS))
        for _ in range(count):
            add(self.table.discard, cards.pop(0))

    def deal_known_cards(self, seat: int, field: str) -> None:
        """A card that the position says was shown is one of the hand's unknown ones."""
        if self.unknown[field] and seat == self.viewer:
            raise InputError(f"{field}: name every card of the player who is to choose.")
        hand = self.state.hands[seat]
        for card in range(KINDS):
            shown = max(known.counts[card] for known in hand.known)
            shown -= hand.giving.counts[card]
            while hand.cards.counts[card] < shown and self.unknown[field] and self.unplaced[card]:
                self.unknown[field] -= 1
                self.unplaced[card] -= 1
                receive(self.state, seat, card)

    def find_viewer(self) -> int:
        """The seat that is to choose, or else the one whose turn it is."""
        table = copy_of(self.table)
        for owner, name in zip(table.seats, self.seat_names, strict=False):
            owner.hand_size += self.unknown[f"{name} hand"]
            owner.giving += self.unknown[f"{name} giving"]
        actor = legal.actor(table)
        return actor if actor >= 0 else self.table.turn

    def missing_hands(self) -> list[str]:
        if self.places_every_card or self.table.phase == Phase.OVER:
            return []
        return [
            f"'{name} hand N*unknown' for N cards in that hand (or '{name} hand' for none)"
            for seat, name in enumerate(self.seat_names)
            if seat != self.viewer and f"{name} hand" not in self.given
        ]

    def open_ribbons(self) -> dict[str, list[int]]:
        """Those that the position gives to nobody, with the seats that could hold each."""
        found = {}
        for which, name in enumerate(RIBBON_NAMES):
            is_given = name in self.given or (which == LONGEST_COW and "length-clock" in self.given)
            holders = possible_holders(self.table, which)
            if len(holders) > 1 and not is_given:
                found[name] = holders
        return found

    def refuse_guesses(self, missing: list[str]) -> None:
        ribbons = self.open_ribbons()
        for name, holders in ribbons.items():
            missing = [*missing, " or ".join(f"'{name} p{seat + 1}'" for seat in holders)]
        if missing:
            message = f"The position leaves too much to guess. Add {', and '.join(missing)}."
            raise BadChoice(message, "left-to-guess", ribbons=ribbons)


class _HerdsReader(_SeenReader):
    """Points depend on no turn, hand or pile, so those may be left out."""

    def finish(self) -> State:
        self.settle_ribbons()
        position_checks.check_ribbons(self.table)
        return self.state
