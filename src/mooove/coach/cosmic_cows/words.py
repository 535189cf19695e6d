"""Cosmic Cows advice in English."""

from mooove.coach.adviser import Fact
from mooove.coach.english import times_in_ten
from mooove.games.cosmic_cows.pulls import BEAM_NAMES
from mooove.games.cosmic_cows.words import PULL_TITLES, spell_dice, spell_move

SENTENCES = {
    "keep": "Keep {dice}",
    "roll-all": "Roll all five again",
    "pull": "Pull {pull}",
    "pass": "Pass",
    "no-pull": "These dice pull no cow.",
    "wins": "Wins the game!",
    "catches": "Pulls the {cow} cow into the Win Zone.",
    "rescues": "Pulls the {cow} cow out of the rival's Win Zone.",
    "secures": "Pulls the {cow} cow deeper into the Win Zone, where she is safer.",
    "loosens": "Pulls {move} towards the way out of the rival's Win Zone.",
    "nears": "Pulls {move}, almost into the Win Zone.",
    "wins-back": "Pulls {move} away from the rival.",
    "advances": "Pulls {move} closer.",
    "stuck": "The {cow} cow can come no closer.",
    "locks": "Locks the {cow} cow in, so that nobody can pull her back.",
    "locked": "The {cow} cow is locked in, and stays where she is.",
    "safe": "If not, the kept dice still pull.",
    "safe-both": "If not, the kept dice still pull the {cow} cow and the {other} cow.",
    "best-wins": "The best move wins this turn {compared}.",
    "best-catches": "The best move pulls the {cow} cow into the Win Zone {compared}.",
    "best-locks": "The best move locks the {cow} cow in {compared}.",
    "best-rescues": "The best move pulls the {cow} cow out of the rival's Win Zone {compared}.",
    "best-pulls": "The best move pulls {move} or more {compared}.",
    "best-overall": "The best move leaves the cows a little better placed.",
    "odds": "That works out {odds}.",
}


def in_english(fact: Fact) -> str:
    beam, count = fact.fields.get("beam", 0), fact.fields.get("count", 0)
    return SENTENCES[fact.code].format(
        dice=spell_dice(fact.fields.get("dice", ())),
        pull=PULL_TITLES.get(fact.fields.get("name", "")),
        cow=BEAM_NAMES[beam],
        other=BEAM_NAMES[fact.fields.get("other", 0)],
        compared=f"{fact.fields.get('best')}% of the time, and this one {fact.fields.get('own')}%",
        move=spell_move(beam, count),
        odds=times_in_ten(count),
    )
