"""Long Cow's house rules, for people with the box."""

from collections.abc import Iterator

from mooove.core.game import Game
from mooove.games.long_cow.options import LongCowOptions
from mooove.games.long_cow.table import RIBBON_NAMES
from mooove.games.long_cow.words import EFFECTS, title
from mooove.lab.simulation.sheets import Sheet, counted

BOX = LongCowOptions()
_PLACES = ("first", "second", "third", "fourth", "fifth")


def sheet(game: Game) -> Sheet:
    rules = game.options
    assert isinstance(rules, LongCowOptions)
    more = {card: count - BOX.deck[card] for card, count in rules.deck.items()}
    return {
        "Cards to remove": [_cards(rules, card, -n) for card, n in more.items() if n < 0],
        "Cards to add": [_cards(rules, card, n) for card, n in more.items() if n > 0],
        "Playing": list(_playing(rules)),
        "Scoring": list(_scoring(rules)),
    }


def _cards(rules: LongCowOptions, card: str, count: int) -> str:
    line = f"{count} \u00d7 {title(card)}, so that the deck has {rules.deck[card] or 'none'}."
    if BOX.deck[card]:
        return line
    return f"{line} The box has none, so mark a spare card. It {EFFECTS[card]}."


def _playing(rules: LongCowOptions) -> Iterator[str]:
    if rules.starting_hand != BOX.starting_hand:
        yield f"Deal {counted(rules.starting_hand, 'card')} each, not {BOX.starting_hand}."
    if rules.cattle_trade:
        yield (
            "Cattle trade: instead of drawing or taking, if you hold two cards, you may turn the "
            "mooer over. Everyone passes two cards, face down, to the next player (or what they "
            "have, if fewer). Then play your turn. There is no trade in the last round."
        )
    if rules.free_wilds:
        yield "You may add a wild middle to one of your cows without food."
    if rules.hand_limit != BOX.hand_limit:
        cards = counted(rules.hand_limit, "card")
        yield f"At the end of your turn, discard down to {cards}, not {BOX.hand_limit}."


def _scoring(rules: LongCowOptions) -> Iterator[str]:
    if rules.purebred_points != BOX.purebred_points:
        points = counted(rules.purebred_points, "point")
        yield f"A cow of one breed with no wilds scores {points} a card."
    for ribbon in RIBBON_NAMES:
        own, usual = (getattr(one, f"{ribbon.replace('-', '_')}_points") for one in (rules, BOX))
        if own != usual:
            yield f"The {title(ribbon)} ribbon is worth {counted(own, 'point')}, not {usual}."
    for place, bonus in zip(_PLACES, rules.bonus_points, strict=False):
        if bonus:
            yield f"Whoever goes {place} adds {counted(bonus, 'point')} to their final score."
