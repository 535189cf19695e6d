"""Cards, refusals and events in English."""

from collections.abc import Sequence

from mooove.core.errors import IllegalAction
from mooove.core.events import Event, code_of
from mooove.games.long_cow.codes import Why
from mooove.games.long_cow.table import Phase

_FOOD = "adds one middle from your hand to one of your cows"
_DEFENCE = "stops an attack on you"
_GUARD = "keeps one of your cows safe, or removes an opponent's {}"

EFFECTS = {
    "calf": "scores 1 and counts as a cow, once you have laid a cow",
    "hay-round": _FOOD,
    "water": _FOOD,
    "corn": _FOOD,
    "cow-love": "lets the cow you lay next mix two breeds",
    "mad-scientist": "lets the cow you lay next mix three breeds",
    "franken-cow": "lets the cow you lay next mix three breeds",
    "cow-tipper": "removes all the middles of an opponent's cow",
    "alien-abduction": "removes an opponent's whole cow",
    "tornado": "removes an opponent's calf, or one middle of a cow",
    "rustler": "moves an opponent's cow to your herd",
    "cattle-dog": _DEFENCE,
    "veterinarian": _DEFENCE,
    "branding-iron": _GUARD.format("Barn"),
    "barn": _GUARD.format("Branding Iron"),
    "lasso": "takes a random card from an opponent's hand",
    "auctioneer": "takes three cards from the deck, or one from each opponent",
    "deja-moo": "gives you another turn after this one",
}

FREE_WILD = "joins one of your cows, with no food"

_NEXT_STEP = {
    Phase.DRAW: "First draw, or take a part from the discard pile.",
    Phase.PLAY: "You can lay a cow, play a card, or end your turn.",
    Phase.BUILD: "Finish laying your cow first.",
    Phase.TARGET: "Choose a target for your card first.",
    Phase.FEED: "Lay the middle that your cow grows by.",
    Phase.REMOVE: "Choose the middle that the Tornado removes.",
    Phase.AUCTION: "Choose between the deck and the other players first.",
    Phase.DISCARD: "Discard down to the hand limit first.",
    Phase.DEFEND: "You are being attacked: defend, or allow it.",
    Phase.GIVE: "Choose the cards that you pass on in the trade.",
    Phase.DEAL: "The cards are still being dealt.",
    Phase.FLIP: "A card must be flipped to start the discard pile.",
    Phase.DRAWING: "A card must be drawn from the deck first.",
    Phase.STEALING: "A random card must be taken from a hand first.",
}

REFUSALS = {
    Why.GAME_OVER: "The game is over.",
    Why.WRONG_STEP: "Not now. {next_step}",
    Why.NO_SUCH_CARD: "There is no {card} there to come up.",
    Why.NOT_IN_HAND: "You have no {card}.",
    Why.NOT_A_PART: "That must be a head, a middle or a tail.",
    Why.NOT_IN_DISCARD: "There is no {card} in the discard pile.",
    Why.MUST_DRAW: "Nobody has drawn for three rounds, so you must draw.",
    Why.HEAD_FIRST: "A cow starts with its head.",
    Why.ONE_HEAD: "That cow already has a head.",
    Why.TOO_MANY_BREEDS: "That would put too many breeds in one cow.",
    Why.NO_TAIL: "You have no tail that would finish that cow.",
    Why.NO_COW_TO_CROSS: "You need a head and a tail to lay a crossed cow.",
    Why.PARTS_ARE_LAID: "A cow part is laid, not played.",
    Why.NOT_A_MIDDLE: "Food adds a middle to a cow.",
    Why.WRONG_BREED: "That middle is not of that cow's breed.",
    Why.NO_MIDDLE_FITS: "You have no middle that fits that cow.",
    Why.NO_COW_YET: "Lay a cow before you play a calf.",
    Why.NO_TARGET: "There is nothing to use your {card} on: it {effect}.",
    Why.NO_SUCH_PLAYER: "Nobody sits there.",
    Why.NO_SUCH_COW: "There is no such cow.",
    Why.NEEDS_A_COW: "Choose a grown cow.",
    Why.NEEDS_A_PLAYER: "A Lasso is aimed at a player's hand.",
    Why.NOT_YOUR_COW: "You can only feed your own cows.",
    Why.NOT_AN_OPPONENT: "That card is for opponents, not for you.",
    Why.IN_A_BARN: "That cow is in a barn.",
    Why.BRANDED: "That cow is branded, so it is safe.",
    Why.ALREADY_GUARDED: "That cow already has a guard.",
    Why.NO_GUARD_TO_REMOVE: "On an opponent's cow, a guard can only remove the other kind.",
    Why.NO_MIDDLES: "That cow has no middles.",
    Why.NO_SUCH_MIDDLE: "That cow has no such middle.",
    Why.NO_CALF: "That player has no calf.",
    Why.EMPTY_HAND: "That player has no cards.",
    Why.NO_CARDS_TO_TAKE: "No opponent has a card to take.",
    Why.DECK_EMPTY: "The deck is empty.",
    Why.ONLY_WHEN_ATTACKED: "Keep your {card} for when you are attacked.",
    Why.NOT_A_DEFENCE: "Only a Cattle Dog or a Veterinarian stops an attack.",
    Why.TOO_FEW_TO_TRADE: "You need two cards in your hand to start a trade.",
}

