"""Which unseen cards an opponent is likely to hold.

A hand is what is left of all that a player has drawn. So a card that people play at once is
probably still in the deck if it has not been seen, and a card that they keep probably is not.
"""

from mooove.core.view import View
from mooove.games.long_cow.cards import CALF, CARD_NAMES

EVEN = 1000

LATE_ODDS = {
    "wild-head": 1.8,
    "wild-tail": 1.8,
    "wild-middle": 0.2,
    "longhorn-middle": 0.8,
    "holstein-middle": 0.8,
    "highland-middle": 0.8,
    "calf": 0.03,
    "cow-love": 2.2,
    "mad-scientist": 2.2,
    "franken-cow": 2.2,
    "alien-abduction": 0.3,
    "rustler": 0.3,
    "tornado": 0.2,
    "cattle-dog": 2.3,
    "veterinarian": 2.3,
    "branding-iron": 0.25,
    "barn": 0.25,
}
"""Of being in a hand and not the deck, against a plain head's, as the deck runs out. They are
rounded from the heuristic's games, toward even for the cards that other styles keep."""

PLAYED_AT_ONCE = ("lasso", "auctioneer", "deja-moo")
OVERLOOKED_ODDS = 0.05


def likelihoods(view: View, seat: int) -> list[int]:
    table = view.struct.table
    cards = sum(view.game.ruleset.options.deck.values())
    first_deck = cards - table.players * table.starting_hand - 1
    drawn = first_deck - table.deck_size
    has_had_a_turn = seat < table.turn or drawn > 2 * table.players
    if not has_had_a_turn:
        return [EVEN] * len(CARD_NAMES)
    progress = max(drawn, 0) / first_deck
    odds = [_odds(name, progress, table.players) for name in CARD_NAMES]
    if not table.seats[seat].has_laid:
        odds[CALF] = 1
    return [round(EVEN * each) for each in odds]


def _odds(name: str, progress: float, players: int) -> float:
    if name in PLAYED_AT_ONCE:
        return OVERLOOKED_ODDS
    late = LATE_ODDS.get(name, 1.0)
    # With more players each draws fewer cards, and has less to choose from.
    return float(late ** (progress / (players - 1) if late > 1 else progress))
