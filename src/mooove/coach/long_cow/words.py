"""Long Cow advice in English."""

from collections.abc import Sequence

from mooove.coach.adviser import Fact
from mooove.coach.english import times_in_ten
from mooove.games.long_cow.drawing import counted, draw_cow
from mooove.games.long_cow.words import title, with_article

SENTENCES = {
    "draw": "Draw",
    "take": "Take the {card}",
    "lay": "Lay a cow of {count}: {cow}",
    "feed": "Feed the cow of {count} a {card}",
    "free-wild": "Add the {card} to the cow of {count}",
    "trade": "Turn the mooer over, and trade",
    "give": "Give {name} {given}",
    "play": "Play the {card}",
    "guard": "Put the {card} on the cow of {count}",
    "unguard": "Remove the {card} from {name}'s cow of {count}",
    "attack": "{card} on {name}'s cow of {count}",
    "attack-calf": "{card} on {name}'s calf",
    "lasso": "Lasso {name}",
    "auction-deck": "Auctioneer, from the deck",
    "auction-players": "Auctioneer, from the players",
    "defend": "Defend with the {card}",
    "allow": "Let it happen",
    "discard": "Discard the {card}",
    "end": "End the turn",
    "scores": "Scores {points}.",
    "loses": "Loses {points}.",
    "ribbon": "Wins the {ribbon} ribbon.",
    "costs": "Costs {name} {points}.",
    "odds": "It gets through {odds}.",
    "defended": "They hold a card that can stop it.",
    "undefended": "They have nothing to stop it with.",
    "saves": "Saves {points}.",
    "keeps-defence": "Keeps the defence for a worse attack.",
    "protects": "Keeps {count} cards safe from attacks.",
    "exposes": "That cow can then be attacked.",
    "draws": "Brings {cards} from the deck.",
    "last-round": "That empties the deck, so the last round begins.",
    "steals": "Takes {cards} out of other hands.",
    "completes": "Makes a cow of {count} cards to lay.",
    "matches": "Goes with {cards} in the hand.",
    "sure-card": "One sure card instead of a lucky dip.",
    "extra-turn": "Gives a whole extra turn.",
    "swaps": "Swaps two cards from the hand for two of another player's.",
    "keeps-deck": "No card leaves the deck, so the game lasts longer.",
    "must-give": "Everyone has to pass cards on.",
    "spare": "There is another one in the hand.",
    "breaks-cow": "That card was part of the best cow in the hand.",
    "keeps-cow": "Keeps a cow of {count} in the hand, where it can grow.",
    "hand-limit": "The hand is too full, so something has to go.",
    "keeps-cards": "Keeps {cards} for later.",
    "over-limit": "The hand limit then takes {cards}.",
    "best-scores": "The best move is worth {points} more right away.",
    "best-hits-leader": "The best move hits {name}, who has more points.",
    "best-later": "That is more points now, but the best move gains more by the end.",
    "best-overall": "The best move does more for the turns to come.",
    "empty-hand": "There is nothing left to play.",
    "last-turn": "This is the last turn, and cards in the hand score nothing.",
}


def in_english(fact: Fact, names: Sequence[str]) -> str:
    fields = fact.fields
    count = fields.get("count", 0)
    return SENTENCES[fact.code].format(
        count=count,
        cards=counted(count, "card"),
        points=counted(count, "point"),
        odds=times_in_ten(count),
        card=title(fields.get("card", "")),
        given=" and ".join(map(with_article, fields.get("cards", ()))),
        ribbon=title(fields.get("ribbon", "")),
        name=names[fields.get("seat", 0)],
        cow=draw_cow(fields["parts"]) if "parts" in fields else "",
    )