_SENTENCES = {
    "flipped": "The discard pile starts with {a_card}.",
    "extra-turn": "{seat} takes another turn.",
    "last-turn": "{seat} has one last turn.",
    "drew": "{seat} draws {a_card}.",
    "took": "{seat} takes {a_card} from the discard pile.",
    "played": "{seat} plays the {card} card.",
    "laid-cow": "{seat} lays a cow {length} cards long.",
    "fed": "{seat}'s cow {cow} grows by {a_card}.",
    "guarded": "{seat}'s cow {cow} is now safe.",
    "unguarded": "{target}'s cow {cow} loses its {card}.",
    "attacked": "It is aimed at {target}'s {victim}.",
    "defended": "{seat} stops it with {a_card}.",
    "tipped": "{target}'s cow {cow} is tipped, and loses every middle.",
    "abducted": "Aliens carry off {target}'s cow {cow}, {length} cards long.",
    "blew-middle": "{target}'s cow {cow} loses {a_card}.",
    "blew-calf": "{target}'s calf blows away.",
    "rustled": "{seat} makes off with {target}'s cow {cow}.",
    "stole": "{seat} takes {a_card} from {target}.",
    "ribbon": "{seat} now holds {ribbon}.",
    "ended": '{seat}: "Your Mooove!"',
    "discarded": "{seat} discards {a_card}.",
    "deck-empty": "The deck is empty: this is the last round.",
    "traded": "{seat} turns the mooer over: cattle trade! Everyone passes two cards on.",
    "passed": "{seat} passes {cards} to {target}.",
}


def title(name: str) -> str:
    """A card's or ribbon's name as a player would write it."""
    words = name.replace("-", " ")
    return words.capitalize() if name.endswith(("-head", "-middle", "-tail")) else words.title()


def with_article(card: str) -> str:
    return f"{'an' if card[0] in 'aeiou' else 'a'} {title(card)}"


def effect_of(card: str) -> str:
    """Of the parts, only a free wild is ever played."""
    return EFFECTS.get(card, FREE_WILD)


def refusal(why: Why, phase: Phase, card: str | None) -> IllegalAction:
    message = REFUSALS[why].format(
        card=title(card or ""), effect=effect_of(card or ""), next_step=_NEXT_STEP.get(phase)
    )
    return IllegalAction(message, code_of(why), {"card": card, "phase": code_of(phase)})


def narrate(event: Event, names: Sequence[str]) -> str:
    fields = event.fields
    card, cow = fields.get("card"), fields.get("cow")
    spelt = {
        **fields,
        **{
            role: "Nobody" if fields.get(role) is None else names[fields[role]]
            for role in ("seat", "target")
        },
        "card": title(card or ""),
        "a_card": with_article(card) if card else "a card",
        "cards": " and ".join(map(with_article, fields.get("cards", ())))
        or ("a card" if fields.get("count") == 1 else "two cards"),
        "cow": None if cow is None else cow + 1,
        "victim": "calf" if cow is None else f"cow {cow + 1}",
        "ribbon": title(fields.get("ribbon", "")),
    }
    return _SENTENCES.get(event.code, "").format(**spelt)
